import { rankFace } from "../shared/cards/card-names.js";
import { TrumpChips, TurnedRank, useTrump } from "../shared/cards/trump-choice.js";
import { RulesMenu } from "../shared/rules/rules-menu.js";
import { PlayersChips, SeatChips } from "../shared/rules/seat-chips.js";
import { useApi } from "../shared/server/api.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited } from "../shared/ui/page.js";
import { classes, html, useEffect, useRef } from "../shared/ui/ui.js";
import { alike } from "../shared/values.js";
import { say, sentences } from "../shared/words/say.js";
import { Prints } from "./prints.js";
import { useOddsForm } from "./question.js";

const CLASS_OF_BID = ["zero", "one", "two"];

/** @param {{cell: Api.TwoCardCell | null}} props */
function Cell({ cell }) {
  if (!cell) return html`<td></td>`;
  return html`
    <td class=${classes({ [CLASS_OF_BID[cell.bid]]: true, level: cell.level_with !== null })}>
      <b>${cell.bid}</b>${cell.if_hooked !== null && cell.if_hooked !== 1 && `(${cell.if_hooked})`}
      <span class="chance">${cell.text}<span class="unseen">%</span></span>
    </td>
  `;
}

/** @param {{panel: Api.TwoCardPanel}} props */
function Panel({ panel: { title, sides, rows, columns, cells } }) {
  return html`
    <div class="scrolls" tabindex="0"><table class="odds-panel two-cards">
      <caption><b>${title}</b> <span class="note">${sides}</span></caption>
      <thead><tr><td></td>${columns.map((name) => html`<th scope="col">${rankFace(name)}</th>`)}</tr></thead>
      <tbody>
        ${rows.map((name, at) => html`<tr><th scope="row">${rankFace(name)}</th>${cells[at].map((cell) => html`<${Cell} cell=${cell} />`)}</tr>`)}
      </tbody>
    </table></div>
  `;
}

/** @param {{question: Api.TwoCardQuery}} props */
function Chart({ question }) {
  const request = useApi("/odds/two-cards", question);
  const chart = request.data;
  const shown = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    shown.current?.scrollIntoView({ block: "start" });
  }, [chart]);
  if (!chart)
    return html`
      <section class="paper" ref=${shown}>
        <${Awaited} request=${request}>
          <p class="pending" role="status">${say("playing_out_deals", "Playing out the deals. It takes some seconds, and longer on a phone…")}</p>
          <progress aria-hidden="true"></progress>
        <//>
      </section>
    `;
  return html`
    <section class="paper" ref=${shown}>
      <h2>${chart.table}</h2>
      <p>${sentences(chart.trump, chart.key)}</p>
      <div class="two-card-panels">${chart.panels.map((panel) => html`<${Panel} panel=${panel} />`)}</div>
      <p class="note">${sentences(...chart.notes)}</p>
    </section>
    <${Prints} chart=${{ ...question, cards: 2 }} />
  `;
}

/** @param {{choices: Api.RuleChoices, filledIn: Partial<import("./question.js").OddsForm>}} props */
export function TwoCards({ choices, filledIn }) {
  const { form, change, rules, changeRules } = useOddsForm(choices, filledIn);
  const choice = useTrump(rules, form.players, 2, form);
  const { trump, turned } = choice;
  const question = { rules, players: form.players, seat: form.seat, trump, turned };
  // A chart takes seconds, and the pocket cannot call one off, so each waits for a tap of its own.
  const [{ asked }, ask] = useVisitState("two-cards", { asked: /** @type {object} */ ({}) });
  const isReady = Boolean(choice.request.data && trump);
  const isAsked = isReady && alike(asked, question);
  return html`
    <section class="paper" aria-label=${say("your_question", "Your question")}>
      <${PlayersChips} place=${form} rules=${rules} onChange=${change} />
      <${SeatChips} place=${form} rules=${rules} onChange=${change} />
      <${TrumpChips} choice=${choice} onChange=${change} />
      <${TurnedRank} choice=${choice} onChange=${change} />
      <${RulesMenu} choices=${choices} rules=${rules} onChange=${changeRules} />
      ${choice.request.error && html`<${Awaited} request=${choice.request} />`}
      ${choice.request.data && !trump && html`<p>${say("tap_trump", "Tap the trump.")}</p>`}
      ${!isAsked && html`<button type="button" class="primary" disabled=${!isReady} onClick=${() => ask({ asked: question })}>${say("work_out_chart", "Work out the chart")}</button>`}
    </section>
    ${isAsked && html`<${Chart} question=${question} />`}
  `;
}
