// Runs in a page before its own scripts, and notes in `shownWrongly` each moment at which a card
// is face up that the one who holds the device may not see.
//
// A shared device is held by whoever last meant to lift the cover, until a cover or a round's
// summary comes. Any other is held by its one person.

if (!window.shownWrongly) {
  const PRIVATE = ["hand", "shown", "position", "barred"];
  const views = [];
  let [holder, shared] = [null, false];
  Object.assign(window, { shownWrongly: [], seatsSeen: [], aimedAt: null, WHEREVER_IT_LANDS: {} });

  const cardsIn = (view, hidden) =>
    new Set(
      JSON.stringify(view, (key, value) => (hidden.includes(key) ? null : value)).match(
        /(?<=")[2-9TJQKA][SHDC](?=")/g,
      ),
    );

  function hear(view) {
    if (!view?.you) return;
    const owner = view.players[view.player] ?? null;
    views.push({ owner, own: cardsIn(view, []), open: cardsIn(view, PRIVATE) });
    if (view.hand.length && !seatsSeen.includes(owner)) seatsSeen.push(owner);
    const own = view.people.filter(({ id }) => view.you.includes(id));
    const present = own.some(({ gone }) => !gone) ? own.filter(({ gone }) => !gone) : own;
    shared = present.length > 1;
    if (present.length === 1) holder = present[0].name;
  }

  function faceUp() {
    const named = [...document.querySelectorAll(".card[aria-label*=' of ']")].map((card) => {
      const [rank, , suit] = card.getAttribute("aria-label").toUpperCase().split(" ");
      return (rank === "10" ? "T" : rank[0]) + suit[0];
    });
    const held = [...document.querySelectorAll(".hand [data-move]")];
    return [...named, ...held.map((card) => card.dataset.move)];
  }

  function look() {
    if (!document.querySelector(".game")) return;
    if (shared && document.querySelector(".cover, .summary")) holder = null;
    const cards = faceUp();
    const allows = ({ owner, own, open }) =>
      cards.every((card) => (owner === holder || owner === null ? own : open).has(card));
    if (!views.some(allows)) shownWrongly.push(`${cards}, held by ${holder}`);
  }

  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  addEventListener(
    "click",
    ({ target }) => {
      // A browser moves a touch onto a button that is a few pixels away.
      if (aimedAt === WHEREVER_IT_LANDS) aimedAt = target.closest("button");
      const lift = target.closest(".cover button");
      if (lift && lift === aimedAt) holder = lift.textContent.match(/I'm \W*(\w[\w ]*)/)[1];
    },
    true,
  );

  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => hear(JSON.parse(data)));
    }
  };
  window.overhearWorker = ({ content, fileType }) => {
    if (content?.length && !fileType) hear(JSON.parse(new TextDecoder().decode(content)));
  };
  const json = Response.prototype.json;
  Response.prototype.json = async function () {
    const answer = await json.call(this);
    hear(answer);
    return answer;
  };
}
