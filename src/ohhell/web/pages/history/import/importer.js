import { api, uniqueId, useApi } from "../../shared/server/api.js";
import { SureButton } from "../../shared/ui/buttons.js";
import { Field, FileField } from "../../shared/ui/fields.js";
import { Dialog, Problem } from "../../shared/ui/page.js";
import { html, useAction, useEffect, useState } from "../../shared/ui/ui.js";
import { when } from "../../shared/words/dates.js";
import { isolated } from "../../shared/words/names.js";
import { say, sayCount } from "../../shared/words/say.js";
import { Preview } from "./preview.js";

/** @typedef {{file: File, key: string, made: import("./choices.js").Choices | null, isOpen: boolean}} Draft */

const LARGEST_FILE = 20_000_000;

/** @param {{latest: Api.LatestImport, onUndone: (words: string) => void}} props */
function Undo({ latest: { id, name, when: date, games: count }, onUndone }) {
  const { run, error } = useAction();
  const undo = run(async () => {
    await api(`/history/imports/${id}`, undefined, "DELETE");
    onUndone(say("import_is_undone", "That import is undone. Its games are under Deleted games."));
  });
  return html`
    <p class="note">${sayCount("latest_import", "The latest import was {name}, with {count} game: {date}.", "The latest import was {name}, with {count} games: {date}.", { name: isolated(name), count, date: when(date) })}</p>
    <${SureButton} label=${say("undo_import", "Take that import back")} onSure=${undo} />
    <${Problem} text=${error} />
  `;
}

/** Takes a file that is chosen or dropped on the page, or cells that are pasted. @param {{onSaved: () => void}} props */
export function Importer({ onSaved }) {
  const [draft, setDraft] = useState(/** @type {Draft | null} */ (null));
  const [note, setNote] = useState("");
  const imports = useApi("/history/imports");
  /** @param {File | null | undefined} file */
  function open(file) {
    if (!file) return;
    const tooLarge = file.size > LARGEST_FILE;
    setNote(
      tooLarge ? say("that_file_is_too_large", "That file is too large: the limit is 20 MB.") : "",
    );
    if (!tooLarge) setDraft({ file, key: uniqueId(), made: null, isOpen: true });
  }
  useEffect(() => {
    /** @param {DragEvent} event */
    function dragged(event) {
      event.preventDefault();
      if (event.type === "drop") open(event.dataTransfer?.files[0]);
    }
    document.ondragover = document.ondrop = dragged;
    return () => {
      document.ondragover = document.ondrop = null;
    };
  }, []);
  /** One key at a time is typing, which waits until the field is left. @param {InputEvent} event */
  function pasted({ target, type, inputType }) {
    const box = /** @type {HTMLTextAreaElement} */ (target);
    const isWhole = type === "change" || inputType === "insertFromPaste";
    if (!isWhole || !box.value.trim()) return;
    open(new File([box.value], say("pasted_cells", "Pasted cells")));
    box.value = "";
  }
  /** @param {string} words */
  function changed(words) {
    setNote(words);
    imports.reload();
    onSaved();
  }
  /** @param {Partial<Draft>} change */
  const change = (change) => setDraft((old) => old && { ...old, ...change });
  const latest = imports.data?.latest;
  return html`
    <${FileField} label=${say("bring_in_old_score_sheet", "Bring in an old score sheet")} accept=".csv,.tsv,.txt,.xlsx,.xls,.ods,.json" onFile=${open} />
    <${Field} label=${say("paste_cells", "Or paste its cells here")}>
      <textarea rows="1" onInput=${pasted} onChange=${pasted}></textarea>
    <//>
    <p class="note" role="status">${note || say("drop_a_spreadsheet", "Or drop a spreadsheet on this page. You see it before it is saved.")}</p>
    ${draft?.made && !draft.isOpen && html`<button type="button" onClick=${() => change({ isOpen: true })}>${say("go_on_with_file", "Go on with {name}", { name: isolated(draft.file.name) })}</button>`}
    ${latest && html`<${Undo} key=${latest.id} latest=${latest} onUndone=${changed} />`}
    ${
      draft?.isOpen &&
      html`
      <${Dialog} title=${draft.file.name} onClose=${() => change({ isOpen: false })}>
        <${Preview} key=${draft.key} file=${draft.file} made=${draft.made} onChoose=${(/** @type {Draft["made"]} */ made) => change({ made })}
          onSaved=${(/** @type {string} */ words) => [setDraft(null), changed(words)]} />
      <//>
    `
    }
  `;
}
