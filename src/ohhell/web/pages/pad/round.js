import { SUITS } from "../shared/cards/card-names.js";
import { balance } from "../shared/scores/balance.js";
import { extrasOf, runWords, twistsOf } from "../shared/scores/extras.js";
import { classes, html, useEffect, useRef } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { signed } from "../shared/words/numbers.js";
import { cardCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";
import { currentRound, pointsOf, warningsOf } from "./arithmetic.js";

/** @typedef {{player: number, column: Column}} Spot */

/** @param {Api.PadView} pad @param {Api.PadRound} round */
function facts(pad, round) {
  const suit = SUITS[round.trump ?? ""];
  const trump =
    round.trump === null
      ? say("no_trump", "no trump")
      : suit && say("suit_are_trump", "{suit} are trump", { suit });
  const dealer =
    round.dealer !== null &&
    say("dealer_label", "{name} deals", { name: isolated(pad.players[round.dealer]) });
  return [cardCount(round.cards), dealer, trump, ...twistsOf(round)].filter(Boolean).join(" · ");
}

/**
 * One round, in bidding order. With `onPick`, each cell can be tapped to put it right.
 * @param {{pad: Api.PadView, sheet: Sheet, index: number, totals: number[], spot: Spot | null, onPick: ((spot: Spot) => void) | null}} props
 */
export function Round({ pad, sheet, index, totals, spot, onPick }) {
  const [round, line] = [pad.rounds[index], sheet.lines[index]];
  const isLatest = index >= currentRound(pad);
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
    const [name, number] = [pad.players[player], value ?? say("empty_cell", "empty")];
    const label =
      column === "bids"
        ? say("bid_cell", "{name}'s bid: {number}", { name, number })
        : say("tricks_cell", "{name}'s tricks: {number}", { name, number });
    return html`
      <button type="button" aria-label=${label} aria-pressed=${spot?.player === player && spot.column === column}
        onClick=${() => onPick({ player, column })}>${value}</button>
    `;
  }

  return html`
    <div class="round-facts"><p>${facts(pad, round)}</p><p class="balance ${bids.kind}">${bids.words}</p></div>
    <table ref=${table} class="pad-round">
      <thead><tr>${[say("player", "Player"), say("bid_heading", "Bid"), say("took", "Took"), say("total", "Total")].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>
        ${round.order.map((player) => {
          const points = pointsOf(pad, round, player);
          const made = round.bids[player] === round.tricks[player];
          const run = isLatest && runWords(sheet, player);
          const forRun = line?.cells[player]?.streak ?? 0;
          return html`
            <tr key=${player} class=${classes({ now: spot?.player === player })}>
              <th scope="row"><bdi class="two-lines">${pad.players[player]}</bdi>${run && html`<small class="run">${run}</small>`}</th>
              <td>${cell(player, "bids")}</td>
              <td>${cell(player, "tricks")}</td>
              <td>${points !== null && html`<small class=${made ? "made" : "missed"}>${signed(points + forRun)}</small>`} <b>${totals[player]}</b></td>
            </tr>
          `;
        })}
      </tbody>
    </table>
    ${line && extrasOf(sheet, line, pad.players).map((words) => html`<p class="note">${words}</p>`)}
    ${Object.values(warningsOf(round)).map((warning) => warning && html`<p class="note">${say("kept_as_written", "Kept as written: {warning}", { warning })}</p>`)}
  `;
}
