import { Lacking } from "../pad/index.js";
import { Result, winnersLine } from "../shared/scores/result.js";
import { ScoreSheet } from "../shared/scores/score-sheet.js";
import { api, useApi } from "../shared/server/api.js";
import { backToGame, go } from "../shared/ui/navigation.js";
import { Awaited, Page, Problem } from "../shared/ui/page.js";
import { html, useAction, useState } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { say } from "../shared/words/say.js";
import { Exports } from "./exports.js";
import { WhoPlayed } from "./somebody-else.js";

const DAMAGED = 422;

/** @param {Api.KeptGame | null} game */
function titleOf(game) {
  if (!game) return say("past_game", "A past game");
  return game.sheet.finished
    ? winnersLine(game.sheet, game.players)
    : say("unfinished_game", "An unfinished game");
}

/** @param {{argument: string}} props */
export function PastGame({ argument: id }) {
  const path = /** @type {const} */ (`/history/games/${id}`);
  const request = useApi(path);
  const { data: server } = useApi("/server");
  const [deleted, setDeleted] = useState(false);
  const { run, error } = useAction();
  const game = request.data;
  const remove = run(() => api(path, undefined, "DELETE").then(() => setDeleted(true)));
  const restore = run(() => api(`${path}/restore`, {}).then(() => setDeleted(false)));
  const onPad = run(() => api(`${path}/pad`, {}).then(() => go(`/pad/${id}`)));
  const deleteButton = html`<button type="button" onClick=${remove}>${say("delete", "Delete")}</button>`;
  return html`
    <${Page} title=${titleOf(game)} wide back=${(!deleted && backToGame(id)) || { path: "/history", label: say("history", "History") }}>
      <${Lacking} padId=${id} onSent=${request.reload} />
      ${!deleted && html`<${Awaited} request=${request} />`}
      ${
        game &&
        !deleted &&
        html`
        <div class="columns">
          <section class="paper" aria-label=${say("result", "The result")}>
            ${game.date && html`<p class="note">${when(game.date)}</p>`}
            <${Result} sheet=${game.sheet} players=${game.players} />
            ${game.sheet.winners.length > 0 && html`<a class="button primary" href="#/review/${id}">${say("coachs_review", "The coach's review")}</a>`}
            <h2>${say("print_or_export", "Print or export")}</h2>
            <${Exports} path=${path} types=${["pdf", "xlsx", "csv", "json"]} />
            ${
              server?.owner &&
              html`
              <div class="buttons">
                ${!game.dealt && html`<button type="button" onClick=${onPad}>${game.sheet.finished ? say("correct_it_on_pad", "Correct it on the pad") : say("finish_it_on_pad", "Finish it on the pad")}</button>`}
                ${deleteButton}
              </div>
              <${WhoPlayed} game=${game} onChange=${request.reload} />
            `
            }
          </section>
          <section class="paper" aria-label=${say("every_round", "Every round")}><${ScoreSheet} sheet=${game.sheet} players=${game.players} /></section>
        </div>
      `
      }
      ${request.status === DAMAGED && server?.owner && !deleted && deleteButton}
      ${
        (error || deleted) &&
        html`
        <div class="bottom-bar">
          <${Problem} text=${error} />
          <p role="status">${deleted && say("game_is_deleted", "The game is deleted. The history keeps it under Deleted games.")}</p>
          ${deleted && html`<button type="button" class="primary" onClick=${restore}>${say("undo", "Undo")}</button>`}
        </div>
      `
      }
    <//>
  `;
}
