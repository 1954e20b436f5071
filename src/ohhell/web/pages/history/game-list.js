// What the list of games and the list of deleted games share.

import { html } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { isolated } from "../shared/words/names.js";
import { roundCount } from "../shared/words/quantities.js";
import { listed, say, sayCount } from "../shared/words/say.js";

/** @param {{game: Api.GameInBrief}} props */
export function InBrief({ game }) {
  const name = (/** @type {number} */ player) => isolated(game.players[player]);
  const scores = game.scores.map((/** @type {number} */ score, /** @type {number} */ player) =>
    game.withdrawn.includes(player)
      ? say("score_of_leaver", "{name} {score} (left)", { name: name(player), score })
      : `${name(player)} ${score}`,
  );
  const result = game.winners.length
    ? sayCount("names_won", "{names} won", "{names} won", {
        names: listed(game.winners.map(name)),
        count: game.winners.length,
      })
    : say("no_winner", "No winner");
  return html`
    <b>${game.finished ? result : say("unfinished", "Unfinished")}</b>
    <span>${scores.join(", ")}</span>
    <span class="note">${when(game.date)} · ${roundCount(game.rounds)}${game.occasion && ` · ${game.occasion}`}</span>
  `;
}

/** @param {{skips: number[], next?: number | null, onChange: (skips: number[]) => void}} props */
export function Pager({ skips, next, onChange }) {
  return html`
    <div class="buttons">
      ${skips.length > 1 && html`<button type="button" onClick=${() => onChange(skips.slice(0, -1))}>${say("newer", "Newer")}</button>`}
      ${next && html`<button type="button" onClick=${() => onChange([...skips, next])}>${say("older", "Older")}</button>`}
    </div>
  `;
}
