import { api, useApi } from "../lib/api.js";
import { html, useAction, useEffect, useState } from "../lib/ui.js";
import { capital, count } from "../lib/words.js";
import { Entry, Field, Select } from "../parts/fields.js";
import { Dialog, Problem } from "../parts/page.js";
import { ScoreSheet } from "../parts/score-sheet.js";

const LARGEST_FILE = 20_000_000;
const MOST_LISTED = 30;

/** What was understood of a file, to correct and then save. @param {{file: File, onSaved: (added: number) => void}} props */
function Preview({ file, onSaved }) {
  const { data: choices } = useApi("/rules");
  const [scoring, setScoring] = useState("");
  const [names, setNames] = useState(/** @type {Record<string, string>} */ ({}));
  const path = `/history/import?${new URLSearchParams({ name: file.name, scoring, names: JSON.stringify(names) })}`;
  const { data: found, error: unreadable } = useApi(path, file);
  const { run, error } = useAction();
  const save = run(async () => onSaved((await api(`${path}&save=true`, file)).new));
  const scorings =
    choices?.scorings.map((/** @type {Keys} */ { name }) => [
      name,
      capital(name.replaceAll("-", " ")),
    ]) ?? [];
  return html`
    <${Problem} text=${unreadable || error} />
    ${!found && !unreadable && html`<p role="status">Reading it…</p>`}
    ${
      found &&
      html`
      <p><b>${count(found.count, "game")}${found.new < found.count && `, ${found.count - found.new} already in the history`}.</b> ${found.games[0]?.understood}</p>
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
    `
    }
    <${Select} label="Scoring" value=${scoring} choices=${[["", "As worked out"], ...scorings]} onChange=${setScoring} />
    <details>
      <summary>Correct a name</summary>
      ${(found?.names ?? Object.keys(names)).slice(0, MOST_LISTED).map(
        (/** @type {string} */ name) => html`
        <${Entry} label=${name} value=${names[name] ?? name} onChange=${(/** @type {string} */ text) => setNames({ ...names, [name]: text })} />
      `,
      )}
    </details>
    <button type="button" class="primary" disabled=${!found?.new} onClick=${save}>Save to the history</button>
  `;
}

/** Takes a file that is chosen, or dropped anywhere on the page. @param {{onSaved: () => void}} props */
export function Importer({ onSaved }) {
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  const [note, setNote] = useState("");
  /** @param {FileList | null | undefined} files */
  function open(files) {
    const tooLarge = files?.[0] && files[0].size > LARGEST_FILE;
    setNote(tooLarge ? "That file is too large: the limit is 20 MB." : "");
    setFile(tooLarge ? null : (files?.[0] ?? null));
  }
  useEffect(() => {
    /** @param {DragEvent} event */
    function dragged(event) {
      event.preventDefault();
      if (event.type === "drop") open(event.dataTransfer?.files);
    }
    document.ondragover = document.ondrop = dragged;
    return () => {
      document.ondragover = document.ondrop = null;
    };
  }, []);
  /** @param {Event} event */
  function chosen(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    open(input.files);
    input.value = "";
  }
  /** @param {number} added */
  function saved(added) {
    setFile(null);
    setNote(`Added ${count(added, "game")}.`);
    onSaved();
  }
  return html`
    <${Field} label="Bring in an old score sheet">
      <input type="file" accept=".csv,.tsv,.txt,.xlsx,.ods,.json" onChange=${chosen} />
    <//>
    <p class="note" role="status">${note || "Or drop a spreadsheet on this page. You see it before it is saved."}</p>
    ${file && html`<${Dialog} title=${file.name} onClose=${() => setFile(null)}><${Preview} file=${file} onSaved=${saved} /><//>`}
  `;
}
