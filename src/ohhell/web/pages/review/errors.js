// One player's errors, worst first. The list opens on the reader's own.

import { ownNames } from "../shared/settings/settings.js";
import { ShowAll } from "../shared/ui/buttons.js";
import { Select } from "../shared/ui/fields.js";
import { html, useEffect } from "../shared/ui/ui.js";
import { bdi, isolated, nameKey } from "../shared/words/names.js";
import { labels, say, sayRich } from "../shared/words/say.js";
import { BetterMove, MarkAndCost, Scene } from "./error.js";

/**
 * @typedef {{key: string, error: Api.ErrorView, decision: Api.Decision, names: string[]}} Found `names` go by seat.
 * @typedef {{player: number, opened: string | null, allHands: boolean, allErrors: boolean}} Reading
 *   With `opened` null, the worst is open.
 */

const EVERYONE = -1;
const SHOWN_AT_FIRST = 5;

/** @param {{round: number, step: number}} move */
export const keyOf = ({ round, step }) => `${round}.${step}`;

/**
 * Who is reading: whoever held a seat on this device, or else goes by its name. Several may have shared it.
 * @param {Api.ReviewedPlayer[]} players @param {number[]} seated
 */
export function readersOf(players, seated) {
  const { name, formerly } = ownNames();
  // A former name may be another person's by now, so it counts only with a seat.
  const [named] = (seated.length ? [name, ...formerly] : [name])
    .map((own) => players.findIndex((each) => !each.bot && nameKey(each.name) === nameKey(own)))
    .filter((player) => player >= 0 && (!seated.length || seated.includes(player)));
  const all = [...new Set([named, ...seated])].filter((player) => player !== undefined);
  return { first: all[0] ?? EVERYONE, only: all.length === 1 ? all[0] : null };
}

/** @param {Api.Decision} decision */
function whereWords({ round, phase, trick }) {
  if (phase === "bidding") return say("round_and_bidding", "Round {round}, the bid", { round });
  if (phase === "naming") return say("round_and_naming", "Round {round}, naming trump", { round });
  return say("round_and_trick", "Round {round}, trick {trick}", { round, trick: trick + 1 });
}

/** @param {string | undefined} name @param {boolean} isOwn */
function headingFor(name, isOwn) {
  if (name === undefined) return say("everyones_errors", "Everyone's errors");
  return isOwn
    ? say("your_errors", "Your errors")
    : sayRich("errors_of_name", "{name}'s errors", { name: bdi(name) });
}

/** @param {string | undefined} name @param {boolean} isOwn */
function noErrorWords(name, isOwn) {
  if (name === undefined) return say("no_errors_at_all", "The coach found no error in this game.");
  return isOwn
    ? say("no_errors_by_you", "The coach found no error of yours. Well played!")
    : say("no_errors_by_name", "The coach found no error by {name}.", { name: isolated(name) });
}

/**
 * @param {{found: Found[], players: Api.ReviewedPlayer[], reader: number | null, reading: Reading,
 *   change: (changes: Partial<Reading>) => void, tryAgain: (decision: Api.Decision) => Children}} props
 */
export function Errors({ found, players, reader, reading, change, tryAgain }) {
  const { player, allHands, allErrors } = reading;
  const listed = found.filter(({ decision }) => [EVERYONE, decision.player].includes(player));
  const opened = reading.opened ?? listed[0]?.key;
  const shown = listed.filter(({ key }, at) => allErrors || at < SHOWN_AT_FIRST || key === opened);
  const [name, isOwn] = [players[player]?.name, player === reader];
  // Closing the one above may have pulled it off the screen.
  useEffect(() => {
    if (reading.opened)
      document.querySelector(".errors > li:has(.inset)")?.scrollIntoView({ block: "nearest" });
  }, [reading.opened]);
  /** @param {Found} each */
  const row = ({ key, error, decision, names }) => html`
    <li key=${key}>
      <button type="button" aria-expanded=${key === opened} onClick=${() => change({ opened: key === opened ? "" : key })}>
        <${MarkAndCost} decision=${decision} />
        <span>${error.theme.title}</span>
        <span class="note">${labels(player === EVERYONE && isolated(names[decision.seat]), whereWords(decision))}</span>
      </button>
      ${
        key === opened &&
        html`
        <div class="inset">
          <${BetterMove} decision=${decision} />
          <${Scene} error=${error} decision=${decision} names=${names} allHands=${allHands} />
          <div class="buttons">
            <button type="button" onClick=${() => change({ allHands: !allHands })}>${allHands ? say("hide_other_hands", "Hide the other hands") : say("show_all_hands", "Show all hands")}</button>
            ${tryAgain(decision)}
          </div>
        </div>
      `
      }
    </li>
  `;
  return html`
    <div class="errors-top">
      <h2>${headingFor(name, isOwn)}</h2>
      <${Select} label=${say("whose_errors", "Whose errors")} value=${player}
        onChange=${(/** @type {number} */ chosen) => change({ player: chosen, opened: null })}
        choices=${[...players.map((each, at) => [at, each.name]), [EVERYONE, say("everyone", "Everyone")]]} />
    </div>
    ${!listed.length && html`<p>${noErrorWords(name, isOwn && !players[player].stand_in_moves)}</p>`}
    <ol class="errors">${shown.map(row)}</ol>
    <${ShowAll} shown=${shown.length} total=${listed.length} onClick=${() => change({ allErrors: true })} />
  `;
}
