import { html, useState } from "../ui/ui.js";
import { say } from "../words/say.js";

const FIRST_ROWS = 12;

/** A table that starts short. Each row begins with a name. @param {{headings: string[], rows: (string | number)[][]}} props */
export function NameTable({ headings, rows }) {
  const [all, setAll] = useState(false);
  return html`
    <div class="scrolls" tabindex="0"><table class="figures">
      <thead><tr>${headings.map((words) => html`<th scope="col">${words}</th>`)}</tr></thead>
      <tbody>
        ${(all ? rows : rows.slice(0, FIRST_ROWS)).map(
          ([name, ...cells]) => html`
          <tr><th scope="row"><bdi>${name}</bdi></th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>
        `,
        )}
      </tbody>
    </table></div>
    ${
      rows.length > FIRST_ROWS &&
      html`<button type="button" onClick=${() => setAll(!all)}>${all ? say("show_fewer", "Show fewer") : say("show_all_total", "Show all {total}", { total: rows.length })}</button>`
    }
  `;
}
