import { Stepper } from "../shared/ui/buttons.js";
import { html } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { when } from "../shared/words/dates.js";
import { dateOf, dayOf, today } from "../shared/words/days.js";
import { language } from "../shared/words/language.js";
import { say } from "../shared/words/say.js";

/** @param {{day: string, isChosen: boolean, tried?: Api.FirstTry, choose: (day: string) => void}} props */
function Day({ day, isChosen, tried, choose }) {
  const date = { date: when(day) };
  const played = say("day_played", "{date}, played", date);
  const label = !tried
    ? date.date
    : tried.finished
      ? played
      : say("day_begun", "{date}, begun", date);
  return html`
    <button type="button" class=${tried ? (tried.finished ? "day-played" : "day-begun") : ""} aria-label=${label}
      aria-pressed=${isChosen} disabled=${day > today()} onClick=${() => choose(day)}>${dateOf(day).getDate()}</button>
  `;
}

/** The month of `day`, with weeks from Monday. @param {{day: string, tries: Api.FirstTry[], choose: (day: string) => void}} props */
export function Calendar({ day, tries, choose }) {
  /** @param {number} date @param {number} monthsOn */
  function at(date, monthsOn = 0) {
    const moment = dateOf(day);
    moment.setMonth(moment.getMonth() + monthsOn, date);
    return moment;
  }
  const [blanks, length] = [(at(1).getDay() + 6) % 7, at(0, 1).getDate()];
  const nextMonth = dayOf(at(1, 1));
  return html`
    <${Stepper} back=${{ label: say("month_before", "The month before"), onClick: () => choose(dayOf(at(0))) }}
      on=${{ label: say("month_after", "The month after"), disabled: nextMonth > today(), onClick: () => choose(nextMonth) }}>
      <h2>${at(1).toLocaleDateString(language.region, { month: "long", year: "numeric" })}</h2>
    <//>
    <div class="calendar">
      ${range(7).map((step) => html`<small aria-hidden="true">${at(step + 1 - blanks).toLocaleDateString(language.region, { weekday: "narrow" })}</small>`)}
      ${range(blanks).map(() => html`<span></span>`)}
      ${range(length)
        .map((step) => dayOf(at(step + 1)))
        .map(
          (each) =>
            html`<${Day} day=${each} isChosen=${each === day} tried=${tries.find((tried) => tried.day === each)} choose=${choose} />`,
        )}
    </div>
  `;
}
