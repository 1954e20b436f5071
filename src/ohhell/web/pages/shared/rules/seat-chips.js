// Where someone with real cards sits, for the odds and for the coach.
import { Chips } from "../ui/fields.js";
import { html } from "../ui/ui.js";
import { range } from "../values.js";
import { ordinal } from "../words/numbers.js";
import { say } from "../words/say.js";
import { mostSeats, tableSizes } from "./table-sizes.js";

/** @typedef {{players: number, seat: number}} Place */
/** @typedef {{place: Place, rules: Api.RulesJson, onChange: (place: Place) => void}} Props */

/** @param {Props} props */
export function PlayersChips({ place, rules, onChange }) {
  return html`
    <${Chips} label=${say("players_title", "Players")} value=${place.players} choices=${tableSizes(mostSeats(rules))}
      onChange=${(/** @type {number} */ players) => onChange({ players, seat: Math.min(place.seat, players - 1) })} />
  `;
}

/** @param {Props} props */
export function SeatChips({ place: { players, seat }, rules, onChange }) {
  return html`
    <${Chips} label=${rules.bidding === "at-once" ? say("you_play", "You play") : say("you_bid", "You bid")} value=${seat}
      choices=${range(players).map((at) => [at, ordinal(at + 1)])} onChange=${(/** @type {number} */ at) => onChange({ players, seat: at })} />
  `;
}
