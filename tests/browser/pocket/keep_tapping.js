// Taps as fast as a table or a pad allows, and tells the test how far the page shows the game to be.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const round = () => Number(document.body.textContent.match(/Round (\d+) of/)?.[1] ?? 0);
  const filled = () => all(".pad-round td button").filter((cell) => /: \d/.test(cell.ariaLabel));
  const within = () =>
    location.hash.startsWith("#/pad") ? filled().length : -all(".hand [data-move]").length;
  const changes = { childList: true, subtree: true, characterData: true };
  new MutationObserver(() => tell([round(), within()])).observe(document, changes);
  const next = ".legal, .keypad .calls button:enabled:not(.illegal)";
  setInterval(() => [...all('[data-move][aria-pressed="true"]'), ...all(next)][0]?.click(), 15);
}
