import { scoringChoices } from "../shared/rules/scoring-names.js";
import { ScoreSheet } from "../shared/scores/score-sheet.js";
import { api, useApi } from "../shared/server/api.js";
import { Entry, Select } from "../shared/ui/fields.js";
import { Awaited, Problem } from "../shared/ui/page.js";
import { html, useAction, useRef, useState } from "../shared/ui/ui.js";
import { say, sayCount, sentences } from "../shared/words/say.js";

const MOST_LISTED = 30;

/** @param {{found: Api.ImportReport}} props */
function Understood({ found }) {
  const { count } = found;
  const known = count - found.new - found.different;
  const tally =
    known > 0
      ? sayCount(
          "games_found_some_known",
          "{count} game, {known} already in the history.",
          "{count} games, {known} already in the history.",
          { count, known },
        )
      : sayCount("games_found", "{count} game.", "{count} games.", { count });
  return html`
    <p><b>${tally}</b> ${found.games[0]?.understood}</p>
    ${found.warnings.slice(0, MOST_LISTED).map((/** @type {string} */ warning) => html`<p class="inset">${warning}</p>`)}
    ${found.warnings.length > MOST_LISTED && html`<p>${sayCount("warnings_not_listed", "And {count} more warning.", "And {count} more warnings.", { count: found.warnings.length - MOST_LISTED })}</p>`}
    ${found.games.map(
      (game, /** @type {number} */ at) => html`
      <details open=${at === 0}>
        <summary>${say("game_number", "Game {number}", { number: at + 1 })}</summary>
        ${at > 0 && html`<p>${game.understood}</p>`}
        <${ScoreSheet} sheet=${game.sheet} players=${game.players} />
      </details>
    `,
    )}
  `;
}

/** @param {Api.ImportReport} saved @param {boolean} replaced */
function savedWords({ new: added, different }, replaced) {
  if (!added) return say("that_is_in_history_now", "That is in the history now.");
  if (replaced)
    return sayCount(
      "games_replaced",
      "Saved {count} game. What was replaced is under Deleted games.",
      "Saved {count} games. What was replaced is under Deleted games.",
      { count: added },
    );
  return sentences(
    sayCount("games_added", "Added {count} game.", "Added {count} games.", { count: added }),
    different &&
      say("own_versions_kept", "The history keeps its own version of {number} more.", {
        number: different,
      }),
  );
}

/** @param {Api.ImportReport} found */
function replaceLabel({ new: added, different: count }) {
  return added
    ? sayCount("save_and_replace", "Save, and replace it", "Save, and replace them", { count })
    : sayCount("replace_games", "Replace it", "Replace them", { count });
}

/** What was understood of a file, to correct and then save. @param {{file: File, onSaved: (words: string) => void}} props */
export function Preview({ file, onSaved }) {
  const { data: choices } = useApi("/rules");
  const [scoring, setScoring] = useState("");
  const [names, setNames] = useState(/** @type {Record<string, string>} */ ({}));
  const typedNames = useRef(names);
  /** @param {Record<string, string>} names */
  const queryWith = (names) =>
    new URLSearchParams({ name: file.name, scoring, names: JSON.stringify(names) });
  const request = useApi(`/history/import?${queryWith(names)}`, file);
  const found = request.data;
  const { run, error } = useAction();
  const save = (/** @type {boolean} */ replace) =>
    run(async () => {
      const query = `${queryWith(typedNames.current)}&save=true&replace=${replace}`;
      onSaved(savedWords(await api(`/history/import?${query}`, file), replace));
    });
  // Leaving a name's field reads the file again, which would take Save from under the finger.
  const stayInField = (/** @type {Event} */ press) => press.preventDefault();
  /** @param {string} name @param {Event} event */
  function noteTyping(name, { target }) {
    const { value } = /** @type {HTMLInputElement} */ (target);
    typedNames.current = { ...typedNames.current, [name]: value };
  }
  const scorings = choices ? scoringChoices(choices) : [];
  // The names in the file are the same whatever is corrected, so their fields stay put.
  const written = request.earlier?.names.slice(0, MOST_LISTED) ?? [];
  const corrected = new Map(Object.entries(names));
  return html`
    <${Awaited} request=${request}><p role="status">${say("reading_it", "Reading it…")}</p><//>
    ${found && html`<${Understood} found=${found} />`}
    <${Select} label=${say("scoring", "Scoring")} value=${scoring} choices=${[["", say("as_worked_out", "As worked out")], ...scorings]} onChange=${setScoring} />
    <details>
      <summary>${say("correct_name", "Correct a name")}</summary>
      ${written.map(
        (name) => html`
        <div onInput=${(/** @type {Event} */ event) => noteTyping(name, event)}>
          <${Entry} label=${name} value=${corrected.get(name) ?? name} onChange=${() => setNames(typedNames.current)} />
        </div>
      `,
      )}
    </details>
    <${Problem} text=${error} />
    ${
      found &&
      found.different > 0 &&
      html`
      <div class="inset">
        <p>${sayCount("other_versions_found", "The history has another version of {count} game here, with other names, scoring or corrections. What you replace is kept under Deleted games.", "The history has another version of {count} games here, with other names, scoring or corrections. What you replace is kept under Deleted games.", { count: found.different })}</p>
        <button type="button" onMouseDown=${stayInField} onClick=${save(true)}>${replaceLabel(found)}</button>
      </div>
    `
    }
    <button type="button" class="primary" disabled=${!found?.new} onMouseDown=${stayInField} onClick=${save(false)}>${say("save_to_history", "Save to the history")}</button>
  `;
}
