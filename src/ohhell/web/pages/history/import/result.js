import { ScoreSheet } from "../../shared/scores/score-sheet.js";
import { Select, Switch } from "../../shared/ui/fields.js";
import { html } from "../../shared/ui/ui.js";
import { when } from "../../shared/words/dates.js";
import { isolated } from "../../shared/words/names.js";
import { labels, say, sayCount, sentences } from "../../shared/words/say.js";
import { withGame, withName } from "./choices.js";

/** @import { Chooser } from "./choices.js" */
/** @typedef {{game?: number, tab?: number, row?: number}} View */

const MOST_UNFOLDED = 4;
/** @type {Record<string, string>} */
const STANDINGS = {
  new: say("standing_new", "new"),
  changed: say("standing_changed", "changed"),
  same: say("standing_same", "the same"),
  different: say("standing_different", "another version"),
};

/** @param {Required<Api.ImportPreview>} found */
function tallyWords({ count, tally }) {
  const { new: added, changed, same } = tally;
  const isMixed = added !== count;
  return sentences(
    sayCount("games_found", "{count} game.", "{count} games.", { count }),
    isMixed &&
      added &&
      sayCount("games_new", "{count} is new.", "{count} are new.", { count: added }),
    changed &&
      sayCount(
        "games_changed",
        "{count} has changed since it was saved.",
        "{count} have changed since they were saved.",
        { count: changed },
      ),
    same &&
      sayCount(
        "games_same",
        "{count} is already in the history.",
        "{count} are already in the history.",
        { count: same },
      ),
  );
}

/** @param {{found: Required<Api.ImportPreview>, onLook: (view: View) => void}} props */
function Warnings({ found: { warnings, more_warnings: more, count: games }, onLook }) {
  const count = warnings.length + more;
  /** @param {number} game */
  const link = (game) =>
    html`<button type="button" onClick=${() => onLook({ game })}>${say("game_number", "Game {number}", { number: game + 1 })}</button>`;
  return html`
    <details class="inset import-warnings" open=${count <= MOST_UNFOLDED}>
      <summary>${sayCount("warning_count", "{count} warning", "{count} warnings", { count })}</summary>
      ${warnings.map(({ game, text }, at) => html`<p>${games > 1 && game !== warnings[at - 1]?.game && link(game)} ${text}</p>`)}
      ${more > 0 && html`<p>${sayCount("warnings_not_listed", "And {count} more warning.", "And {count} more warnings.", { count: more })}</p>`}
    </details>
  `;
}

/** What was found, what was not read, and whatever is asked. @param {{found: Required<Api.ImportPreview>, chooser: Chooser, onLook: (view: View) => void}} props */
export function Findings({ found, chooser: { choose }, onLook }) {
  const { refusal, not_read: notRead, more_not_read: more } = found;
  /** @param {number} tab @param {number} row */
  const isInView = (tab, row) =>
    found.grid?.tab === tab && found.grid.rows.slice(0, 8).some(({ at }) => at === row);
  /** The first may be why nothing can be saved. @param {Api.NotRead} each @param {number} at */
  const trouble = ({ reason, tab, row, is_game, answers }, at) => {
    const isRefusal = refusal && at === 0;
    return html`
      <div class="inset">
        <p>${isRefusal ? html`<b>${reason}</b>` : sentences(is_game && say("a_game_is_not_read", "A game is not read."), reason)}</p>
        ${
          (answers.length > 0 || is_game) &&
          html`
          <div class="buttons">
            ${answers.map((answer) => html`<button type="button" onClick=${() => choose(() => /** @type {import("./choices.js").Choices} */ (answer.choices))}>${answer.label}</button>`)}
            ${is_game && found.grid && !isInView(tab, row) && html`<button type="button" onClick=${() => onLook({ tab, row: Math.max(0, row - 3) })}>${say("show_its_cells", "Show its cells")}</button>`}
          </div>
        `
        }
      </div>
    `;
  };
  return html`
    ${found.count > 0 && html`<p role="status"><b>${tallyWords(found)}</b></p>`}
    ${refusal && !notRead.length && html`<p class="inset" role="alert"><b>${refusal}</b></p>`}
    ${notRead.map(trouble)}
    ${refusal && !found.count && notRead.length > 0 && !notRead[0].is_game && html`<p>${say("no_game_found_yet", "No game is found. If this is a score sheet, tap its columns to say what they hold, and whose they are.")}</p>`}
    ${more > 0 && html`<p>${sayCount("warnings_not_listed", "And {count} more warning.", "And {count} more warnings.", { count: more })}</p>`}
    ${found.warnings.length > 0 && html`<${Warnings} found=${found} onLook=${onLook} />`}
    ${found.look_alikes.map(
      ({ name, known }) => html`
      <div class="inset">
        <p>${say("looks_like", "Is {name} the same person as {known}?", { name: isolated(name), known: isolated(known) })}</p>
        <button type="button" onClick=${() => choose((old) => withName(old, name, known))}>${say("save_as_name", "Yes, save as {known}", { known: isolated(known) })}</button>
      </div>
    `,
    )}
  `;
}

/** Which game is shown. @param {{found: Required<Api.ImportPreview>, at: number, onLook: (view: View) => void}} props */
export function GameChooser({ found: { games, count, first_listed: first }, at, onLook }) {
  if (count < 2) return null;
  const listed = games.map((game, place) => [
    first + place,
    labels(
      say("game_number", "Game {number}", { number: first + place + 1 }),
      game.date && when(game.date),
      game.standing ? STANDINGS[game.standing] : say("standing_left_out", "left out"),
      game.warnings > 0 &&
        sayCount("warning_count", "{count} warning", "{count} warnings", {
          count: game.warnings,
        }),
    ),
  ]);
  const after = first + games.length;
  const choices = [
    ...(first > 0 ? [[first - 1, say("earlier_games", "Earlier games…")]] : []),
    ...listed,
    ...(after < count ? [[after, say("later_games", "Later games…")]] : []),
  ];
  return html`<${Select} label=${say("game_shown", "Game shown")} value=${Math.min(at, count - 1)} choices=${choices} onChange=${(/** @type {number} */ game) => onLook({ game })} />`;
}

/** @param {{found: Required<Api.ImportPreview>, game: Api.GameFound, chooser: Chooser}} props */
export function ResultingSheet({ found: { shown, count }, game, chooser: { choose } }) {
  if (!shown) return null;
  return html`
    <p>${shown.date && html`<b>${when(shown.date)}.</b>`} ${shown.understood}</p>
    <${ScoreSheet} sheet=${shown.sheet} players=${shown.players} />
    ${(count > 1 || !game.standing) && html`<${Switch} label=${say("leave_game_out", "Leave this game out")} value=${!game.standing} onChange=${(/** @type {boolean} */ out) => choose((old) => withGame(old, game.key, out))} />`}
  `;
}
