import { mostSeats, tableSizes } from "../shared/rules/table-sizes.js";
import { Chips } from "../shared/ui/fields.js";
import { html } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { ordinal } from "../shared/words/numbers.js";
import { say } from "../shared/words/say.js";

/** @typedef {import("./question.js").OddsForm} OddsForm */
/** @typedef {{form: OddsForm, onChange: (changes: Partial<OddsForm>) => void}} Props */

/** @param {Props & {rules: Api.RulesJson}} props */
export function PlayersChips({ form, rules, onChange }) {
  return html`
    <${Chips} label=${say("players_title", "Players")} value=${form.players} choices=${tableSizes(mostSeats(rules))}
      onChange=${(/** @type {number} */ players) => onChange({ players, seat: Math.min(form.seat, players - 1) })} />
  `;
}

/** @param {Props & {sealed: boolean}} props */
export function SeatChips({ form, sealed, onChange }) {
  return html`
    <${Chips} label=${sealed ? say("you_play", "You play") : say("you_bid", "You bid")} value=${form.seat}
      choices=${range(form.players).map((at) => [at, ordinal(at + 1)])} onChange=${(/** @type {number} */ seat) => onChange({ seat })} />
  `;
}
