import { Card } from "../../shared/cards/card.js";
import { cardName, trumpLabel } from "../../shared/cards/card-names.js";
import { settings } from "../../shared/settings/settings.js";
import { classes, html, textZoom, useRef, useSize } from "../../shared/ui/ui.js";
import { range } from "../../shared/values.js";
import { labels, say } from "../../shared/words/say.js";
import { bustCry, isYou, nameAt } from "../game/narration.js";
import { isShared } from "../roster.js";
import { at, leastHeight, longTable, roundTable } from "./layout.js";
import { Plate } from "./plate.js";
import { Summary } from "./summary.js";

const SMALL_CARD = 50;
const MOST_CARDS_SEEN_DEALT = 24;
const BUBBLE_WIDTH = 190;

/** @typedef {import("./layout.js").Point} Point */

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

/** What lies in the middle while the bids are made, as far as there is room. @param {{frame: Frame, round: Api.RoundView, room: import("./layout.js").Size}} props */
function Middle({ frame, round, room }) {
  const zoom = textZoom();
  if (room.width < 66 * zoom || room.height < 90 * zoom) return null;
  const isWide = room.width > 150 * zoom;
  const cut =
    isWide &&
    !round.has_bid.includes(true) &&
    frame.view.cut?.find(([seat]) => seat === round.dealer);
  const hasRoomForCard = room.height > 150 * zoom;
  return html`
    <div class="middle" key=${round.number}>
      ${round.turned && hasRoomForCard && html`<${Card} card=${round.turned} />`}
      <p class="two-lines"><b>${trumpLabel(round)}</b></p>
      ${cut && html`<p class="two-lines">${cutWords(frame, cut)}</p>`}
      ${!cut && round.leader !== null && html`<p class="two-lines">${leadWords(frame, round.leader)}</p>`}
    </div>
  `;
}

/** Cards fly from the dealer's hand to each seat in turn. @param {{round: Api.RoundView, plateOf: (seat: number) => Point, middle: Point}} props */
function Deal({ round, plateOf, middle }) {
  const players = round.players.length;
  const cards = Math.min(round.cards * players, MOST_CARDS_SEEN_DEALT);
  const dealer = plateOf(round.dealer);
  const deck = { x: (dealer.x + 2 * middle.x) / 3, y: (dealer.y + 2 * middle.y) / 3 };
  return range(cards).map(
    (card) => html`
    <div key="${round.number} ${card}" class="card back dealt-card" style=${{ ...at("from", deck), ...at("to", plateOf((round.dealer + 1 + card) % players)), "--share": card / cards }}></div>
  `,
  );
}

/** It stands over the speaker's name, or under it at the top of the screen. @param {{quip: Api.Quip, plate: Point, width: number, top: number}} props */
function Bubble({ quip, plate, width, top }) {
  const isAtSide = Math.abs(plate.x - width / 2) > 1;
  const half =
    (Math.min(BUBBLE_WIDTH, isAtSide ? Math.max(120, width / 2 - 56) : width) *
      Math.min(textZoom(), 1.5)) /
    2;
  const x = Math.max(half, Math.min(width - half, plate.x));
  const style = {
    ...at("at", { x, y: plate.y }),
    "--tail": `${plate.x - x}px`,
    width: `${2 * half}px`,
  };
  return html`<p key=${quip.text} class=${classes({ speech: true, bubble: true, below: top + plate.y < 80 * textZoom() })} style=${style} aria-hidden="true">${quip.text}</p>`;
}

/** The bids take room from the felt, and the seats must not move about when it comes back. @param {Api.RoundView} round @param {import("./layout.js").Size} size */
function useLayout(round, size) {
  const [players, zoom] = [round.players.length, textZoom()];
  const cramped = useRef("");
  const setting = `${round.number} ${size.width} ${innerHeight}`;
  const inRing = roundTable(players, size, zoom);
  if (round.has_bid.includes(false)) cramped.current = inRing ? "" : setting;
  const layout = (cramped.current !== setting && inRing) || longTable(players, size, zoom);
  return { ...layout, least: leastHeight(players, size.width || innerWidth, zoom) };
}

