import { uniqueId } from "../shared/server/api.js";
import { Field } from "../shared/ui/fields.js";
import { Dialog } from "../shared/ui/page.js";
import { html, useEffect, useMemo, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { Preview } from "./import-preview.js";

const LARGEST_FILE = 20_000_000;

/** Takes a file that is chosen, or dropped anywhere on the page. @param {{onSaved: () => void}} props */
export function Importer({ onSaved }) {
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  const [note, setNote] = useState("");
  // Another file, dropped on the dialog, starts with none of the last one's corrections.
  const fileKey = useMemo(uniqueId, [file]);
  /** @param {FileList | null | undefined} files */
  function open(files) {
    const tooLarge = files?.[0] && files[0].size > LARGEST_FILE;
    setNote(
      tooLarge ? say("that_file_is_too_large", "That file is too large: the limit is 20 MB.") : "",
    );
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
  /** @param {string} words */
  function saved(words) {
    setFile(null);
    setNote(words);
    onSaved();
  }
  return html`
    <${Field} label=${say("bring_in_old_score_sheet", "Bring in an old score sheet")}>
      <input type="file" accept=".csv,.tsv,.txt,.xlsx,.ods,.json" onChange=${chosen} />
    <//>
    <p class="note" role="status">${note || say("drop_a_spreadsheet", "Or drop a spreadsheet on this page. You see it before it is saved.")}</p>
    ${file && html`<${Dialog} title=${file.name} onClose=${() => setFile(null)}><${Preview} key=${fileKey} file=${file} onSaved=${saved} /><//>`}
  `;
}
