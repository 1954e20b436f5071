import { api, useApi } from "../shared/server/api.js";
import { Field } from "../shared/ui/fields.js";
import { Awaited, Problem } from "../shared/ui/page.js";
import { html, useAction } from "../shared/ui/ui.js";
import { nameKey } from "../shared/words/names.js";

/** Two spellings of one person. @param {{names: string[], onChange: () => void}} props */
export function Spellings({ names, onChange }) {
  const request = useApi("/history/spellings");
  const { data: merged, reload } = request;
  const people = [...new Map(names.map((name) => [nameKey(name), name])).values()];
  const { run, error } = useAction();
  const merge = (/** @type {Keys} */ pair) =>
    run(() => api("/history/spellings", pair).then(reload).then(onChange));
  const submit = (/** @type {Event} */ event) =>
    merge(Object.fromEntries(new FormData(/** @type {HTMLFormElement} */ (event.target))))(event);
  return html`
    <details>
      <summary>One person, two spellings</summary>
      <form class="inset" onSubmit=${submit}>
        <datalist id="names">${people.map((name) => html`<option value=${name} />`)}</datalist>
        <${Field} label="This spelling"><input name="spelling" list="names" required /><//>
        <${Field} label="is really"><input name="name" list="names" required /><//>
        <button>Merge them</button>
      </form>
      <${Awaited} request=${request} />
      <${Problem} text=${error} />
      <ul class="people">
        ${Object.entries(merged ?? {}).map(
          ([spelling, name]) => html`
          <li>
            <span><bdi>${spelling}</bdi> is <bdi>${name}</bdi></span>
            <button type="button" onClick=${merge({ spelling, name: null })}>Undo</button>
          </li>
        `,
        )}
      </ul>
    </details>
  `;
}
