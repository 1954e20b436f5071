import { Card } from "../../shared/cards/card.js";
import { cardName, trumpLabel } from "../../shared/cards/card-names.js";
import { classes, html, useSize } from "../../shared/ui/ui.js";
import { range } from "../../shared/values.js";
import { signed } from "../../shared/words/numbers.js";
import { labels, say, sayRich } from "../../shared/words/say.js";
import { isYou, nameAt } from "../game/narration.js";
import { hasCompany, isShared } from "../roster.js";
import { Words } from "../talk.js";
import { layOut } from "./layout.js";

const SMALL_CARD = 50;

/** @typedef {import("./layout.js").Point} Point */

/** @param {string} name @param {Point} point */
const at = (name, { x, y }) => ({ [`--${name}-x`]: `${x}px`, [`--${name}-y`]: `${y}px` });

/** @param {{frame: Frame, round: Api.RoundView, seat: number, point: Point, person: Api.Person, remarks: Api.Remark[]}} props */
function Plate({ frame, round, seat, point, person, remarks }) {
  const player = round.players[seat];
  const reaction = remarks.findLast((each) => each.member === person.id && each.kind === "reacted");
  const bid = round.bids[seat];
  // Alone among bots, nobody needs telling.
  const byBot = person.stand_in || (person.bot && hasCompany(frame.view));
  const state = classes({
    plate: true,
    turn: frame.stage === "play" && round.waiting_for.includes(seat),
    busted: round.busted[seat],
    exact: bid === round.taken[seat] && round.phase !== "bidding",
  });
  let tally = html`<span class="faint">${round.has_bid[seat] ? say("ready", "Ready") : say("to_bid", "To bid")}</span>`;
  if (bid !== null) {
    tally =
      round.phase === "bidding" || round.phase === "naming"
        ? html`<span>${sayRich("plate_bid", "Bid <b>{bid}</b>", { bid })}</span>`
        : html`<span>${sayRich("plate_taken", "<unseen>has taken </unseen><b>{taken}</b> of <b>{bid}</b>", { taken: round.taken[seat], bid })}</span>`;
  }
  return html`
    <li class=${state} style=${at("at", point)}>
      <span class="who">
        <bdi>${nameAt(frame, seat)}</bdi>
        <span class="score">${sayRich("plate_total", "{total}<unseen> points</unseen>", { total: frame.view.sheet.totals[player] })}</span>
      </span>
      <span class="tally">${tally}</span>
      ${round.busted[seat] && html`<span class="unseen">${say("bid_missed", "Bid missed.")}</span>`}
      ${frame.view.sheet.leaders.includes(player) && html`<svg class="crown" viewBox="0 0 24 16" role="img" aria-label=${say("in_lead", "In the lead")}><path d="M3 15 1 3l6 5 5-7 5 7 6-5-2 12z" /></svg>`}
      ${(byBot || person.away) && html`<span class="absence">${byBot ? say("bot", "bot") : say("away", "away")}</span>`}
      ${reaction && html`<span key=${reaction.number} class="reaction"><${Words} remark=${reaction} /></span>`}
      ${seat === round.dealer && html`<span class="dealer" role="img" aria-label=${say("dealer_title", "Dealer")}>${say("dealer_initial", "D")}</span>`}
    </li>
  `;
}

/** @param {Frame} frame @param {Play} cut */
function cutWords(frame, [seat, drawn]) {
  const card = cardName(drawn);
  if (isYou(frame, seat))
    return say("you_won_cut_with_card", "You won the cut with the {card}", { card });
  return say("name_won_cut_with_card", "{name} won the cut with the {card}", {
    name: nameAt(frame, seat),
    card,
  });
}

/** @param {Frame} frame @param {number} seat */
const leadWords = (frame, seat) =>
  isYou(frame, seat)
    ? say("you_lead", "You lead")
    : say("name_leads", "{name} leads", { name: nameAt(frame, seat) });

