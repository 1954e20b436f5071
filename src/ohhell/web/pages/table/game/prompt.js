// The line between the table and the hand: what is happening, or the one thing to do about it.

import { moveWords } from "../../shared/advice/advice.js";
import { cardName, SUITS } from "../../shared/cards/card-names.js";
import { runWords } from "../../shared/scores/extras.js";
import { html } from "../../shared/ui/ui.js";
import { percent } from "../../shared/words/numbers.js";
import { say, sentences } from "../../shared/words/say.js";
import { onlookerWords } from "./banner.js";
import { bustCry, bustWords, promptWords } from "./narration.js";

/** @param {Api.RoundView} round @param {Move} move */
export function confirmation(round, move) {
  if (round.phase === "bidding") return say("make_bid", "Bid {bid}", { bid: move });
  return round.phase === "naming"
    ? say("name_suit", "Name {suit}", { suit: SUITS[move] })
    : say("play_card", "Play the {card}", { card: cardName(String(move)) });
}

/** @param {import("./coaching.js").Said} said */
function coachWords({ advice, error, doubted }) {
  if (!advice) return error ?? say("coach_is_thinking", "The coach is thinking…");
  const [best] = advice.moves;
  const move = moveWords(best.move);
  if (doubted !== undefined)
    return say("coach_doubts", "Wait! Try {move}, or tap yours again.", { move });
  return sentences(
    say("coach_suggests", "Try {move}.", { move }),
    best.make > 0 &&
      say("coach_chance", "Chance to make your bid: {chance}.", {
        chance: percent(best.make),
      }),
  );
}

/** @param {{said: import("./coaching.js").Said}} props */
export function CoachLine({ said }) {
  const hasChances = Object.keys(said.advice?.moves[0].cards ?? {}).length > 0;
  const key =
    hasChances &&
    html`<small>${say("chances_key", "Each card shows its chance of a trick")}</small>`;
  return html`<p class=${said.error ? "warning" : "coach"} role="status">${coachWords(said)}${key}</p>`;
}

/** @param {{frame: Frame, round: Api.RoundView}} props */
export function BustLine({ frame, round }) {
  return html`<p class="bust"><b>${bustCry(frame)}</b> ${bustWords(frame, round)}</p>`;
}

/** @param {Frame} frame @param {Api.RoundView} round */
function runAtStake({ view }, { phase, players, seat }) {
  const run =
    phase === "bidding" && view.position?.runs && runWords(view.sheet, players[seat ?? 0]);
  return run && say("your_run", "Your run: {run}.", { run });
}

/** @param {{frame: Frame, round: Api.RoundView, latest: View, isWatching: boolean}} props */
export function UsualLine({ frame, round, latest, isWatching }) {
  const [hooked] =
    round.phase === "bidding" && frame.view.turn ? Object.keys(frame.view.barred) : [];
  const aside = hooked
    ? say("hook_forbids", "The hook: you may not bid {bid}.", { bid: hooked })
    : isWatching
      ? onlookerWords(latest)
      : runAtStake(frame, round);
  return html`<p>${promptWords(frame, round)}${aside && html`<small>${aside}</small>`}</p>`;
}
