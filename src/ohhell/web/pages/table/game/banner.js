// The one thing, if any, that is holding this player or the table up, and the way out of it.

import { html } from "../../shared/ui/ui.js";
import { isolated } from "../../shared/words/names.js";
import { say } from "../../shared/words/say.js";
import { isHost, isLastRound, isPlaying, ownPeople } from "../roster.js";

/** @typedef {[words: string, button?: string | false, action?: () => void]} Notice */

/** @param {View} view @param {Send} send @returns {Notice | undefined} */
function notice(view, send) {
  if (view.paused && isPlaying(view))
    return [
      say("game_is_paused", "The game is paused."),
      say("carry_on", "Carry on"),
      () => send({ type: "resume" }),
    ];
  const own = ownPeople(view);
  const present = own.filter((person) => !person.gone);
  const replaced = (present.length ? present : own).find((person) => person.stand_in);
  if (replaced) {
    const [name, alone] = [isolated(replaced.name), own.length === 1];
    let words = alone
      ? say("bot_plays_for_you", "A bot is playing for you.")
      : say("bot_plays_for", "A bot is playing for {name}.", { name });
    if (replaced.gone) words = say("name_has_left", "{name} has left.", { name });
    const back = alone
      ? say("take_my_seat_back", "Take my seat back")
      : say("name_is_back", "{name} is back", { name });
    return [words, back, () => send({ type: "take_seat", by: replaced.id })];
  }
  if (view.paused) return [say("game_is_paused", "The game is paused.")];
  const { round } = view;
  const absent = round?.waiting_for
    .map((seat) => view.people[round.players[seat]])
    .find((person) => person.away && !person.stand_in && !view.you.includes(person.id));
  // An onlooker can do nothing about it, and needs the line to be told when they are dealt in.
  const isConcerned = isHost(view) || round?.players.some((id) => view.you.includes(id));
  if (absent && isConcerned) {
    const standIn = () => send({ type: "stand_in", member: absent.id });
    return [
      say("name_is_away", "{name} is away.", { name: isolated(absent.name) }),
      isHost(view) && say("put_bot_in", "Put a bot in"),
      standIn,
    ];
  }
}

/** @param {View} view @param {Send} send */
export function banner(view, send) {
  const [words, button, action] = notice(view, send) ?? [];
  if (!words) return null;
  return html`
    <div class="banner" role="status">
      <p>${words}</p>
      ${button && html`<button type="button" class="primary" onClick=${action}>${button}</button>`}
    </div>
  `;
}

/** What to tell someone who holds no cards in this round. @param {View} view */
export function onlookerWords(view) {
  const [own] = ownPeople(view);
  if (!own || own.gone) return say("you_are_watching", "You are watching.");
  if (view.order.includes(own.id))
    return say("dealt_in_next_round", "You are dealt in from the next round.");
  if (isLastRound(view))
    return say("too_late_to_join", "This is the last round. You can join the next game.");
  return say("waiting_for_host_to_deal", "Waiting for the host to deal you in…");
}
