import { html } from "../shared/ui/ui.js";
import { movedUp } from "../shared/values.js";
import { say } from "../shared/words/say.js";

/**
 * Players in the order of play, each of whom can swap with the one before or leave.
 * @template Player
 * @param {{seated: Player[], nameOf: (player: Player) => string, leave: string, sign?: string, onChange: (seated: Player[]) => void}} props
 */
export function Seats({ seated, nameOf, leave, sign = leave, onChange }) {
  return html`
    <ol class="people">
      ${seated.map(
        (player, at) => html`
        <li key=${player}>
          <bdi>${nameOf(player)}</bdi>
          <button type="button" aria-label=${say("move_name_up", "Move {name} up", { name: nameOf(player) })} disabled=${at === 0}
            onClick=${() => onChange(movedUp(seated, at))}>↑</button>
          <button type="button" aria-label="${leave}: ${nameOf(player)}" onClick=${() => onChange(seated.filter((each) => each !== player))}>${sign}</button>
        </li>
      `,
      )}
    </ol>
  `;
}
