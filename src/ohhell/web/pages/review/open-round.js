// One round of a review, trick by trick, with every hand face up.

import { moveWords } from "../shared/advice/advice.js";
import { Card } from "../shared/cards/card.js";
import { SUITS } from "../shared/cards/card-names.js";
import { classes, html } from "../shared/ui/ui.js";
import { rounded, signed } from "../shared/words/numbers.js";
import { capital, count } from "../shared/words/phrases.js";

/** @type {Record<string, string>} */
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** 0 is the bidding, and then each trick has its number. @param {Decision} decision */
export const pageOf = (decision) => (decision.phase === "playing" ? decision.trick + 1 : 0);

/** @param {{id: string, decision: Decision}} props */
function Verdict({ id, decision }) {
  const mark = decision.mark ?? "";
  return html`
    <div class="inset">
      <p><b class="mark ${mark}">${SIGNS[mark]} ${capital(mark)}</b>: it cost ${rounded(decision.cost, 1)} points. Better was ${moveWords(decision.better)}.</p>
      <p>${decision.reason}</p>
      <a class="button" href="#/again/${id}.${decision.round}.${decision.step}">Try again</a>
    </div>
  `;
}

/**
 * @param {{id: string, round: Keys, names: string[], decisions: Decision[], stoodIn: Decision[],
 *   page: number, setPage: (page: number) => void}} props
 */
export function OpenRound({ id, round, names, decisions, stoodIn, page, setPage }) {
  /** @type {{plays: Play[], winner: number}[]} */
  const earlier = round.tricks.slice(0, Math.max(0, page - 1));
  const trick = page ? round.tricks[page - 1] : null;
  const gone = earlier.flatMap(({ plays }) => plays.map(([, card]) => card));
  /** @type {number[]} */
  const seats = trick
    ? trick.plays.map((/** @type {Play} */ [seat]) => seat)
    : names.map((_, at) => (round.dealer + 1 + at) % names.length);
  /** @param {number} seat */
  function standing(seat) {
    if (!trick) return `bid ${round.bids[seat]}${seat === round.dealer ? ", dealer" : ""}`;
    const taken = [...earlier, trick].filter(({ winner }) => winner === seat).length;
    const score = page === round.cards ? `, ${signed(round.points[seat])}` : "";
    return `${taken} of ${round.bids[seat]}${score}${seat === trick.winner ? ", takes it" : ""}`;
  }
  return html`
    <div class="stepper">
      <button type="button" aria-label="Back" data-twice disabled=${!page} onClick=${() => setPage(page - 1)}>‹</button>
      <p role="status"><b>${page ? `Trick ${page} of ${round.cards}` : "The bids"}</b><br />${round.trump ? `Trump is ${SUITS[round.trump]}` : "No trump"}, ${count(round.cards, "card")}</p>
      <button type="button" aria-label="Next trick" data-twice disabled=${page === round.cards} onClick=${() => setPage(page + 1)}>›</button>
    </div>
    <ol class="open-hands">
      ${seats.map((seat, at) => {
        /** @type {string[]} */
        const hand = round.hands[seat].filter((/** @type {string} */ card) => !gone.includes(card));
        const marked = decisions.filter(
          (each) => each.seat === seat && each.mark && pageOf(each) === page,
        );
        const byStandIn = stoodIn.some((each) => each.seat === seat && pageOf(each) === page);
        return html`
          <li>
            <p><b><bdi>${names[seat]}</bdi></b> <span class="note">${standing(seat)}${byStandIn && " (by a stand-in)"}</span></p>
            <div class="small-cards">
              ${hand.map(
                (card) => html`
                <span class=${classes({ laid: card === trick?.plays[at][1], kept: trick })}>
                  ${card === trick?.plays[at][1] && html`<span class="unseen">plays </span>`}
                  <${Card} card=${card} small trump=${card[1] === round.trump} />
                </span>
              `,
              )}
            </div>
            ${marked.map((decision) => html`<${Verdict} id=${id} decision=${decision} />`)}
          </li>
        `;
      })}
    </ol>
  `;
}
