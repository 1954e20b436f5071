// What the list of games and the list of deleted games share.

import { html } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { isolated } from "../shared/words/names.js";
import { count, listing } from "../shared/words/phrases.js";

/** @param {{game: Keys}} props */
export function InBrief({ game }) {
  const name = (/** @type {number} */ player) => isolated(game.players[player]);
  const scores = game.scores.map(
    (/** @type {number} */ score, /** @type {number} */ player) =>
      `${name(player)} ${score}${game.withdrawn.includes(player) ? " (left)" : ""}`,
  );
  const result = game.winners.length ? `${listing(game.winners.map(name))} won` : "No winner";
  return html`
    <b>${game.finished ? result : "Unfinished"}</b>
    <span>${scores.join(", ")}</span>
    <span class="note">${when(game.date)} · ${count(game.rounds, "round")}</span>
  `;
}

/** @param {{skips: number[], next?: number | null, onChange: (skips: number[]) => void}} props */
export function Pager({ skips, next, onChange }) {
  return html`
    <div class="buttons">
      ${skips.length > 1 && html`<button type="button" onClick=${() => onChange(skips.slice(0, -1))}>Newer</button>`}
      ${next && html`<button type="button" onClick=${() => onChange([...skips, next])}>Older</button>`}
    </div>
  `;
}
