import { Select } from "../../shared/ui/fields.js";
import { classes, html, useEffect, useRef, useState } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";
import { chosenCell, chosenLine } from "./choices.js";
import { Editor } from "./editor.js";
import { roleWords } from "./roles.js";

/** @import { Chooser, Lines } from "./choices.js" */
/** @typedef {{row?: number, column?: number}} Picked A row, a column, or with both a cell. */

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {{line: Api.LineInGrid, isChosen: boolean, isPicked: boolean, onPick: () => void}} props */
function LineButton({ line, isChosen, isPicked, onPick }) {
  return html`
    <button type="button" class=${classes({ chosen: isChosen, unread: !line.role })} aria-pressed=${isPicked} onClick=${onPick}>
      <b>${line.label}</b> ${line.player && html`<bdi>${line.player}</bdi>`} <span>${roleWords(line.role)}</span>
    </button>
  `;
}

/** @param {{grid: Api.GridInView, chooser: Chooser, picked: Picked, onPick: (picked: Picked) => void, column: number}} props */
function Table({ grid, chooser: { choices }, picked, onPick, column: inView }) {
  const { tab, rows, columns } = grid;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const heading = /** @type {HTMLElement | null | undefined} */ (
      box.current?.querySelector(`[data-column="${inView}"]`)
    );
    box.current?.scrollTo(inView > 6 && heading ? heading.offsetLeft - 160 : 0, 0);
  }, [tab, rows[0]?.at, inView]);
  /** @param {Lines} lines @param {Api.LineInGrid} line @param {Picked} place */
  const lineButton = (lines, line, place) => html`
    <${LineButton} line=${line} isChosen=${Boolean(chosenLine(choices, lines, tab, line.at))}
      isPicked=${picked.row === place.row && picked.column === place.column} onPick=${() => onPick(place)} />
  `;
  /** Cells are too many to tab through, so the arrows move among them. @param {KeyboardEvent} event */
  function step(event) {
    if (!STEPS[event.key] || event.target !== box.current) return;
    event.preventDefault();
    const [down, along] = STEPS[event.key];
    /** @param {Api.LineInGrid[]} lines @param {number | undefined} at @param {number} by */
    const next = (lines, at, by) =>
      (
        lines[lines.findIndex((each) => each.at === at) + by] ??
        lines.find((each) => each.at === at) ??
        lines[0]
      ).at;
    onPick({ row: next(rows, picked.row, down), column: next(columns, picked.column, along) });
    requestAnimationFrame(() =>
      box.current
        ?.querySelector(".picked")
        ?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  }
  /** @param {Api.RowInGrid} row @param {number} at */
  function cell(row, at) {
    const place = { row: row.at, column: columns[at].at };
    const marks = {
      unread: !row.read[at],
      doubtful: row.doubtful[at],
      chosen: chosenCell(choices, { tab, ...place }),
      picked: picked.row === place.row && picked.column === place.column,
    };
    return html`<td class=${classes(marks)} onClick=${() => onPick(place)}><bdi>${row.texts[at]}</bdi></td>`;
  }
  return html`
    <div ref=${box} class="own-cells" tabindex="0" role="group" aria-label=${say("your_cells", "Your cells")} onKeyDown=${step}>
      <table>
        <thead>
          <tr>
            <td></td>
            ${columns.map((each) => html`<th scope="col" data-column=${each.at}>${lineButton("columns", each, { column: each.at })}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) => html`
            <tr key=${row.at} class=${classes({ begins: row.starts_game })}>
              <th scope="row">${lineButton("rows", row, { row: row.at })}</th>
              ${columns.map((_, at) => cell(row, at))}
            </tr>
          `,
          )}
        </tbody>
      </table>
    </div>
  `;
}

/**
 * The user's own cells, with what each row and column was taken for.
 * @param {{grid: Api.GridInView, chooser: Chooser, names: string[], column: number, onLook: (view: {tab: number, row: number}) => void}} props
 */
export function Cells({ grid, chooser, names, column, onLook }) {
  const [picked, setPicked] = useState(/** @type {Picked} */ ({}));
  const { tab, tabs, earlier, later } = grid;
  useEffect(() => setPicked({}), [tab, grid.rows[0]?.at]);
  /** @param {number | null} row @param {string} words */
  const pager = (row, words) =>
    row !== null &&
    html`<button type="button" onClick=${() => onLook({ tab, row })}>${words}</button>`;
  return html`
    <h3>${say("your_file", "Your file")}</h3>
    ${tabs.length > 1 && html`<${Select} label=${say("tab_of_workbook", "Tab")} value=${tab} choices=${tabs.map((name, at) => [at, name])} onChange=${(/** @type {number} */ tab) => onLook({ tab, row: 0 })} />`}
    <p class="note">${say("tap_to_correct", "Tap a column, a row or a cell to put it right.")}</p>
    <${Table} grid=${grid} chooser=${chooser} picked=${picked} onPick=${setPicked} column=${column} />
    <${Editor} key=${`${picked.row} ${picked.column}`} grid=${grid} picked=${picked} chooser=${chooser} names=${names} />
    ${(earlier !== null || later !== null) && html`<div class="buttons">${pager(earlier, say("earlier_rows", "Earlier rows"))}${pager(later, say("later_rows", "Later rows"))}</div>`}
  `;
}
