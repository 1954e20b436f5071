import { SUITS } from "../shared/cards/card-names.js";
import { balance } from "../shared/scores/balance.js";
import { classes, html, useEffect, useRef } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { signed } from "../shared/words/numbers.js";
import { count } from "../shared/words/phrases.js";
import { pointsOf, warningsOf } from "./arithmetic.js";

/** @typedef {{player: number, column: Column}} Spot */

/** @param {PadView} pad @param {PadRound} round */
function facts(pad, round) {
  const trump =
    round.trump === null ? "no trump" : SUITS[round.trump] && `${SUITS[round.trump]} are trump`;
  const dealer = round.dealer !== null && `${isolated(pad.players[round.dealer])} deals`;
  return [count(round.cards, "card"), dealer, trump].filter(Boolean).join(" · ");
}

/**
 * One round, in bidding order. With `onPick`, each cell can be tapped to put it right.
 * @param {{pad: PadView, round: PadRound, totals: number[], spot: Spot | null, onPick: ((spot: Spot) => void) | null}} props
 */
export function Round({ pad, round, totals, spot, onPick }) {
  const table = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    table.current?.querySelector(".now")?.scrollIntoView({ block: "nearest" });
  }, [spot?.player, spot?.column]);
  const bids = balance(
    round.order.map((player) => round.bids[player]),
    round.cards,
  );

  /** @param {number} player @param {Column} column */
  function cell(player, column) {
    const value = round[column][player];
    if (!onPick) return value;
    const label = `${pad.players[player]}'s ${column === "bids" ? "bid" : "tricks"}: ${value ?? "empty"}`;
    return html`
      <button type="button" aria-label=${label} aria-pressed=${spot?.player === player && spot.column === column}
        onClick=${() => onPick({ player, column })}>${value}</button>
    `;
  }

  return html`
    <div class="round-facts"><p>${facts(pad, round)}</p><p class="balance ${bids.kind}">${bids.words}</p></div>
    <table ref=${table} class="pad-round">
      <thead><tr>${["Player", "Bid", "Took", "Total"].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>
        ${round.order.map((player) => {
          const points = pointsOf(pad, round, player);
          const made = round.bids[player] === round.tricks[player];
          return html`
            <tr key=${player} class=${classes({ now: spot?.player === player })}>
              <th scope="row"><bdi>${pad.players[player]}</bdi></th>
              <td>${cell(player, "bids")}</td>
              <td>${cell(player, "tricks")}</td>
              <td>${points !== null && html`<small class=${made ? "made" : "missed"}>${signed(points)}</small>`} <b>${totals[player]}</b></td>
            </tr>
          `;
        })}
      </tbody>
    </table>
    ${Object.values(warningsOf(round)).map((warning) => warning && html`<p class="note">Kept as written: ${warning}</p>`)}
  `;
}
