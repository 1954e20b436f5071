import { classes, html } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { tally } from "./arithmetic.js";

/**
 * A round of one card needs only who bid 1, and who took it.
 * @param {{pad: Api.PadView, round: Api.PadRound, column: Column, disabled: boolean, total: Children, onValues: (values: [player: number, value: number][]) => void}} props
 */
export function OneCard({ pad, round, column, disabled, total, onValues }) {
  const isBidding = column === "bids";
  const question = isBidding
    ? say("who_bid_one", "Who bid 1?")
    : say("who_took_it", "Who took it?");
  /** @param {number} player */
  function tap(player) {
    if (isBidding) onValues([[player, round.bids[player] === 1 ? 0 : 1]]);
    else onValues(round.order.map((each) => [each, Number(each === player)]));
  }
  const zeros = () => onValues(tally(round, "bids").empty.map((player) => [player, 0]));
  return html`
    <p role="status">${question}</p>
    ${total}
    <div class="chips names" role="group" aria-label=${question}>
      ${round.order.map(
        (player) => html`
        <button type="button" data-number disabled=${disabled} aria-pressed=${isBidding ? round.bids[player] === 1 : undefined} onClick=${() => tap(player)}><bdi class="two-lines">${pad.players[player]}</bdi></button>
      `,
      )}
    </div>
    <button type="button" class=${classes({ primary: true, whole: true, spent: !isBidding })} disabled=${disabled} onClick=${zeros}>${round.bids.includes(1) ? say("rest_bid_zero", "The rest bid 0") : say("all_bid_zero", "Nobody: all bid 0")}</button>
  `;
}
