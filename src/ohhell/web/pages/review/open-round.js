// One round of a review, trick by trick, with every hand face up.

import { Card } from "../shared/cards/card.js";
import { trumpLabel } from "../shared/cards/card-names.js";
import { cardOf, toldApart } from "../shared/cards/jokers.js";
import { Stepper } from "../shared/ui/buttons.js";
import { classes, html } from "../shared/ui/ui.js";
import { signed } from "../shared/words/numbers.js";
import { cardCount } from "../shared/words/quantities.js";
import { labels, say } from "../shared/words/say.js";
import { BetterMove, MarkAndCost } from "./error.js";

/** 0 is the bidding, and then each trick has its number. @param {Api.PlacedMove} move */
export const pageOf = (move) => (move.phase === "playing" ? move.trick + 1 : 0);

/**
 * @param {{round: Api.OpenRound, names: string[], decisions: Api.Decision[], stoodIn: Api.PlacedMove[],
 *   page: number, setPage: (page: number) => void, tryAgain: (decision: Api.Decision) => Children}} props
 */
export function OpenRound({ round, names, decisions, stoodIn, page, setPage, tryAgain }) {
  const earlier = round.tricks.slice(0, Math.max(0, page - 1));
  const trick = page ? round.tricks[page - 1] : null;
  const played = earlier.flatMap(({ plays }) => plays);
  const seats = trick
    ? trick.plays.map(([seat]) => seat)
    : names.map((_, at) => (round.dealer + 1 + at) % names.length);
  /** @param {number} seat */
  function standing(seat) {
    const bid = round.bids[seat] ?? 0;
    if (!trick)
      return labels(
        say("seat_bid", "bid {bid}", { bid }),
        seat === round.dealer && say("dealer", "dealer"),
      );
    const taken = [...earlier, trick].filter(({ winner }) => winner === seat).length;
    return labels(
      say("taken_of_bid", "{taken} of {bid}", { taken, bid }),
      page === round.cards && signed(round.points[seat]),
      seat === trick.winner && say("takes_it", "takes it"),
    );
  }
  return html`
    <${Stepper} back=${{ label: say("back", "Back"), disabled: !page, onClick: () => setPage(page - 1) }}
      on=${{ label: say("next_trick", "Next trick"), disabled: page === round.cards, onClick: () => setPage(page + 1) }}>
      <p role="status"><b>${page ? say("trick_number_of_tricks", "Trick {number} of {tricks}", { number: page, tricks: round.cards }) : say("bids", "The bids")}</b><br />${labels(trumpLabel({ trump: round.trump }), cardCount(round.cards))}</p>
    <//>
    <ol class="open-hands">
      ${seats.map((seat, at) => {
        const gone = toldApart(played.filter(([by]) => by === seat).map(([, card]) => card));
        const hand = toldApart(round.hands[seat])
          .filter((copy) => !gone.includes(copy))
          .map(cardOf);
        const laid = hand.indexOf(trick?.plays[at][1] ?? "");
        const marked = decisions.filter((each) => each.seat === seat && pageOf(each) === page);
        const byStandIn = stoodIn.some((each) => each.seat === seat && pageOf(each) === page);
        return html`
          <li>
            <p><b><bdi>${names[seat]}</bdi></b> <span class="note">${standing(seat)}${byStandIn && ` ${say("by_stand_in", "(by a stand-in)")}`}</span></p>
            <div class="small-cards">
              ${hand.map(
                (card, place) => html`
                <span class=${classes({ laid: place === laid, kept: trick })}>
                  ${place === laid && html`<span class="unseen">${say("plays_card_mark", "plays")} </span>`}
                  <${Card} card=${card} small trump=${card[1] === round.trump} />
                </span>
              `,
              )}
            </div>
            ${marked.map((decision) => html`<div class="inset"><${MarkAndCost} decision=${decision} /><${BetterMove} decision=${decision} />${tryAgain(decision)}</div>`)}
          </li>
        `;
      })}
    </ol>
  `;
}
