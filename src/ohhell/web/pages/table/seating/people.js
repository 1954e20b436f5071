// Who is at the table, and all that can be done about it, in the lobby and during the game.

import { Face, lookOf } from "../../shared/faces/face.js";
import { LookPicker } from "../../shared/faces/look-picker.js";
import { inPocket } from "../../shared/pocket/state.js";
import { api } from "../../shared/server/api.js";
import { Share } from "../../shared/server/share.js";
import { levelWords } from "../../shared/settings/levels.js";
import { changeSettings } from "../../shared/settings/settings.js";
import { SureButton } from "../../shared/ui/buttons.js";
import { Problem } from "../../shared/ui/page.js";
import { html, useAction, useState } from "../../shared/ui/ui.js";
import { movedUp } from "../../shared/values.js";
import { bdi, isolated } from "../../shared/words/names.js";
import { labels, say, sayRich } from "../../shared/words/say.js";
import { atTheDoor, isHost, ownPeople, personWith } from "../roster.js";
import { AtTheDoor, Newcomers } from "./newcomers.js";

/** @typedef {{view: View, send: Send}} Props */

/** @param {View} view @param {Api.Person} person */
function roles(view, person) {
  return labels(
    view.you.includes(person.id) &&
      (view.you.length > 1 ? say("this_device", "this device") : say("you", "you")),
    person.id === view.host && say("host", "host"),
    person.bot && levelWords(person.bot, "role"),
    person.away && say("away", "away"),
    person.stand_in && say("bot_is_playing", "a bot is playing"),
    !view.players.includes(person.name) && say("from_next_round", "from the next round"),
  );
}

/** @param {Props & {person: Api.Person}} props */
function Actions({ view, send, person }) {
  const [token, setToken] = useState("");
  const { run, error } = useAction();
  const member = person.id;
  const [own, hosting] = [view.you.includes(member), isHost(view)];
  const playing = !person.bot && view.players.includes(person.name);
  const lastPerson =
    view.round && view.people.every((each) => each === person || each.bot || each.gone);
  const link = run(async () => setToken((await api(`/tables/${view.id}/links`, { member })).token));
  /** @param {import("../../shared/faces/face.js").Look} look */
  const chooseLook = (look) =>
    view.you.length > 1 ? send({ type: "look", by: member, ...look }) : changeSettings({ look });
  if (token) {
    return html`
      <div class="inset">
        <p>${sayRich("seat_link", "This link opens the seat of {name}, and shows its cards. It works once.", { name: bdi(person.name) })}</p>
        ${own && view.you.length > 1 && html`<p class="note">${say("seat_leaves_device", "Once it is opened, the seat leaves this device.")}</p>`}
        <${Share} path="/seat/${view.id}.${token}" />
      </div>
    `;
  }
  return html`
    <div class="inset">
      ${own && html`<${LookPicker} look=${lookOf(person)} onChange=${chooseLook} />`}
      ${
        playing &&
        view.round &&
        !person.stand_in &&
        !lastPerson &&
        html`<button type="button" onClick=${() => send({ type: "stand_in", member, by: own ? member : null })}>${say("put_bot_in", "Put a bot in")}</button>`
      }
      ${hosting && playing && member !== view.host && html`<button type="button" onClick=${() => send({ type: "make_host", member })}>${say("make_host", "Make host")}</button>`}
      ${own && !inPocket && html`<button type="button" onClick=${link}>${say("play_on_another_device", "Play on another device")}</button>`}
      ${own && !lastPerson && html`<${SureButton} label=${say("leave_game", "Leave the game")} onSure=${() => send({ type: "leave", by: member })} />`}
      ${!own && !person.bot && !inPocket && html`<${SureButton} label=${say("new_link_for_lost_seat", "New link for a lost seat")} onSure=${link} />`}
      ${!own && html`<${SureButton} label=${say("remove", "Remove")} onSure=${() => send({ type: "remove", member })} />`}
      <${Problem} text=${error} />
    </div>
  `;
}

/** @param {Props & {children?: Children}} props */
export function People({ view, send, children }) {
  const [opened, setOpened] = useState(/** @type {number | null} */ (null));
  const { order } = view;
  const hosting = isHost(view);
  /** @param {number} at */
  const moveUp = (at) => send({ type: "reorder", members: movedUp(order, at) });
  const rows = order.map((id, at) => {
    const person = /** @type {Api.Person} */ (personWith(view, id));
    const name = isolated(person.name);
    return html`
      <li key=${id}>
        <${Face} of=${person} />
        <span class="person"><bdi>${person.name}</bdi> <span class="note">${roles(view, person)}</span></span>
        ${hosting && html`<button type="button" aria-label=${say("move_name_up", "Move {name} up", { name })} disabled=${at === 0} onClick=${() => moveUp(at)}>↑</button>`}
        ${
          (hosting || view.you.includes(id)) &&
          html`<button type="button" aria-label=${say("more_about_name", "More about {name}", { name })} aria-expanded=${opened === id} onClick=${() => setOpened(opened === id ? null : id)}>⋯</button>`
        }
      </li>
      ${opened === id && html`<li key="${id} more" class="more"><${Actions} view=${view} send=${send} person=${person} /></li>`}
    `;
  });
  return html`
    ${hosting && atTheDoor(view).map((person) => html`<${AtTheDoor} key=${person.id} view=${view} send=${send} person=${person} />`)}
    <ul class="people">${rows}${children}</ul>
    ${ownPeople(view).map((person) => person.gone && html`<button type="button" onClick=${() => send({ type: "take_seat", by: person.id })}>${say("name_is_back", "{name} is back", { name: isolated(person.name) })}</button>`)}
    ${view.round && hosting && html`<p class="note">${say("seats_change_next_round", "Changes to the seats begin with the next round.")}</p>`}
    ${view.you.length > 0 && html`<${Newcomers} view=${view} send=${send} />`}
  `;
}
