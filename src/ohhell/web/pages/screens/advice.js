import { AdviceList, Thinking } from "../coach/advice.js";
import { api, useApi } from "../lib/api.js";
import { recall } from "../lib/settings.js";
import { html, range, typed, useAction, useEffect, useRef, useState } from "../lib/ui.js";
import { cardName } from "../lib/words.js";
import { Card } from "../parts/card.js";
import { RANKS, rankFace, suitChoices } from "../parts/card-picker.js";
import { Chips, Field, Select } from "../parts/fields.js";
import { Page, Problem } from "../parts/page.js";
import { RulesMenu } from "../parts/rules-editor.js";
import { ordinal } from "../stats/figures.js";

const BLANK = {
  rules: /** @type {Keys | null} */ (null),
  players: 4,
  hand: /** @type {string[]} */ ([]),
  suit: "S",
  trump: "S",
  turnedRank: "",
  seat: 0,
  bids: /** @type {Record<number, number>} */ ({}),
  scores: "",
  toCome: "",
};

/** @param {string} text */
const numbers = (text) => text.match(/-?\d+/g)?.map(Number) ?? null;

/** For someone holding real cards, who is about to bid. */
export function AskForAdvice() {
  const { data: choices, error: unreachable } = useApi("/rules");
  const [form, setForm] = useState({ ...BLANK, rules: recall("rules", null) });
  const [advice, setAdvice] = useState(/** @type {Advice | "thinking" | null} */ (null));
  const { run, error } = useAction();
  const answer = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => answer.current?.scrollIntoView({ block: "nearest" }), [advice]);
  if (!choices) return html`<${Page} title="What to bid?"><${Problem} text=${unreachable} /><//>`;

  /** @param {Partial<typeof BLANK>} changes */
  function change(changes) {
    setForm({ ...form, ...changes });
    setAdvice(null);
  }
  /** @param {string} card */
  const toggle = (card) =>
    change({
      hand: form.hand.includes(card)
        ? form.hand.filter((each) => each !== card)
        : [...form.hand, card],
    });
  const rules = { ...choices.presets[0].rules, ...form.rules };
  const heard = range(rules.bidding === "at-once" ? 0 : form.seat);
  const ask = run(async () => {
    const question = {
      rules,
      players: form.players,
      hand: form.hand,
      trump: form.trump,
      turned: form.turnedRank && form.trump !== "none" ? form.turnedRank + form.trump : null,
      seat: form.seat,
      bids: heard.map((at) => form.bids[at] ?? 0),
      scores: numbers(form.scores),
      to_come: numbers(form.toCome),
    };
    setAdvice("thinking");
    await api("/advice", question).then(setAdvice, (failure) => {
      setAdvice(null);
      throw failure;
    });
  });
  return html`
    <${Page} title="What to bid?" wide>
      <div class="columns">
        <section class="paper" aria-label="Your question">
          <${Chips} label="Your cards: pick a suit" value=${form.suit} choices=${suitChoices()} onChange=${(/** @type {string} */ suit) => setForm({ ...form, suit })} />
          <div class="chips" role="group" aria-label="Your cards of that suit">
            ${RANKS.map(
              (rank) => html`
              <button type="button" aria-label=${cardName(rank + form.suit)} aria-pressed=${form.hand.includes(rank + form.suit)}
                onClick=${() => toggle(rank + form.suit)}>${rankFace(rank)}</button>
            `,
            )}
          </div>
          <div class="small-cards">${form.hand.map((card) => html`<${Card} card=${card} small trump=${card[1] === form.trump} />`)}</div>
          <${Chips} label="Trump" value=${form.trump} choices=${[...suitChoices(), ["none", "None"]]} onChange=${(/** @type {string} */ trump) => change({ trump })} />
          <${Chips} label="Players" value=${form.players} choices=${range(9).map((at) => [at + 2, at + 2])}
            onChange=${(/** @type {number} */ players) => change({ players, seat: Math.min(form.seat, players - 1) })} />
          <${Chips} label="You bid" value=${form.seat} choices=${range(form.players).map((at) => [at, ordinal(at + 1)])} onChange=${(/** @type {number} */ seat) => change({ seat })} />
          ${heard.map(
            (at) => html`
            <${Chips} label="The ${ordinal(at + 1)} bid" value=${form.bids[at] ?? 0} choices=${range(form.hand.length + 1).map((bid) => [bid, bid])}
              onChange=${(/** @type {number} */ bid) => change({ bids: { ...form.bids, [at]: bid } })} />
          `,
          )}
          <${RulesMenu} choices=${choices} rules=${rules} onChange=${(/** @type {Keys} */ picked) => change({ rules: picked })} />
          <details>
            <summary>The turned card and the scores</summary>
            <${Select} label="The trump that is turned up" value=${form.turnedRank} choices=${[["", "None"], ...RANKS.map((rank) => [rank, rankFace(rank)])]}
              onChange=${(/** @type {string} */ turnedRank) => change({ turnedRank })} />
            <${Field} label="The totals, in bidding order"><input value=${form.scores} placeholder="100, 105, 80, 92" onInput=${typed((scores) => change({ scores }))} /><//>
            <${Field} label="The cards in each round after this one"><input value=${form.toCome} placeholder="2, 1" onInput=${typed((toCome) => change({ toCome }))} /><//>
          </details>
        </section>
        ${advice && html`<section ref=${answer} class="paper" aria-label="The advice">${advice === "thinking" ? html`<${Thinking} />` : html`<${AdviceList} advice=${advice} />`}</section>`}
      </div>
      <div class="bottom-bar">
        <${Problem} text=${error} />
        <button type="button" class="quiet" onClick=${() => change({ hand: [], bids: {}, turnedRank: "" })}>New hand</button>
        <p></p>
        <button type="button" class="primary" disabled=${!form.hand.length} onClick=${ask}>Ask the coach</button>
      </div>
    <//>
  `;
}
