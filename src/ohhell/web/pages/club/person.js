import { api, useApi } from "../shared/server/api.js";
import { Chips, NameEntry, Select } from "../shared/ui/fields.js";
import { Awaited, Page, Problem } from "../shared/ui/page.js";
import { html, useAction, useState } from "../shared/ui/ui.js";
import { bdi, isolated, nameKey } from "../shared/words/names.js";
import { say, sayRich } from "../shared/words/say.js";
import { TheirGames } from "./their-games.js";

/** @typedef {{person: Api.PersonInBrief, people: Api.PersonInBrief[], onChange: () => void}} Props */

/** @param {Props} props */
function Rename({ person, onChange }) {
  const [name, setName] = useState(person.name);
  const { run, error } = useAction();
  const save = run(() => api(`/history/people/${person.id}/name`, { name }).then(onChange));
  return html`
    <form class="inset" onSubmit=${save}>
      <${NameEntry} label=${say("their_name", "Name")} value=${name} onInput=${setName} />
      <${Problem} text=${error} />
      <button disabled=${name.trim() === person.name}>${say("rename_person", "Rename")}</button>
    </form>
  `;
}

/** @param {Props} props */
function NewGames({ person, onChange }) {
  const { run, error } = useAction();
  const lines = person.names.map(({ name, taken_for, shared_by }) => {
    const values = { name: isolated(name), person: isolated(taken_for.name) };
    if (shared_by.length === 1) {
      if (nameKey(name) === nameKey(person.name)) return null;
      return html`<p>${say("name_in_new_games", "In a new game, “{name}” is {person}.", values)}</p>`;
    }
    const choose = (/** @type {string} */ id) =>
      run(() => api(`/history/people/${id}/new-games`, { name }).then(onChange))();
    return html`
      <div class="inset">
        <${Chips} label=${say("who_in_new_games", "Who is “{name}” in a new game?", values)} value=${taken_for.id}
          choices=${shared_by.map((each) => [each.id, bdi(each.name)])} onChange=${choose} />
        <p class="note">${say("old_games_stay", "The games so far stay as they are.")}</p>
      </div>
    `;
  });
  return html`${lines}<${Problem} text=${error} />`;
}

/** @param {Props} props */
function Merges({ person, people, onChange }) {
  const [picked, setPicked] = useState("");
  const { run, error } = useAction();
  const others = people.filter((each) => each !== person && !each.merged_into);
  const other = others.find((each) => each.id === picked);
  const merge = run(() =>
    api(`/history/people/${picked}/merge`, { into: person.id }).then(onChange),
  );
  /** @param {Api.Who} merged @param {Api.Who} into */
  const row = (merged, into) => html`
    <li key=${merged.id}>
      <span>${sayRich("spelling_is_name", "{spelling} is {name}", { spelling: bdi(merged.name), name: bdi(into.name) })}</span>
      <button type="button" onClick=${run(() => api(`/history/people/${merged.id}/merge`, undefined, "DELETE").then(onChange))}>${say("undo", "Undo")}</button>
    </li>
  `;
  const name = isolated(person.name);
  const form = html`
    <form class="inset" onSubmit=${merge}>
      <${Select} label=${say("who_else_is_name", "Who else is really {name}?", { name })} value=${other?.id ?? ""} onChange=${setPicked}
        choices=${[["", say("nobody_else", "Nobody")], ...others.map((each) => [each.id, each.name])]} />
      ${other && html`<p class="note">${say("merge_explained", "The games of {other} will count for {name}. You can undo it.", { other: isolated(other.name), name })}</p>`}
      <button disabled=${!other}>${say("merge_them", "Merge them")}</button>
    </form>
  `;
  return html`
    ${person.merged_into ? html`<p>${say("kept_apart", "A merge does not count in these games, as it would give two of their players one name.")}</p>` : others.length > 0 && form}
    <${Problem} text=${error} />
    ${
      (person.merged_into || person.merged.length > 0) &&
      html`<ul class="people who-played">
        ${person.merged_into && row(person, person.merged_into)}
        ${person.merged.map((each) => row(each, person))}
      </ul>`
    }
  `;
}

/** @param {{argument: string}} props */
export function Person({ argument: id }) {
  const request = useApi("/history/people");
  const people = request.data?.people;
  const person = people?.find((each) => each.id === id);
  const props = { person, people, onChange: request.reload };
  return html`
    <${Page} title=${person ? isolated(person.name) : say("person", "Person")} wide back=${{ path: "/people", label: say("people", "People") }}>
      ${
        person
          ? html`
          <div class="columns">
            <section class="paper" aria-label=${say("who_they_are", "Who they are")}>
              <${Rename} key=${person.name} ...${props} />
              <${NewGames} ...${props} />
              <${Merges} ...${props} />
              <a class="button" href="#/stats/person=${id}">${say("statistics", "Statistics")}</a>
            </section>
            <${TheirGames} ...${props} />
          </div>
        `
          : html`
          <section class="paper">
            <${Awaited} request=${request} />
            ${people && html`<p>${say("person_is_gone", "No game has this person now. Their games may have gone to someone else.")}</p>`}
          </section>
        `
      }
    <//>
  `;
}
