import { api, useOwnApi } from "../shared/server/api.js";
import { ownName } from "../shared/settings/settings.js";
import { go, useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Page, Problem } from "../shared/ui/page.js";
import { html, useAction } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { dayUpToToday, today } from "../shared/words/days.js";
import { say, sayCount } from "../shared/words/say.js";
import { Calendar } from "./calendar.js";

const TITLE = say("daily_deal", "The daily deal");

export const DailyLink = () => html`<a class="button quiet" href="#/daily">${TITLE}</a>`;

/** @param {{day: string, tried?: Api.FirstTry}} props */
function Ways({ day, tried }) {
  const { run, error } = useAction();
  // The page may have been left open past midnight.
  const isToday = day === today();
  const play = run(async () =>
    go(`/table/${(await api(`/daily/${isToday ? today() : day}`, { name: ownName() })).id}`),
  );
  return html`
    ${
      tried?.finished
        ? html`
        <a class="button primary big" href="#/table/${tried.table}">${say("see_result", "See how you did")}</a>
        <button type="button" onClick=${play}>${say("daily_again", "Play it again, for practice")}</button>
      `
        : html`<button type="button" class="primary big" onClick=${play}>${tried ? say("carry_on", "Carry on") : say("daily_play", "Play these cards")}</button>`
    }
    <${Problem} text=${error} />
  `;
}

/** @param {{argument: string}} props */
export function Daily({ argument }) {
  const [{ day }, set] = useVisitState("daily", { day: dayUpToToday(argument) });
  const request = useOwnApi(`/daily/${today()}`);
  const calendar = request.data;
  const choose = (/** @type {string} */ chosen) => set({ day: chosen });
  return html`
    <${Page} title=${TITLE} wide>
      <div class="columns">
        <section class="paper">
          <h2>${day === today() ? say("today", "Today") : when(day)}</h2>
          <p>${say("daily_explained", "Four rounds against three bots. Everyone in the world gets the same cards. Your first try counts, with no hints and no taking back.")}</p>
          <${Awaited} request=${request} />
          ${calendar && html`<${Ways} key=${day} day=${day} tried=${calendar.days.find((each) => each.day === day)} />`}
        </section>
        ${
          calendar &&
          html`
          <section class="paper">
            <${Calendar} day=${day} tries=${calendar.days} choose=${choose} />
            <p>${calendar.run ? sayCount("daily_run", "Your run is {count} day.", "Your run is {count} days in a row.", { count: calendar.run }) : say("daily_no_run", "Play every day, and see how long a run you can make.")} ${say("daily_earlier", "Earlier days count too.")}</p>
          </section>
        `
        }
      </div>
    <//>
  `;
}
