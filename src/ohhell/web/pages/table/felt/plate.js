import { Face } from "../../shared/faces/face.js";
import { classes, html } from "../../shared/ui/ui.js";
import { say, sayRich, sayRichCount } from "../../shared/words/say.js";
import { nameAt } from "../game/narration.js";
import { hasCompany } from "../roster.js";
import { Words } from "../talk.js";
import { at } from "./layout.js";

/** What a seat still wants of the round, once the bids are in. @param {Api.RoundView} round @param {number} seat */
function wantOf(round, seat) {
  const tricks = (round.bids[seat] ?? 0) - round.taken[seat];
  if (round.phase === "bidding" || round.phase === "naming") return null;
  if (round.busted[seat]) return { kind: "bust", words: say("want_bust", "bust") };
  if (tricks) return { kind: "more", words: say("want_more", "needs {tricks}", { tricks }) };
  const words = round.phase === "over" ? say("want_made", "made it") : say("want_none", "no more");
  return { kind: "none", words };
}

/** @param {Api.RoundView} round @param {number} seat */
function tally(round, seat) {
  const bid = round.bids[seat];
  if (bid === null)
    return html`<span>${round.has_bid[seat] ? say("ready", "Ready") : say("to_bid", "To bid")}</span>`;
  return round.phase === "bidding" || round.phase === "naming"
    ? html`<span class="called">${sayRich("plate_bid", "Bid <b>{bid}</b>", { bid })}</span>`
    : sayRich("plate_taken", "<unseen>has taken </unseen><b>{taken}</b> of <b>{bid}</b>", {
        taken: round.taken[seat],
        bid,
      });
}

/** @param {{frame: Frame, round: Api.RoundView, seat: number, point: import("./layout.js").Point, person: Api.Person, remarks: Api.Remark[]}} props */
export function Plate({ frame, round, seat, point, person, remarks }) {
  const player = round.players[seat];
  const reaction = remarks.findLast((each) => each.member === person.id && each.kind === "reacted");
  // Alone among bots, nobody needs telling.
  const byBot = person.stand_in || (person.bot && hasCompany(frame.view));
  const want = wantOf(round, seat);
  const state = classes({
    plate: true,
    turn: frame.stage === "play" && round.waiting_for.includes(seat),
    busted: round.busted[seat],
    busting: frame.busts.includes(seat),
  });
  return html`
    <li class=${state} style=${at("at", point)}>
      <${Face} of=${person} mood=${round.moods[seat]} />
      <bdi>${nameAt(frame, seat)}</bdi>
      <span class="score">${sayRichCount("plate_total", "{count}<unseen> point</unseen>", "{count}<unseen> points</unseen>", { count: frame.view.sheet.totals[player] })}</span>
      <span class="tally">${tally(round, seat)}</span>
      ${want && html`<span key=${want.words} class="badge want ${want.kind}">${want.words}</span>`}
      ${frame.view.sheet.leaders.includes(player) && html`<svg class="crown" viewBox="0 0 24 16" role="img" aria-label=${say("in_lead", "In the lead")}><path d="M3 15 1 3l6 5 5-7 5 7 6-5-2 12z" /></svg>`}
      ${(byBot || person.away) && html`<span class="badge absence">${byBot ? say("bot", "bot") : say("away", "away")}</span>`}
      ${reaction && html`<span key=${reaction.number} class="reaction"><${Words} remark=${reaction} /></span>`}
      ${seat === round.dealer && html`<span class="dealer" role="img" aria-label=${say("dealer_title", "Dealer")}>${say("dealer_initial", "D")}</span>`}
    </li>
  `;
}
