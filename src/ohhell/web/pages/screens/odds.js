import { useApi } from "../lib/api.js";
import { recall } from "../lib/settings.js";
import { html, range, typed, useState } from "../lib/ui.js";
import { Panel } from "../odds/panel.js";
import { Prints } from "../odds/prints.js";
import { CardPicker, RANKS, rankFace, suitChoices } from "../parts/card-picker.js";
import { Chips, Field, Select, Switch } from "../parts/fields.js";
import { Page, Problem } from "../parts/page.js";
import { RulesMenu } from "../parts/rules-editor.js";

const PLACES = ["1st", "2nd", "3rd", ...range(7).map((at) => `${at + 4}th`)];

const BLANK = {
  rules: /** @type {Keys | null} */ (null),
  players: 4,
  seat: 0,
  card: "",
  forehead: false,
  sees: /** @type {Record<number, string>} */ ({}),
  trump: "",
  turnedRank: "",
  bids: /** @type {Record<number, number>} */ ({}),
  scores: /** @type {Record<number, string>} */ ({}),
};

/** The question for the server, once the form holds enough of one. @param {typeof BLANK} form @param {Keys} chart @param {boolean} sealed */
function question(form, chart, sealed) {
  const seats = range(form.players);
  const sees = seats.filter((at) => at !== form.seat).map((at) => form.sees[at]);
  const bids = range(form.seat).map((at) => form.bids[at]);
  const scores = seats.map((at) => form.scores[at]);
  if (form.forehead ? !sees.every(Boolean) : !form.card) return null;
  return {
    ...chart,
    ...(form.forehead ? { sees } : { card: form.card }),
    seat: form.seat,
    bids: sealed || bids.some((bid) => bid === undefined) ? null : bids,
    scores: scores.every(Boolean) ? scores.map(Number) : null,
  };
}

/** With an argument, it is the pad that filled the form in. @param {{argument: string}} props */
export function Odds({ argument: padId }) {
  const { data: choices, error: unreachable } = useApi("/rules");
  const [form, setForm] = useState(
    /** @type {typeof BLANK} */ ({
      ...BLANK,
      rules: recall("rules", null),
      ...(padId ? recall("odds", {}) : {}),
    }),
  );
  /** @param {Partial<typeof BLANK>} changes */
  const change = (changes) => setForm({ ...form, ...changes });
  /** @param {"sees" | "bids" | "scores"} key @param {number} at */
  const changeAt = (key, at) => (/** @type {unknown} */ value) =>
    change({ [key]: { ...form[key], [at]: value } });
  const rules = form.rules ?? choices?.presets[0].rules;
  const chart = {
    rules: form.trump ? { ...rules, trump: form.trump } : rules,
    players: form.players,
    turned:
      form.turnedRank && form.trump && form.trump !== "none" ? form.turnedRank + form.trump : null,
  };
  const { data: round, error: unplayable } = useApi(rules ? "/odds/cells" : null, chart);
  const asked = round && question(form, chart, round.sealed);
  const { data: odds, error } = useApi(asked && "/odds", asked);
  if (!choices) return html`<${Page} title="One-card odds"><${Problem} text=${unreachable} /><//>`;

  const seats = range(form.players);
  const trump = form.trump || (round?.trump ?? "none");
  const mine = {
    players: form.players,
    rank: form.forehead ? "" : form.card[0],
    trump: form.card ? form.card[1] === trump : trump !== "none",
    lead: form.seat === (round?.leader ?? form.seat),
  };
  const answer = asked && odds;
  return html`
    <${Page} title="One-card odds" wide>
      ${padId && html`<a class="button" href="#/pad/${padId}">Back to the score pad</a>`}
      <div class="columns">
        <section class="paper" aria-label="Your question">
          ${
            form.forehead
              ? seats
                  .filter((at) => at !== form.seat)
                  .map(
                    (at) =>
                      html`<${CardPicker} key=${at} label="The ${PLACES[at]} player's card" onChange=${changeAt("sees", at)} />`,
                  )
              : html`<${CardPicker} label="Your card" onChange=${(/** @type {string} */ card) => change({ card })} />`
          }
          <${Chips} label="Trump" value=${trump} choices=${[...suitChoices(), ["none", "None"]]}
            onChange=${(/** @type {string} */ suit) => change({ trump: suit })} />
          <${Chips} label="Players" value=${form.players} choices=${range(9).map((at) => [at + 2, at + 2])}
            onChange=${(/** @type {number} */ players) => change({ players, seat: Math.min(form.seat, players - 1) })} />
          <${Chips} label=${round?.sealed ? "You play" : "You bid"} value=${form.seat} choices=${seats.map((at) => [at, PLACES[at]])}
            onChange=${(/** @type {number} */ seat) => change({ seat })} />
          ${
            !round?.sealed &&
            form.seat > 0 &&
            html`
            <div class="pairs">
              ${range(form.seat).map(
                (at) => html`
                <${Chips} label="The ${PLACES[at]} bid" value=${form.bids[at]} choices=${[[0, 0], [1, 1]]} onChange=${changeAt("bids", at)} />
              `,
              )}
            </div>
          `
          }
          <${RulesMenu} choices=${choices} rules=${rules} onChange=${(/** @type {Keys} */ picked) => change({ rules: picked, trump: "", turnedRank: "" })} />
          <details>
            <summary>The scores, to play for the win</summary>
            <div class="pairs">
              ${seats.map(
                (at) => html`
                <${Field} label=${at === form.seat ? "Your total" : `${PLACES[at]} player's`}>
                  <input type="number" value=${form.scores[at] ?? ""} onInput=${typed(changeAt("scores", at))} />
                <//>
              `,
              )}
            </div>
          </details>
          <details>
            <summary>The turned card, and foreheads</summary>
            <${Select} label="The trump that is turned up" value=${form.turnedRank}
              choices=${[["", "None"], ...RANKS.map((rank) => [rank, rankFace(rank)])]}
              onChange=${(/** @type {string} */ turnedRank) => change({ turnedRank, trump })} />
            <${Switch} label="The cards are on our foreheads" value=${form.forehead}
              onChange=${(/** @type {boolean} */ forehead) => change({ forehead, card: "", sees: {} })} />
          </details>
        </section>
        ${
          round &&
          html`
          <section class="paper">
            <h2>Knowing only your card</h2>
            <${Panel} cells=${round.cells} mine=${mine} />
            <p class="note">Bid 1 where it is green and bold. ${round.caption}</p>
          </section>
        `
        }
      </div>
      <${Prints} chart=${chart} />
      <div class="bottom-bar verdict" role="status">
        <${Problem} text=${unplayable || (asked && error)} />
        ${
          answer &&
          html`
          <b>Bid ${answer.bid}</b>
          <p>${answer.reason.replace(/^Bid \d: (.)/, (/** @type {string} */ _, /** @type {string} */ first) => first.toUpperCase())} ${answer.notes.join(" ")}</p>
        `
        }
        ${!asked && !unplayable && html`<p>Tap ${form.forehead ? "the cards that you see" : "your card's suit and rank"}.</p>`}
      </div>
    <//>
  `;
}
