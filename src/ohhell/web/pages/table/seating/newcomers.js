import { inPocket } from "../../shared/pocket/state.js";
import { StartField } from "../../shared/scores/start-field.js";
import { api, useApi } from "../../shared/server/api.js";
import { levelChoices } from "../../shared/settings/levels.js";
import { SureButton } from "../../shared/ui/buttons.js";
import { NameEntry, Select } from "../../shared/ui/fields.js";
import { Problem } from "../../shared/ui/page.js";
import { html, useAction, useState } from "../../shared/ui/ui.js";
import { bdi } from "../../shared/words/names.js";
import { say, sayRich } from "../../shared/words/say.js";
import { isHost, isLastRound } from "../roster.js";

/** @typedef {{view: View, send: Send}} Props */

/** The host's answer to someone who has come late. @param {Props & {person: Api.Person}} props */
export function AtTheDoor({ view, send, person }) {
  const [start, setStart] = useState(/** @type {Api.Admit["start"]} */ (0));
  const { run } = useAction();
  const turnAway = html`<${SureButton} label=${say("turn_them_away", "Turn them away")} onSure=${() => send({ type: "remove", member: person.id })} />`;
  if (isLastRound(view)) {
    return html`
      <div class="inset">
        <p>${sayRich("would_join_too_late", "<b>{name} would like to join.</b> This is the last round, so they can play the next game.", { name: bdi(person.name) })}</p>
        ${turnAway}
      </div>
    `;
  }
  return html`
    <form class="inset" onSubmit=${run(() => send({ type: "admit", member: person.id, start }))}>
      <p>${sayRich("would_join_next_round", "<b>{name} would like to join</b> from the next round.", { name: bdi(person.name) })}</p>
      <${StartField} onChange=${setStart} />
      <div class="buttons">
        <button class="primary">${say("deal_them_in", "Deal them in")}</button>
        ${turnAway}
      </div>
    </form>
  `;
}

/** @param {{view: View}} props */
export function ShareTheDevice({ view }) {
  const [name, setName] = useState("");
  const { run, error } = useAction();
  const share = run(() => api("/join", { code: view.code, name }).then(() => setName("")));
  return html`
    <form class="inset" onSubmit=${share}>
      <${NameEntry} label=${say("who_will_share_this_device", "Who will share this device?")} value=${name} onInput=${setName} />
      <${Problem} text=${error} />
      <button>${say("give_them_seat", "Give them a seat")}</button>
    </form>
  `;
}

/** The pocket's lobby asks for a name first of all. @param {Props} props */
export function Newcomers({ view, send }) {
  const { data: choices } = useApi(isHost(view) ? "/rules" : null);
  const [level, setLevel] = useState("steady");
  return html`
    <details>
      <summary>${say("add_someone", "Add someone")}</summary>
      ${!(inPocket && view.phase === "lobby") && html`<${ShareTheDevice} view=${view} />`}
      ${
        choices &&
        html`
        <div class="inset">
          <${Select} label=${say("bot_level_label", "A bot")} value=${level} onChange=${setLevel} choices=${levelChoices(choices)} />
          <button type="button" onClick=${() => send({ type: "add_bot", level })}>${say("add_bot", "Add the bot")}</button>
        </div>
      `
      }
    </details>
  `;
}
