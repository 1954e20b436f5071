import { api, useApi } from "../shared/server/api.js";
import { Field } from "../shared/ui/fields.js";
import { Awaited, Problem } from "../shared/ui/page.js";
import { html, useAction } from "../shared/ui/ui.js";
import { bdi, nameKey } from "../shared/words/names.js";
import { say, sayRich } from "../shared/words/say.js";

/** Two spellings of one person. @param {{names: string[], onChange: () => void}} props */
export function Spellings({ names, onChange }) {
  const request = useApi("/history/spellings");
  const { data: merged, reload } = request;
  const people = [...new Map(names.map((name) => [nameKey(name), name])).values()];
  const { run, error } = useAction();
  const merge = (/** @type {Api.Merge} */ pair) =>
    run(() => api("/history/spellings", pair).then(reload).then(onChange));
  /** @param {Event} event */
  function submit(event) {
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    return merge({ spelling: String(form.get("spelling")), name: String(form.get("name")) })(event);
  }
  return html`
    <details>
      <summary>${say("one_person_two_spellings", "One person, two spellings")}</summary>
      <form class="inset" onSubmit=${submit}>
        <datalist id="names">${people.map((name) => html`<option value=${name} />`)}</datalist>
        <${Field} label=${say("this_spelling", "This spelling")}><input name="spelling" list="names" required /><//>
        <${Field} label=${say("is_really", "is really")}><input name="name" list="names" required /><//>
        <button>${say("merge_them", "Merge them")}</button>
      </form>
      <${Awaited} request=${request} />
      <${Problem} text=${error} />
      <ul class="people">
        ${Object.entries(merged ?? {}).map(
          ([spelling, name]) => html`
          <li>
            <span>${sayRich("spelling_is_name", "{spelling} is {name}", { spelling: bdi(spelling), name: bdi(name) })}</span>
            <button type="button" onClick=${merge({ spelling, name: null })}>${say("undo", "Undo")}</button>
          </li>
        `,
        )}
      </ul>
    </details>
  `;
}