/**
 * The table itself: the seats, and the cards on their way to and from them.
 * @param {{frame: Frame, round: Api.RoundView, people: Api.Person[], remarks: Api.Remark[], quip?: Api.Quip, onTap: () => void, children: Children}} props
 */
export function Felt({ frame, round, people, remarks, quip, onTap, children }) {
  const { ref, width, height } = useSize();
  const players = round.players.length;
  const { kind, places, plate, room, cardWidth, hasFacesAbove, least } = useLayout(round, {
    width,
    height,
  });
  // A shared device keeps one view of the table, whoever holds it.
  const nearest = isShared(frame.view) ? 0 : (round.seat ?? 0);
  const way = frame.view.direction === "anticlockwise" ? -1 : 1;
  const place = (/** @type {number} */ seat) =>
    places[(way * (seat - nearest) + players) % players];
  const plateOf = (/** @type {number} */ seat) => place(seat).plate;
  const finished = frame.stage === "trick" || frame.stage === "sweep" ? round.last_trick : null;
  const foreheads = round.forehead
    ? round.shown.flatMap((cards, seat) => cards.map((card) => [seat, card]))
    : [];
  const plays = /** @type {Play[]} */ (finished?.plays ?? [...round.trick, ...foreheads]);
  const winner = finished?.winner ?? round.winning;
  const { cancelled } = finished ?? round;
  const style = {
    "--plate-width": `${plate.width}px`,
    "--plate-height": `${plate.height}px`,
    "--card-width": `${cardWidth}px`,
    "--room-width": `${room.width}px`,
    "--room-height": `${room.height}px`,
    "--least-height": `${least}px`,
  };
  const seats = () => html`
    <ul aria-label=${say("seats", "Seats")}>
      ${range(players).map(
        (seat) => html`
        <${Plate} key=${seat} frame=${frame} round=${round} seat=${seat} point=${plateOf(seat)} person=${people[round.players[seat]]} remarks=${remarks} />
      `,
      )}
    </ul>
    <ul aria-label=${say("cards_on_table", "Cards on the table")}>
      ${plays.map(
        ([seat, card]) => html`
        <li key="${round.number} ${seat} ${card}" class=${classes({ played: true, winning: seat === winner, cancelled: cancelled.includes(seat) })}
          style=${{ ...at("at", place(seat).card), ...at("from", plateOf(seat)), ...at("pile", place(winner ?? seat).card), ...at("to", plateOf(winner ?? seat)) }}>
          <span class="unseen">${labels(nameAt(frame, seat), seat === winner && say("winning", "winning"), cancelled.includes(seat) && say("cancelled_by_twin", "cancelled by its twin"))}: </span>
          <${Card} card=${card} small=${cardWidth < SMALL_CARD || kind === "list" || settings.largeCards} />
        </li>
      `,
      )}
    </ul>
    ${round.phase !== "playing" && frame.stage === "play" && !plays.length && html`<${Middle} frame=${frame} round=${round} room=${room} />`}
    <div aria-hidden="true">
      ${!round.has_bid.includes(true) && frame.dealt && html`<${Deal} round=${round} plateOf=${plateOf} middle=${{ x: width / 2, y: height / 2 }} />`}
      ${frame.stage === "trick" && frame.busts.length > 0 && html`<p class="stamp">${bustCry(frame)}</p>`}
    </div>
    ${quip && html`<${Bubble} quip=${quip} plate=${plateOf(quip.seat)} width=${width} top=${ref.current?.offsetTop ?? 0} />`}
  `;
  return html`
    <section ref=${ref} class=${classes({ felt: true, [kind]: true, [`at-${frame.stage}`]: true, "faces-above": hasFacesAbove })} style=${style} aria-label=${say("table", "The table")} onClick=${onTap}>
      ${frame.stage === "summary" ? html`<${Summary} frame=${frame} round=${round} people=${people} quip=${quip} />` : width > 0 && seats()}
      ${children}
    </section>
  `;
}
