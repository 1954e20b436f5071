// The one thing, if any, that is holding this player or the table up, and the way out of it.

import { html } from "../../shared/ui/ui.js";
import { isolated } from "../../shared/words/names.js";
import { isHost, isLastRound, isPlaying, ownPeople } from "../roster.js";

/** @typedef {[words: string, button?: string | false, action?: () => void]} Notice */

/** @param {View} view @param {Send} send @returns {Notice | undefined} */
function notice(view, send) {
  if (view.paused && isPlaying(view))
    return ["The game is paused.", "Carry on", () => send({ type: "resume" })];
  const own = ownPeople(view);
  const present = own.filter((person) => !person.gone);
  const replaced = (present.length ? present : own).find((person) => person.stand_in);
  if (replaced) {
    const [name, alone] = [isolated(replaced.name), own.length === 1];
    const words = replaced.gone
      ? `${name} has left.`
      : `A bot is playing for ${alone ? "you" : name}.`;
    const back = alone ? "Take my seat back" : `${name} is back`;
    return [words, back, () => send({ type: "take_seat", by: replaced.id })];
  }
  if (view.paused) return ["The game is paused."];
  const { round } = view;
  const absent = round?.waiting_for
    .map((seat) => view.people[round.players[seat]])
    .find((person) => person.away && !person.stand_in && !view.you.includes(person.id));
  if (absent) {
    const standIn = () => send({ type: "stand_in", member: absent.id });
    return [`${isolated(absent.name)} is away.`, isHost(view) && "Put a bot in", standIn];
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
  if (!own || own.gone) return "You are watching.";
  if (view.order.includes(own.id)) return "You are dealt in from the next round.";
  if (isLastRound(view)) return "This is the last round. You can join the next game.";
  return "Waiting for the host to deal you in…";
}
