// Saying who really played, in one game or in several.

import { api, useApi } from "../shared/server/api.js";
import { NameEntry, Select } from "../shared/ui/fields.js";
import { Awaited, Dialog, Problem } from "../shared/ui/page.js";
import { html, useAction, useState } from "../shared/ui/ui.js";
import { bdi, isolated, nameKey } from "../shared/words/names.js";
import { say, sayCount, sayRich } from "../shared/words/say.js";

/** @typedef {{person: Api.Who, games: string[], onDone: (now: Api.Who) => void}} Handing */

/** @param {Handing & {people: Api.PersonInBrief[]}} props */
function Choice({ person, games, people, onDone }) {
  const others = people.filter((each) => each.id !== person.id && !each.merged_into);
  const own = people.find((each) => each.id === person.id);
  const namesakes = own?.names.flatMap((each) => each.shared_by.map(({ id }) => id)) ?? [];
  const [to, setTo] = useState(others.find((each) => namesakes.includes(each.id))?.id ?? "");
  const [name, setName] = useState("");
  const { run, error } = useAction();
  const save = run(() =>
    api(`/history/people/${person.id}/games`, to ? { games, to } : { games, name }).then(onDone),
  );
  const choices = [
    ["", say("somebody_new", "Somebody new")],
    ...others.map((each) => [each.id, each.name]),
  ];
  return html`
    <form class="inset" onSubmit=${save}>
      <${Select} label=${say("it_was_really", "It was really")} value=${to} choices=${choices} onChange=${setTo} />
      ${
        !to &&
        html`
        <${NameEntry} label=${say("what_to_call_them", "What shall we call them?")} value=${name} onInput=${setName} />
        <p class="note">${say("name_to_tell_apart", "An initial or a nickname tells them apart, as in “{name} B”.", { name: isolated(person.name) })}</p>
      `
      }
      <${Problem} text=${error} />
      <button class="primary">${say("put_it_right", "Put it right")}</button>
    </form>
  `;
}

/** @param {Handing & {onClose: () => void}} props */
export function SomebodyElse({ onClose, ...props }) {
  const request = useApi("/history/people");
  const words = sayCount(
    "was_not_them",
    "In {count} game, it was not {name}. The score sheet stays as it was written.",
    "In {count} games, it was not {name}. The score sheets stay as they were written.",
    { count: props.games.length, name: isolated(props.person.name) },
  );
  return html`
    <${Dialog} title=${say("who_was_it", "Who was it?")} onClose=${onClose}>
      <p>${words}</p>
      <${Awaited} request=${request} />
      ${request.data && html`<${Choice} ...${props} people=${request.data.people} />`}
    <//>
  `;
}

/** Who each name in a game is taken for. @param {{game: Api.KeptGame, onChange: () => void}} props */
export function WhoPlayed({ game, onChange }) {
  const [wrong, setWrong] = useState(/** @type {Api.Who | null} */ (null));
  const rows = game.people.map((who, player) => {
    if (!who.id) return null;
    const written = game.players[player];
    const link = html`<a href="#/person/${who.id}">${bdi(who.name)}</a>`;
    const label = say("change_who_name_was", "Change who {name} was", { name: isolated(who.name) });
    return html`
      <li>
        <span>${nameKey(written) === nameKey(who.name) ? link : sayRich("written_is_person", "“{written}” is {person}", { written: bdi(written), person: link })}</span>
        <button type="button" aria-label=${label} onClick=${() => setWrong(who)}>${say("change_who", "Change")}</button>
      </li>
    `;
  });
  if (!rows.some(Boolean)) return null;
  return html`
    <h2>${say("who_played", "Who played")}</h2>
    <ul class="people who-played">${rows}</ul>
    ${wrong && html`<${SomebodyElse} person=${wrong} games=${[game.id]} onClose=${() => setWrong(null)} onDone=${() => [setWrong(null), onChange()]} />`}
  `;
}
