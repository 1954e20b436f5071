import { CardPicker } from "../shared/cards/card-picker.js";
import { JOKERS, jokersIn } from "../shared/cards/jokers.js";
import { TrumpChips, TurnedRank, useTrump } from "../shared/cards/trump-choice.js";
import { RulesMenu } from "../shared/rules/rules-menu.js";
import { PlayersChips, SeatChips } from "../shared/rules/seat-chips.js";
import { useApi } from "../shared/server/api.js";
import { Chips, Field, Switch } from "../shared/ui/fields.js";
import { Awaited } from "../shared/ui/page.js";
import { html } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { ordinal } from "../shared/words/numbers.js";
import { capitalised, say, sentences } from "../shared/words/say.js";
import { Panel } from "./chart-panel.js";
import { Prints } from "./prints.js";
import { question, useOddsForm } from "./question.js";

/** @typedef {import("./question.js").OddsForm} OddsForm */

/** @param {{odds: Api.OddsAnswer, withoutBids: boolean}} props */
function Verdict({ odds, withoutBids }) {
  const words = sentences(
    capitalised(odds.reason),
    ...odds.notes,
    withoutBids && say("earlier_bids_may_change_this", "The earlier bids may change this."),
  );
  return html`<b>${say("make_bid", "Bid {bid}", { bid: odds.bid })}</b><p>${words}</p>`;
}

/** @param {{choices: Api.RuleChoices, filledIn: Partial<OddsForm>}} props */
export function OneCard({ choices, filledIn }) {
  const { form, change, rules, changeRules } = useOddsForm(choices, filledIn);
  /** @param {"sees" | "bids" | "scores"} key @param {number} at @param {unknown} value */
  const changeAt = (key, at, value) => change({ [key]: { ...form[key], [at]: value } });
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
  const asked = { ...chart, ...facts, trump, bid_apart: true };
  const odds = useApi(choice.request.data && facts ? "/odds" : null, asked);

  const seats = range(form.players);
  // Where the highest bidder leads, a bid of 1 takes the lead unless someone has made it first.
  const leader =
    cells.data?.leader ?? (facts?.bids?.includes(1) ? facts.bids.indexOf(1) : form.seat);
  const mine = {
    players: form.players,
    rank: forehead ? "" : form.card in JOKERS ? form.card : form.card[0],
    trump:
      form.card && !forehead && (trump !== "?" || form.card in JOKERS)
        ? form.card[1] === trump
        : trump !== "none",
    lead: form.seat === leader,
  };
  let verdict = html`<${Awaited} request=${choice.request.data ? odds : choice.request}><p>${say("one_moment", "One moment…")}</p><//>`;
  if (lacks && !choice.request.error) verdict = html`<p>${lacks}</p>`;
  else if (odds.data)
    verdict = html`<${Verdict} odds=${odds.data} withoutBids=${!sealed && !facts?.bids} />`;
  return html`
    <div class="columns">
      <section class="paper" aria-label=${say("your_question", "Your question")}>
        ${
          forehead
            ? seats
                .filter((at) => at !== form.seat)
                .map(
                  (at) => html`
                  <${CardPicker} jokers=${jokersIn(rules)} key=${at} label=${say("nth_players_card", "The {nth} player's card", { nth: ordinal(at + 1) })} value=${form.sees[at]}
                    onChange=${(/** @type {string} */ card) => changeAt("sees", at, card)} />
                `,
                )
            : html`<${CardPicker} jokers=${jokersIn(rules)} label=${say("your_card", "Your card")} value=${form.card} onChange=${(/** @type {string} */ card) => change({ card })} />`
        }
        <${TrumpChips} choice=${choice} onChange=${change} />
        <${PlayersChips} place=${form} rules=${rules} onChange=${change} />
        <${SeatChips} place=${form} rules=${rules} onChange=${change} />
        ${
          !sealed &&
          form.seat > 0 &&
          html`
          <div class="pairs">
            ${range(form.seat).map(
              (at) => html`
              <${Chips} label=${say("nth_bid_label", "The {nth} bid", { nth: ordinal(at + 1) })} value=${form.bids[at]} choices=${[[0, 0], [1, 1]]}
                onChange=${(/** @type {number} */ bid) => changeAt("bids", at, bid === form.bids[at] ? undefined : bid)} />
            `,
            )}
          </div>
        `
        }
        <${RulesMenu} choices=${choices} rules=${rules} onChange=${changeRules} />
        <details>
          <summary>${say("scores_to_play_for_win", "The scores, to play for the win")}</summary>
          <p class="note">${say("only_for_last_round_of_game", "Only for the last round of a game.")}</p>
          <div class="pairs">
            ${seats.map(
              (at) => html`
              <${Field} label=${at === form.seat ? say("your_total_title", "Your total") : say("nth_players_total_label", "{nth} player's", { nth: ordinal(at + 1) })}>
                <input type="number" value=${form.scores[at] ?? ""}
                  onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: field }) => changeAt("scores", at, field.validity.badInput ? null : field.value)} />
              <//>
            `,
            )}
          </div>
        </details>
        <details>
          <summary>${choice.mayBeTurned ? say("turned_card_and_foreheads", "The turned card, and foreheads") : say("foreheads", "Foreheads")}</summary>
          <${TurnedRank} choice=${choice} onChange=${change} />
          <${Switch} label=${say("cards_are_on_our_foreheads", "The cards are on our foreheads")} value=${forehead} onChange=${(/** @type {boolean} */ worn) => change({ forehead: worn })} />
        </details>
      </section>
      ${
        trump &&
        !choice.request.error &&
        html`
        <section class="paper odds-chart">
          <h2>${say("knowing_only_your_card", "Knowing only your card")}</h2>
          ${
            cells.data
              ? html`
                <${Panel} cells=${cells.data.cells} mine=${mine} />
                <p class="note">${say("odds_chart_key", "Bid 1 where it is green and bold.")} ${cells.data.caption}</p>
              `
              : html`<${Awaited} request=${cells}><p class="note">${say("working_it_out", "Working it out…")}</p><//>`
          }
        </section>
      `
      }
    </div>
    <${Prints} chart=${chart} />
    <div class="bottom-bar verdict" role="status">${verdict}</div>
  `;
}
