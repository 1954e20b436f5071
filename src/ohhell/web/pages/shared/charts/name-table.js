import { ShowAll } from "../ui/buttons.js";
import { html, useState } from "../ui/ui.js";

const FIRST_ROWS = 12;

/** A table that starts short. Each row begins with a name. @param {{headings: string[], rows: (string | number)[][]}} props */
export function NameTable({ headings, rows }) {
  const [all, setAll] = useState(false);
  const shown = all ? rows : rows.slice(0, FIRST_ROWS);
  return html`
    <div class="scrolls" tabindex="0"><table class="figures name-table">
      <thead><tr>${headings.map((words) => html`<th scope="col">${words}</th>`)}</tr></thead>
      <tbody>
        ${shown.map(
          ([name, ...cells]) => html`
          <tr><th scope="row"><bdi>${name}</bdi></th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>
        `,
        )}
      </tbody>
    </table></div>
    <${ShowAll} shown=${shown.length} total=${rows.length} onClick=${() => setAll(true)} />
  `;
}
