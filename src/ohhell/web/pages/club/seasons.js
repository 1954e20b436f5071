import { useApi } from "../shared/server/api.js";
import { go } from "../shared/ui/navigation.js";
import { Awaited, Dialog, Page } from "../shared/ui/page.js";
import { html, useState } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { bdi } from "../shared/words/names.js";
import { say } from "../shared/words/say.js";
import { SeasonForm } from "./season-form.js";

/** @param {Api.Season} season */
export const daysOf = ({ first_day, last_day }) =>
  say("from_day_to_day", "{first} to {last}", { first: when(first_day), last: when(last_day) });

export function Seasons() {
  const request = useApi("/history/seasons");
  const [isAdding, setAdding] = useState(false);
  const list = request.data;
  const title = say("new_season", "New season");
  return html`
    <${Page} title=${say("seasons", "Seasons")} back=${{ path: "/history", label: say("history", "History") }}>
      <section class="paper">
        <p>${say("seasons_explained", "A season runs from one day to another. Its games make a league table, and at the end there is a champion.")}</p>
        <${Awaited} request=${request} />
        ${list && html`<button type="button" class="primary" onClick=${() => setAdding(true)}>${title}</button>`}
        <ul class="links">
          ${list?.seasons.map((each) => html`<li key=${each.id}><a href="#/season/${each.id}"><b>${bdi(each.name)}</b><span class="note">${daysOf(each)}</span></a></li>`)}
        </ul>
      </section>
      ${
        isAdding &&
        html`
        <${Dialog} title=${title} onClose=${() => setAdding(false)}>
          <${SeasonForm} rankings=${list?.rankings} onSaved=${(/** @type {Api.Season} */ { id }) => go(`/season/${id}`)} />
        <//>
      `
      }
    <//>
  `;
}
