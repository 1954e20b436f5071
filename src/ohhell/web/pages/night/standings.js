import { classes, html } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { percent, rounded } from "../shared/words/numbers.js";
import { say } from "../shared/words/say.js";

/** @param {number} count */
const matchpoints = (count) => rounded(count, Number.isInteger(count) ? 0 : 1);

/** @param {Api.NightView} night @param {Api.NightStanding} row */
export function progress(night, { place, played, missed }) {
  if (!place) return say("gave_up", "Gave up");
  if (night.phase === "playing" && played < night.cards.length)
    return say("round_number", "Round {number}", { number: played + 1 });
  return missed ? say("came_in_round", "Came in round {number}", { number: missed + 1 }) : "";
}

/** @param {{night: Api.NightView}} props */
export function Headline({ night }) {
  return html`<div role="status"><h2>${night.headline}</h2></div>`;
}

/** @param {{night: Api.NightView, rows?: Api.NightStanding[]}} props */
export function Standings({ night, rows = night.standings }) {
  /** @param {Api.NightStanding} row */
  const placed = ({ place, name }) =>
    place && night.counted
      ? say("place_and_name", "{place}. {name}", { place, name: isolated(name) })
      : isolated(name);
  return html`
    <table class="night-standings">
      <thead><tr>
        <th scope="col">${say("player", "Player")}</th>
        <th scope="col">${say("matchpoints_title", "Matchpoints")}</th>
        <th scope="col">${say("points_title", "Points")}</th>
      </tr></thead>
      <tbody>
        ${rows.map(
          (row) => html`
          <tr key=${row.member} class=${classes({ leads: row.place === 1 && night.counted, own: row.member === night.you })}>
            <th scope="row"><div class="night-entrant"><span>${placed(row)}</span> <small>${progress(night, row)}</small></div></th>
            <td><b>${matchpoints(row.matchpoints)}</b> <small>${row.share !== null && percent(row.share)}</small></td>
            <td>${rounded(row.points, 0)}</td>
          </tr>
        `,
        )}
      </tbody>
    </table>
  `;
}

/** @param {{night: Api.NightView}} props */
export function EveryRound({ night }) {
  return html`
    <p class="note">${say("printed_night_rounds", "In each round: the matchpoints, and in brackets the points.")}</p>
    <div class="scrolls" tabindex="0"><table class="figures night-rounds">
      <thead><tr>
        <th scope="col">${say("player", "Player")}</th>
        ${night.cards.slice(0, night.counted).map((_, at) => html`<th scope="col">${at + 1}</th>`)}
      </tr></thead>
      <tbody>
        ${night.standings.map(
          (row) => html`
          <tr>
            <th scope="row"><bdi>${row.name}</bdi></th>
            ${row.rounds.map((each) => html`<td>${matchpoints(each.matchpoints)} <small>(${rounded(each.points, 0)})</small></td>`)}
          </tr>
        `,
        )}
      </tbody>
    </table></div>
  `;
}
