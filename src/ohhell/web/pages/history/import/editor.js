import { Field, Select } from "../../shared/ui/fields.js";
import { html, typed, useEffect, useRef } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";
import { chosenCell, chosenLine, withCell, withLine } from "./choices.js";
import { ROLES_TO_CHOOSE, roleWords } from "./roles.js";

/** @import { Chooser, Choices, Lines } from "./choices.js" */

/**
 * A field whose text counts for Save as it is typed, and is read once it is finished.
 * @param {{label: Children, value: string, chooser: Chooser, change: (choices: Choices, text: string) => Choices, list?: string, hint?: string}} props
 */
export function Correction({ label, value, chooser, change, list, hint }) {
  /** @param {Chooser["choose"]} act */
  const handler = (act) => typed((text) => act((choices) => change(choices, text)));
  /** Or it would close the whole preview. @param {KeyboardEvent} event */
  function undoOnEscape(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (event.key !== "Escape" || input.value === value) return;
    event.preventDefault();
    input.value = value;
    chooser.forget();
  }
  return html`
    <${Field} label=${label}>
      <input key=${value} defaultValue=${value} maxlength="200" list=${list} placeholder=${hint} autocomplete="off"
        onKeyDown=${undoOnEscape} onInput=${handler(chooser.note)} onChange=${handler(chooser.choose)} />
    <//>
  `;
}

/** @param {{lines: Lines, line: Api.LineInGrid, tab: number, chooser: Chooser, names: string[]}} props */
function LineEditor({ lines, line: { at, label, player }, tab, chooser, names }) {
  const chosen = chosenLine(chooser.choices, lines, tab, at);
  const roles = ROLES_TO_CHOOSE[lines].map((role) => [role, roleWords(role)]);
  const holds =
    lines === "rows"
      ? say("row_holds", "Row {label} is", { label })
      : say("column_holds", "Column {label} is", { label });
  /** @param {Api.ChosenLine["role"] | ""} role */
  const setRole = (role) =>
    chooser.choose((choices) => withLine(choices, lines, { tab, at, role: role || null }));
  /** @param {Choices} choices @param {string} name */
  const withPlayer = (choices, name) =>
    withLine(choices, lines, { tab, at, player: name.trim() || null });
  return html`
    <${Select} label=${holds} value=${chosen?.role ?? ""} choices=${[["", say("as_worked_out", "As worked out")], ...roles]} onChange=${setRole} />
    <${Correction} label=${say("whose_line", "Which player is it for?")} value=${chosen?.player ?? ""} hint=${player ?? ""} list="names-in-file" chooser=${chooser} change=${withPlayer} />
    <datalist id="names-in-file">${names.map((name) => html`<option value=${name}></option>`)}</datalist>
  `;
}

/** For the row, the column or the cell that is picked. @param {{grid: Api.GridInView, picked: import("./cells.js").Picked, chooser: Chooser, names: string[]}} props */
export function Editor({ grid: { tab, rows, columns }, picked, chooser, names }) {
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => place.current?.scrollIntoView({ block: "nearest" }), []);
  const row = rows.find((each) => each.at === picked.row);
  const column = columns.find((each) => each.at === picked.column);
  const line = row ?? column;
  if (!line) return null;
  if (!(row && column))
    return html`<div ref=${place} class="inset"><${LineEditor} lines=${row ? "rows" : "columns"} line=${line} tab=${tab} chooser=${chooser} names=${names} /></div>`;
  const address = { tab, row: row.at, column: column.at };
  const fixed = chosenCell(chooser.choices, address);
  /** @param {Choices} choices @param {string | null} text */
  const change = (choices, text) => withCell(choices, address, text);
  return html`
    <div ref=${place} class="inset">
      <${Correction} label=${say("cell_named", "Cell {name}", { name: column.label + row.label })} value=${fixed?.text ?? row.texts[columns.indexOf(column)]} chooser=${chooser} change=${change} />
      ${fixed && html`<button type="button" onClick=${() => chooser.choose((choices) => change(choices, null))}>${say("as_in_the_file", "As in the file")}</button>`}
    </div>
  `;
}