/** What lies in the middle while the bids are made. @param {{frame: Frame, round: Api.RoundView}} props */
function Middle({ frame, round }) {
  const cut =
    !round.has_bid.includes(true) && frame.view.cut?.find(([seat]) => seat === round.dealer);
  return html`
    <div class="middle">
      ${round.turned && html`<${Card} card=${round.turned} />`}
      <p><b>${trumpLabel(round)}</b></p>
      ${cut && html`<p>${cutWords(frame, cut)}</p>`}
      ${!cut && round.leader !== null && html`<p>${leadWords(frame, round.leader)}</p>`}
    </div>
  `;
}

/** @param {{frame: Frame, round: Api.RoundView}} props */
function Summary({ frame, round }) {
  return html`
    <div class="summary paper">
      <table>
        <thead>
          <tr>${[say("player", "Player"), say("bid_heading", "Bid"), say("took", "Took"), say("points_heading", "Points"), say("total", "Total")].map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
        </thead>
        <tbody>
          ${round.players.map(
            (player, seat) => html`
            <tr class=${round.busted[seat] ? "missed" : "made"}>
              <th scope="row">${nameAt(frame, seat)}</th>
              <td>${round.bids[seat]}</td>
              <td>${round.taken[seat]}</td>
              <td class="points">${signed(round.points?.[seat] ?? 0)}</td>
              <td>${frame.view.sheet.totals[player]}</td>
            </tr>
          `,
          )}
        </tbody>
      </table>
    </div>
  `;
}

/** The table itself: the seats, and the cards on their way to and from them. */
/** @param {{frame: Frame, round: Api.RoundView, people: Api.Person[], remarks: Api.Remark[], children: Children}} props */
export function Felt({ frame, round, people, remarks, children }) {
  const { ref, width, height } = useSize();
  const players = round.players.length;
  const { places, plate, roomy, room, cardWidth } = layOut(players, width, height);
  // A shared device keeps one view of the table, whoever holds it.
  const nearest = isShared(frame.view) ? 0 : (round.seat ?? 0);
  const place = (/** @type {number} */ seat) => places[(seat - nearest + players) % players];
  const finished = frame.stage === "trick" || frame.stage === "sweep" ? round.last_trick : null;
  const foreheads = round.forehead
    ? round.shown.flatMap((cards, seat) => cards.map((card) => [seat, card]))
    : [];
  const plays = /** @type {Play[]} */ (finished?.plays ?? [...round.trick, ...foreheads]);
  const winner = finished?.winner ?? round.winning;
  const sizes = {
    "--plate-width": `${plate.width}px`,
    "--plate-height": `${plate.height}px`,
    "--card-width": `${cardWidth}px`,
    "--room-width": `${room.width}px`,
    "--room-height": `${room.height}px`,
  };
  return html`
    <section ref=${ref} class=${classes({ felt: true, roomy, [frame.stage]: true })} style=${sizes} aria-label=${say("table", "The table")}>
      ${
        width > 0 &&
        html`
        <ul aria-label=${say("seats", "Seats")}>
          ${range(players).map(
            (
              seat,
            ) => html`<${Plate} key=${seat} frame=${frame} round=${round} seat=${seat} point=${place(seat).plate}
            person=${people[round.players[seat]]} remarks=${remarks} />`,
          )}
        </ul>
        <ul aria-label=${say("cards_on_table", "Cards on the table")}>
          ${plays.map(
            ([seat, card]) => html`
            <li key="${round.number} ${card}" class=${classes({ played: true, winning: seat === winner })}
              style=${{ ...at("at", place(seat).card), ...at("from", place(seat).plate), ...at("to", place(winner ?? seat).plate) }}>
              <span class="unseen">${labels(nameAt(frame, seat), seat === winner && say("winning", "winning"))}: </span>
              <${Card} card=${card} small=${cardWidth < SMALL_CARD} />
            </li>
          `,
          )}
        </ul>
        ${round.phase !== "playing" && frame.stage === "play" && !plays.length && room.height > 60 && html`<${Middle} frame=${frame} round=${round} />`}
        ${frame.stage === "summary" && html`<${Summary} frame=${frame} round=${round} />`}
      `
      }
      ${children}
    </section>
  `;
}
