import { CardPicker } from "../shared/cards/card-picker.js";
import { TrumpChips, TurnedRank, useTrump } from "../shared/cards/trump-choice.js";
import { RulesMenu } from "../shared/rules/rules-menu.js";
import { lastRules } from "../shared/rules/starting-rules.js";
import { useApi } from "../shared/server/api.js";
import { recall } from "../shared/settings/storage.js";
import { Chips, Field, Switch } from "../shared/ui/fields.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { ordinal } from "../shared/words/numbers.js";
import { capital } from "../shared/words/phrases.js";
import { Panel } from "./chart-panel.js";
import { Prints } from "./prints.js";
import { BLANK, question } from "./question.js";

/** @typedef {import("./question.js").OddsForm} OddsForm */

/** The pad knows this round's trump better than the rules do. */
function filledInByThePad() {
  const form = recall("odds", {});
  return { ...form, insists: Boolean(form.trump) };
}

/** @param {{odds: Keys, withoutBids: boolean}} props */
function Verdict({ odds, withoutBids }) {
  const reason = capital(odds.reason.replace(/^Bid \d: /, ""));
  const notes = [...odds.notes, ...(withoutBids ? ["The earlier bids may change this."] : [])];
  return html`<b>Bid ${odds.bid}</b><p>${reason} ${notes.join(" ")}</p>`;
}

/** @param {{choices: Choices, filledIn: Partial<OddsForm>}} props */
function OddsQuestion({ choices, filledIn }) {
  const [form, setForm] = useVisitState("odds", { ...BLANK, ...filledIn });
  /** @param {Partial<OddsForm>} changes */
  const change = (changes) => setForm({ ...form, ...changes });
  /** @param {"sees" | "bids" | "scores"} key @param {number} at @param {unknown} value */
  const changeAt = (key, at, value) => change({ [key]: { ...form[key], [at]: value } });
  const rules = form.rules ?? lastRules(choices);
  const forehead = form.forehead ?? rules.forehead;
  const sealed = rules.bidding === "at-once";
  const choice = useTrump(rules, form.players, 1, form);
  const { trump, turned } = choice;
  const chart = {
    rules: trump ? { ...rules, trump: trump === "?" ? "named" : trump } : rules,
    players: form.players,
    turned,
  };
  const { lacks, facts } = question(form, { forehead, sealed, trump });
  const cells = useApi(choice.request.data && trump ? "/odds/cells" : null, chart);
  const odds = useApi(choice.request.data && facts ? "/odds" : null, { ...chart, ...facts, trump });

  const seats = range(form.players);
  // Where the highest bidder leads, a bid of 1 takes the lead unless someone has made it first.
  const leader =
    cells.data?.leader ?? (facts?.bids?.includes(1) ? facts.bids.indexOf(1) : form.seat);
  const mine = {
    players: form.players,
    rank: forehead ? "" : form.card[0],
    trump: form.card && !forehead && trump !== "?" ? form.card[1] === trump : trump !== "none",
    lead: form.seat === leader,
  };
  let verdict = html`<${Awaited} request=${choice.request.data ? odds : choice.request}><p>One moment…</p><//>`;
  if (lacks && !choice.request.error) verdict = html`<p>${lacks}</p>`;
  else if (odds.data)
    verdict = html`<${Verdict} odds=${odds.data} withoutBids=${!sealed && !facts?.bids} />`;
  return html`
    <div class="columns">
      <section class="paper" aria-label="Your question">
        ${
          forehead
            ? seats
                .filter((at) => at !== form.seat)
                .map(
                  (at) => html`
                  <${CardPicker} key=${at} label="The ${ordinal(at + 1)} player's card" value=${form.sees[at]}
                    onChange=${(/** @type {string} */ card) => changeAt("sees", at, card)} />
                `,
                )
            : html`<${CardPicker} label="Your card" value=${form.card} onChange=${(/** @type {string} */ card) => change({ card })} />`
        }
        <${TrumpChips} choice=${choice} onChange=${change} />
        <${Chips} label="Players" value=${form.players} choices=${range(9).map((at) => [at + 2, at + 2])}
          onChange=${(/** @type {number} */ players) => change({ players, seat: Math.min(form.seat, players - 1) })} />
        <${Chips} label=${sealed ? "You play" : "You bid"} value=${form.seat} choices=${seats.map((at) => [at, ordinal(at + 1)])}
          onChange=${(/** @type {number} */ seat) => change({ seat })} />
        ${
          !sealed &&
          form.seat > 0 &&
          html`
          <div class="pairs">
            ${range(form.seat).map(
              (at) => html`
              <${Chips} label="The ${ordinal(at + 1)} bid" value=${form.bids[at]} choices=${[[0, 0], [1, 1]]}
                onChange=${(/** @type {number} */ bid) => changeAt("bids", at, bid === form.bids[at] ? undefined : bid)} />
            `,
            )}
          </div>
        `
        }
        <${RulesMenu} choices=${choices} rules=${rules} onChange=${(/** @type {Keys} */ picked) => change({ rules: picked, insists: false, forehead: null })} />
        <details>
          <summary>The scores, to play for the win</summary>
          <p class="note">Only for the last round of a game.</p>
          <div class="pairs">
            ${seats.map(
              (at) => html`
              <${Field} label=${at === form.seat ? "Your total" : `${ordinal(at + 1)} player's`}>
                <input type="number" value=${form.scores[at] ?? ""}
                  onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: field }) => changeAt("scores", at, field.validity.badInput ? null : field.value)} />
              <//>
            `,
            )}
          </div>
        </details>
        <details>
          <summary>${choice.mayBeTurned ? "The turned card, and foreheads" : "Foreheads"}</summary>
          <${TurnedRank} choice=${choice} onChange=${change} />
          <${Switch} label="The cards are on our foreheads" value=${forehead} onChange=${(/** @type {boolean} */ worn) => change({ forehead: worn })} />
        </details>
      </section>
      ${
        trump &&
        !choice.request.error &&
        html`
        <section class="paper odds-chart">
          <h2>Knowing only your card</h2>
          ${
            cells.data
              ? html`
                <${Panel} cells=${cells.data.cells} mine=${mine} />
                <p class="note">Bid 1 where it is green and bold. ${cells.data.caption}</p>
              `
              : html`<${Awaited} request=${cells}><p class="note">Working it out…</p><//>`
          }
        </section>
      `
      }
    </div>
    <${Prints} chart=${chart} />
    <div class="bottom-bar verdict" role="status">${verdict}</div>
  `;
}

/** With an argument, it is the pad that filled the form in. @param {{argument: string}} props */
export function Odds({ argument: padId }) {
  const request = useApi("/rules");
  return html`
    <${Page} title="One-card odds" wide>
      ${padId && html`<a class="button" href="#/pad/${padId}">Back to the score pad</a>`}
      ${request.data ? html`<${OddsQuestion} choices=${request.data} filledIn=${padId ? filledInByThePad() : {}} />` : html`<${Awaited} request=${request} />`}
    <//>
  `;
}
