import { NeedsAServer } from "../shared/pocket/needs-a-server.js";
import { inPocket } from "../shared/pocket/state.js";
import { isRefused, useCheck } from "../shared/rules/check.js";
import { atLength, LengthChips } from "../shared/rules/length.js";
import { RulesMenu } from "../shared/rules/rules-menu.js";
import { lastDealtRules } from "../shared/rules/starting-rules.js";
import { mostSeats, tableSizes } from "../shared/rules/table-sizes.js";
import { api, useApi } from "../shared/server/api.js";
import { levelChoices, levelWords } from "../shared/settings/levels.js";
import { Chips, Field, Select } from "../shared/ui/fields.js";
import { goInstead, useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Page, Problem } from "../shared/ui/page.js";
import { html, typed, useAction } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { roundCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";

const TITLE = say("duplicate_night", "A duplicate night");
const WAYS = [
  [false, say("night_alone", "Each against bots")],
  [true, say("night_together", "At tables together")],
];

/** @param {{nights: Api.NightInBrief[], heading: string}} props */
function Nights({ nights, heading }) {
  if (!nights.length) return null;
  return html`
    <section class="paper unfinished">
      <h2>${heading}</h2>
      <ul class="links">
        ${nights.map((night) => html`<li><a href="#/night/${night.id}"><b class="two-lines"><bdi>${night.title}</bdi></b><span class="note">${when(night.date)}</span></a></li>`)}
      </ul>
    </section>
  `;
}

/** For the home page. */
export function OpenNights() {
  const { data: nights } = useApi(inPocket ? null : "/nights");
  const open = nights?.filter((night) => night.phase !== "over") ?? [];
  return html`<${Nights} nights=${open.slice(0, 2)} heading=${say("back_to_night", "Back to the night")} />`;
}

/** @param {{choices: Api.RuleChoices, children: Children}} props */
function Plan({ choices, children }) {
  const [plan, setPlan] = useVisitState("night", {
    title: say("night_default_title", "Our night"),
    rules: lastDealtRules(choices),
    players: 4,
    together: false,
    level: "expert",
    isShort: true,
  });
  const { isShort, ...rest } = plan;
  const rules = { ...atLength(plan.rules, isShort), target: "none" };
  const check = useCheck(rules, plan.players);
  const { run, error } = useAction();
  const open = run(async () =>
    goInstead(`/night/${(await api("/nights", { ...rest, rules })).id}`),
  );
  /** @param {keyof typeof plan} key */
  const bind = (key) => ({
    value: plan[key],
    onChange: (/** @type {unknown} */ value) => setPlan({ ...plan, [key]: value }),
  });
  return html`
    <form id="night" class="paper" onSubmit=${open}>
      <p>${say("night_explained", "From 2 to 40 people play the same cards, so the luck of the deal drops out. Each round is scored against the others who held your hand.")}</p>
      <${Field} label=${say("nights_name", "The night's name")}>
        <input required value=${plan.title} onInput=${typed(bind("title").onChange)} />
      <//>
      <${Chips} big label=${say("how_to_play_night", "Who plays whom?")} choices=${WAYS} ...${bind("together")} />
      <p class="note">${plan.together ? say("night_together_explained", "People are drawn to two tables or more. Bots take the empty chairs.") : say("night_alone_explained", "Everyone has the same seat at a table of bots, and plays at their own pace.")}</p>
      <${LengthChips} rules=${plan.rules} ...${bind("isShort")} />
      <${Select} label=${say("seats_at_each_table", "Seats at each table")} choices=${tableSizes(Math.max(plan.players, mostSeats(plan.rules)))} ...${bind("players")} />
      <${Select} label=${say("the_bots", "The bots")} choices=${levelChoices(choices)} ...${bind("level")} />
      <p class="note">${levelWords(plan.level, "offer")}</p>
      <${RulesMenu} choices=${choices} rules=${plan.rules} onChange=${bind("rules").onChange} />
    </form>
    ${children}
    <div class="bottom-bar">
      <${Problem} text=${check.error || error} />
      <p role="status">${check.data && roundCount(check.data.schedule.length)}</p>
      <button class="primary" form="night" disabled=${isRefused(check)}>${say("open_night", "Open the night")}</button>
    </div>
  `;
}

export function NewNight() {
  const [offer, latest] = [useApi("/rules"), useApi(inPocket ? null : "/nights")];
  if (inPocket)
    return html`<${Page} title=${TITLE}><section class="paper"><${NeedsAServer} /></section><//>`;
  return html`
    <${Page} title=${TITLE}>
      ${offer.data ? html`<${Plan} choices=${offer.data}><${Nights} nights=${latest.data ?? []} heading=${say("your_nights", "Your nights")} /><//>` : html`<${Awaited} request=${offer} />`}
    <//>
  `;
}
