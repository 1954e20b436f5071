import { ScoreSheet } from "../shared/scores/score-sheet.js";
import { api, useApi } from "../shared/server/api.js";
import { Entry, Select } from "../shared/ui/fields.js";
import { Awaited, Problem } from "../shared/ui/page.js";
import { html, useAction, useRef, useState } from "../shared/ui/ui.js";
import { capital, count } from "../shared/words/phrases.js";

const MOST_LISTED = 30;

/** @param {{found: Keys}} props */
function Understood({ found }) {
  const known = found.count - found.new - found.different;
  return html`
    <p><b>${count(found.count, "game")}${known > 0 && `, ${known} already in the history`}.</b> ${found.games[0]?.understood}</p>
    ${found.warnings.slice(0, MOST_LISTED).map((/** @type {string} */ warning) => html`<p class="inset">${warning}</p>`)}
    ${found.warnings.length > MOST_LISTED && html`<p>And ${found.warnings.length - MOST_LISTED} more warnings.</p>`}
    ${found.games.map(
      (/** @type {Keys} */ game, /** @type {number} */ at) => html`
      <details open=${at === 0}>
        <summary>Game ${at + 1}</summary>
        ${at > 0 && html`<p>${game.understood}</p>`}
        <${ScoreSheet} sheet=${game.sheet} players=${game.players} />
      </details>
    `,
    )}
  `;
}

/** @param {Keys} saved @param {boolean} replaced */
function savedWords({ new: added, different }, replaced) {
  if (!added) return "That is in the history now.";
  if (replaced) return `Saved ${count(added, "game")}. What was replaced is under Deleted games.`;
  const kept = different ? ` The history keeps its own version of ${different} more.` : "";
  return `Added ${count(added, "game")}.${kept}`;
}

/** What was understood of a file, to correct and then save. @param {{file: File, onSaved: (words: string) => void}} props */
export function Preview({ file, onSaved }) {
  const { data: choices } = useApi("/rules");
  const [scoring, setScoring] = useState("");
  const [names, setNames] = useState(/** @type {Record<string, string>} */ ({}));
  const typedNames = useRef(names);
  /** @param {Record<string, string>} names */
  const pathWith = (names) =>
    `/history/import?${new URLSearchParams({ name: file.name, scoring, names: JSON.stringify(names) })}`;
  const request = useApi(pathWith(names), file);
  const found = request.data;
  const { run, error } = useAction();
  const save = (/** @type {boolean} */ replace) =>
    run(async () => {
      const path = `${pathWith(typedNames.current)}&save=true&replace=${replace}`;
      onSaved(savedWords(await api(path, file), replace));
    });
  // Leaving a name's field reads the file again, which would take Save from under the finger.
  const stayInField = (/** @type {Event} */ press) => press.preventDefault();
  /** @param {string} name @param {Event} event */
  function noteTyping(name, { target }) {
    const { value } = /** @type {HTMLInputElement} */ (target);
    typedNames.current = { ...typedNames.current, [name]: value };
  }
  const scorings =
    choices?.scorings.map((/** @type {Keys} */ { name }) => [
      name,
      capital(name.replaceAll("-", " ")),
    ]) ?? [];
  // The names in the file are the same whatever is corrected, so their fields stay put.
  const written = request.earlier?.names.slice(0, MOST_LISTED) ?? [];
  const corrected = new Map(Object.entries(names));
  return html`
    <${Awaited} request=${request}><p role="status">Reading it…</p><//>
    ${found && html`<${Understood} found=${found} />`}
    <${Select} label="Scoring" value=${scoring} choices=${[["", "As worked out"], ...scorings]} onChange=${setScoring} />
    <details>
      <summary>Correct a name</summary>
      ${written.map(
        (/** @type {string} */ name) => html`
        <div onInput=${(/** @type {Event} */ event) => noteTyping(name, event)}>
          <${Entry} label=${name} value=${corrected.get(name) ?? name} onChange=${() => setNames(typedNames.current)} />
        </div>
      `,
      )}
    </details>
    <${Problem} text=${error} />
    ${
      found?.different > 0 &&
      html`
      <div class="inset">
        <p>The history has another version of ${count(found.different, "game")} here, with other names, scoring or corrections. What you replace is kept under Deleted games.</p>
        <button type="button" onMouseDown=${stayInField} onClick=${save(true)}>${found.new ? "Save, and replace" : "Replace"} ${found.different > 1 ? "them" : "it"}</button>
      </div>
    `
    }
    <button type="button" class="primary" disabled=${!found?.new} onMouseDown=${stayInField} onClick=${save(false)}>Save to the history</button>
  `;
}
