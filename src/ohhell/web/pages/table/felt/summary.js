import { Face } from "../../shared/faces/face.js";
import { extrasOf } from "../../shared/scores/extras.js";
import { html } from "../../shared/ui/ui.js";
import { range } from "../../shared/values.js";
import { signed } from "../../shared/words/numbers.js";
import { say, sayCount, sayRich, sayRichCount } from "../../shared/words/say.js";
import { nameAt } from "../game/narration.js";

/** More would not fit, and the score sheet has them all. */
const MOST_EXTRAS = 3;

/** Level totals share a place. @param {number[]} totals */
const placesOf = (totals) => totals.map((own) => totals.filter((each) => each > own).length);

/** @param {number[]} totals */
const highestFirst = (totals) => range(totals.length).sort((a, b) => totals[b] - totals[a]);

/** @param {{risen: number}} props */
function Movement({ risen }) {
  const count = Math.abs(risen);
  if (!count) return html`<span class="movement"></span>`;
  const words =
    risen > 0
      ? sayCount("places_up", "up {count} place", "up {count} places", { count })
      : sayCount("places_down", "down {count} place", "down {count} places", { count });
  return html`<span class="movement ${risen > 0 ? "rose" : "fell"}" role="img" aria-label=${words}>${count}</span>`;
}

/** The standings after a round. Each row slides in from where it stood. @param {{frame: Frame, round: Api.RoundView, people: Api.Person[], quip?: Api.Quip}} props */
export function Summary({ frame, round, people, quip }) {
  const { sheet, players } = frame.view;
  const line = sheet.lines[sheet.lines.length - 1];
  const points = round.players.map(
    (player, seat) => (round.points?.[seat] ?? 0) + (line.cells[player]?.streak ?? 0),
  );
  const extras = extrasOf(sheet, line, players);
  const totals = round.players.map((player) => sheet.totals[player]);
  const before = totals.map((total, seat) => total - points[seat]);
  const [places, placesBefore, rowsBefore] = [
    placesOf(totals),
    placesOf(before),
    highestFirst(before),
  ];
  return html`
    <div class="summary paper">
      <div class="summary-top">
        <h2>${say("after_round", "After round {number}", { number: round.number })}</h2>
        <span>${say("total", "Total")}</span>
      </div>
      <ol>
      ${highestFirst(totals).map(
        (seat, row) => html`
        <li class=${round.busted[seat] ? "missed" : "made"} style=${{ "--rows": rowsBefore.indexOf(seat) - row }}>
          <${Movement} risen=${sheet.lines.length > 1 ? placesBefore[seat] - places[seat] : 0} />
          <${Face} of=${people[round.players[seat]]} mood=${round.busted[seat] ? "glum" : "glad"} />
          <bdi>${nameAt(frame, seat)}</bdi>
          <span class="figures-of-round">
            <span>${sayRich("summary_taken", "<unseen>took </unseen>{taken} of {bid}", { taken: round.taken[seat], bid: round.bids[seat] })}</span>
            <span class="points">${signed(points[seat])}</span>
            <b>${sayRichCount("plate_total", "{count}<unseen> point</unseen>", "{count}<unseen> points</unseen>", { count: totals[seat] })}</b>
          </span>
        </li>
      `,
      )}
      </ol>
      ${extras.length <= MOST_EXTRAS && extras.map((words) => html`<p class="aside">${words}</p>`)}
      ${quip && html`<p class="aside" aria-hidden="true"><b>${nameAt(frame, quip.seat)}:</b> ${quip.text}</p>`}
    </div>
  `;
}
