import { RulesMenu } from "../shared/rules/rules-menu.js";
import { PlayersChips } from "../shared/rules/seat-chips.js";
import { useApi } from "../shared/server/api.js";
import { downloadAnswer } from "../shared/server/files.js";
import { Switch } from "../shared/ui/fields.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Problem } from "../shared/ui/page.js";
import { html, useAction, useSettled } from "../shared/ui/ui.js";
import { alike } from "../shared/values.js";
import { rounded } from "../shared/words/numbers.js";
import { say, sentences } from "../shared/words/say.js";
import { useOddsForm } from "./question.js";

/** The printed guide has every table up to this size, unless it is asked for a larger one. */
const MOST_ON_THE_PAGE = 8;

/** @param {{terms: Api.GuideTerm[], rows: Api.GuideRow[]}} props */
function Worth({ terms, rows }) {
  if (!rows.length) return null;
  const { trumps } = rows[0];
  /** @type {Record<string, string>} */
  const headings = {
    trump: say("guide_each_trump", "Each trump"),
    side: trumps ? say("guide_each_other", "Each other card") : say("guide_each_card", "Each card"),
  };
  const lines = terms
    .map((term, at) => ({ ...term, values: rows.map((row) => row.values[at]) }))
    .filter(({ values }) => values.some((value) => value !== null));
  const kinds = [...new Set(lines.map(({ kind }) => kind))];
  /** @param {(typeof lines)[0]} line */
  const lineOf = ({ name, values }) =>
    html`<tr><th scope="row">${name}</th>${values.map((value) => html`<td>${rounded(value, 0)}</td>`)}</tr>`;
  return html`
    <div class="scrolls" tabindex="0"><table class="figures card-worth">
      <caption>${trumps ? say("rounds_with_trumps", "Rounds with trumps") : say("rounds_without_trumps", "Rounds with no trump")}</caption>
      <thead><tr><th scope="col">${say("guide_cards", "Cards")}</th>${rows.map(({ cards }) => html`<th scope="col">${cards}</th>`)}</tr></thead>
      ${kinds.map(
        (kind) => html`
        <tbody>
          ${kind in headings && html`<tr><th scope="rowgroup" colspan=${rows.length + 1}>${headings[kind]}</th></tr>`}
          ${lines.filter((line) => line.kind === kind).map(lineOf)}
        </tbody>
      `,
      )}
      <tfoot class="agrees"><tr><th scope="row">${say("guide_agrees_percent", "Agrees, %")}</th>${rows.map(({ agrees }) => html`<td>${rounded(100 * agrees, 0)}</td>`)}</tr></tfoot>
    </table></div>
  `;
}

/** @param {{guide: Api.Guide, question: Api.GuideQuery}} props */
function Fitted({ guide: { terms, rows, steps, notes }, question }) {
  const { run, error } = useAction();
  const players = rows[0].players > MOST_ON_THE_PAGE ? question.players : null;
  const fetchPage = run(() =>
    downloadAnswer("oh-hell-guide.pdf", "/odds/guide.pdf", { ...question, players }),
  );
  return html`
    ${steps.map((step) => html`<p>${step}</p>`)}
    ${[true, false].map((trumps) => html`<${Worth} terms=${terms} rows=${rows.filter((row) => row.trumps === trumps)} />`)}
    <p class="note">${sentences(...notes)}</p>
    <button type="button" onClick=${fetchPage}>${say("guide_as_pdf", "Guide as PDF")}</button>
    <${Problem} text=${error} />
  `;
}

/** @param {{choices: Api.RuleChoices, filledIn: Partial<import("./question.js").OddsForm>}} props */
export function Guide({ choices, filledIn }) {
  const { form, change, rules, changeRules } = useOddsForm(choices, filledIn);
  const [{ noTrump }, set] = useVisitState("guide", { noTrump: false });
  const question = { rules, players: form.players, trump: noTrump ? "none" : null };
  // The pocket cannot call a question off, so a run of taps asks only the last.
  const isSettled = alike(useSettled(question), question);
  const request = useApi(isSettled ? "/odds/guide" : null, question);
  const pending = request.pending || !isSettled;
  return html`
    <div class="columns">
      <section class="paper" aria-label=${say("your_question", "Your question")}>
        <${PlayersChips} place=${form} rules=${rules} onChange=${change} />
        <${RulesMenu} choices=${choices} rules=${rules} onChange=${changeRules} />
        <${Switch} label=${say("round_has_no_trump", "This round has no trump")} value=${noTrump} onChange=${(/** @type {boolean} */ on) => set({ noTrump: on })} />
      </section>
      <section class="paper">
        <h2>${say("what_each_card_is_worth", "What each card is worth")}</h2>
        ${request.data ? html`<${Fitted} guide=${request.data} question=${question} />` : html`<${Awaited} request=${{ ...request, pending }} />`}
      </section>
    </div>
  `;
}
