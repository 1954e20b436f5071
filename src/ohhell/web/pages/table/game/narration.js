// What is happening at the table, in words: for the line above the hand, and for screen readers.

import { cardName, trumpWords } from "../../shared/cards/card-names.js";
import { isolated } from "../../shared/words/names.js";
import { count, listing } from "../../shared/words/phrases.js";

/** @param {Frame} frame @param {number} seat */
export function nameAt({ view, round }, seat) {
  return seat === round?.seat ? "You" : isolated(view.players[round?.players[seat] ?? seat]);
}

/** `Ann takes`, or `You take`. @param {Frame} frame @param {number} seat @param {string} verb */
export function does(frame, seat, verb) {
  return `${nameAt(frame, seat)} ${verb}${seat === frame.round?.seat ? "" : "s"}`;
}

/** @param {Frame} frame @param {RoundView} round */
export function bustWords(frame, round) {
  if (frame.busts.length > 2) return `${frame.busts.length} bids go down at once.`;
  if (frame.busts.length > 1)
    return `${listing(frame.busts.map((seat) => nameAt(frame, seat)))} both miss.`;
  const [seat] = frame.busts;
  const bid = round.bids[seat] ?? 0;
  const fate = round.taken[seat] > bid ? `took ${round.taken[seat]}` : "can't get there";
  return `${nameAt(frame, seat)} bid ${bid} and ${fate}.`;
}

/** @param {Frame} frame @param {RoundView} round */
export function promptWords(frame, round) {
  if (frame.stage === "summary") return `Round ${round.number} is over.`;
  if (frame.stage !== "play")
    return `${does(frame, round.last_trick?.winner ?? 0, "take")} the trick.`;
  if (frame.view.paused) return "Paused.";
  if (!frame.view.turn) {
    const names =
      round.waiting_for.length > 2
        ? "the others"
        : listing(round.waiting_for.map((seat) => nameAt(frame, seat)));
    const verb = { bidding: "bid", naming: "name trump", playing: "play", over: "" }[round.phase];
    return `Waiting for ${names} to ${verb}…`;
  }
  if (round.phase === "bidding")
    return round.forehead ? "Will your hidden card win?" : "How many tricks will you take?";
  if (round.phase === "naming") return "You bid highest. Name trump.";
  const need = (round.bids[round.seat ?? 0] ?? 0) - round.taken[round.seat ?? 0];
  const aim = round.busted[round.seat ?? 0]
    ? ""
    : need
      ? `You need ${count(need, "more trick")}.`
      : "Take no more tricks.";
  return `${round.trick.length ? "Your turn." : "Your lead."} ${aim}`;
}

/** What has changed since the frame before. @param {Frame | undefined} before @param {Frame} frame */
export function news(before, frame) {
  const [was, round] = [before?.round, frame.round];
  if (!round || frame.stage === "sweep") return "";
  const lines = [];
  const sameRound = was?.number === round.number;
  if (!sameRound)
    lines.push(
      `Round ${round.number}, ${count(round.cards, "card")}. ${does(frame, round.dealer, "deal")}.`,
    );
  if (!sameRound || was.trump !== round.trump) lines.push(`${trumpWords(round)}.`);
  round.bids.forEach((bid, seat) => {
    if (bid !== null && !(sameRound && was.bids[seat] !== null))
      lines.push(`${does(frame, seat, "bid")} ${bid}.`);
  });
  const plays = frame.stage === "trick" ? (round.last_trick?.plays ?? []) : round.trick;
  for (const [seat, card] of plays.slice(sameRound ? was.trick.length : 0)) {
    lines.push(`${does(frame, seat, "play")} the ${cardName(card)}.`);
  }
  if (frame.busts.length) lines.push(`${frame.view.game_name}! ${bustWords(frame, round)}`);
  if (frame.stage === "summary") {
    round.points?.forEach(
      (points, seat) => void lines.push(`${does(frame, seat, "score")} ${points}.`),
    );
  }
  return [...lines, promptWords(frame, round)].join(" ");
}
