// How much of the app is on this phone, and whether a new version is waiting.

import { keepTheRest, update } from "../shared/pocket/keeping.js";
import { NOT_STARTED } from "../shared/pocket/transport.js";
import { usePhone } from "../shared/pocket/use-phone.js";
import { html } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/** @param {{words: string, share?: number}} props */
function Progress({ words, share }) {
  return html`<label>${words}<progress value=${share}></progress></label>`;
}

function Kept() {
  const { broken, started, kept, share } = usePhone();
  if (broken)
    return html`
      <p class="problem" role="alert">${NOT_STARTED}</p>
      <button type="button" onClick=${() => location.reload()}>${say("load_again", "Load it again")}</button>
    `;
  if (kept === "first" && share < 0.95)
    return html`<${Progress} words=${say("downloading_game", "Downloading the game…")} share=${share} />`;
  if (!started) return html`<${Progress} words=${say("shuffling", "Shuffling…")} />`;
  if (kept === "rest")
    return html`<${Progress} words=${say("downloading_rest", "You can play now. Downloading the coach and the best bots…")} share=${share} />`;
  if (kept === "part")
    return html`
      <p>${say("rest_not_downloaded", "The coach, the best bots and printing are not on this phone yet. They need the internet, once.")}</p>
      <button type="button" onClick=${keepTheRest}>${say("try_again", "Try again")}</button>
    `;
  if (kept === "never")
    return html`<p>${say("not_kept_offline", "This browser could not keep the app, so it needs the internet each time.")}</p>`;
  return html`<p>${kept === "all" && say("works_offline", "The app now works with no network.")}</p>`;
}

function Update() {
  const state = usePhone().update;
  if (state === "none") return null;
  return html`
    <button type="button" onClick=${update}>${say("use_new_version", "Use the new version")}</button>
    ${state === "crowded" && html`<p role="alert">${say("close_other_tabs", "First close the game's other tabs. Their games are saved.")}</p>`}
  `;
}

export function Keeping() {
  return html`<div class="keeping"><${Kept} /><${Update} /></div>`;
}
