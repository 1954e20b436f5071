import { useApi } from "../shared/server/api.js";
import { Field } from "../shared/ui/fields.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, typed, useState } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { bdi, isolated, nameKey } from "../shared/words/names.js";
import { gameCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";

const FEW = 12;

/** @param {{person: Api.PersonInBrief}} props */
function Row({ person: { id, name, games, last_played, names } }) {
  const notes = names
    .filter((each) => each.shared_by.length > 1 || nameKey(each.name) !== nameKey(name))
    .map((each) =>
      say("name_in_new_games", "In a new game, “{name}” is {person}.", {
        name: isolated(each.name),
        person: isolated(each.taken_for.name),
      }),
    );
  return html`
    <li>
      <a href="#/person/${id}">
        <b>${bdi(name)}</b>
        <span class="note">${gameCount(games)}${last_played && ` · ${when(last_played)}`}</span>
        ${notes.map((words) => html`<span class="note">${words}</span>`)}
      </a>
    </li>
  `;
}

export function People() {
  const request = useApi("/history/people");
  const [sought, setSought] = useState("");
  const people = request.data?.people ?? [];
  const found = people.filter((person) =>
    [person, ...person.names].some(({ name }) => nameKey(name).includes(nameKey(sought))),
  );
  const none = people.length
    ? say("nobody_of_that_name", "Nobody has that name.")
    : say("nobody_has_played", "Nobody has played yet.");
  return html`
    <${Page} title=${say("people", "People")} back=${{ path: "/history", label: say("history", "History") }}>
      <section class="paper">
        <p>${say("people_explained", "Pick someone to rename them, to merge two who are one person, or to tell two of one name apart.")}</p>
        <${Awaited} request=${request} />
        ${people.length > FEW && html`<${Field} label=${say("find_a_name", "Find a name")}><input type="search" value=${sought} onInput=${typed(setSought)} /><//>`}
        <ul class="links">${found.map((person) => html`<${Row} key=${person.id} person=${person} />`)}</ul>
        ${request.data && !found.length && html`<p>${none}</p>`}
      </section>
    <//>
  `;
}
