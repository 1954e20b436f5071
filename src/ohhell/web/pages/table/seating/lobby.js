import { NeedsAServer } from "../../shared/pocket/needs-a-server.js";
import { inPocket } from "../../shared/pocket/state.js";
import { RulesOfThisGame } from "../../shared/rules/rules-in-words.js";
import { useApi } from "../../shared/server/api.js";
import { Invitation } from "../../shared/server/share.js";
import { SureButton } from "../../shared/ui/buttons.js";
import { Awaited, Page, Problem } from "../../shared/ui/page.js";
import { html } from "../../shared/ui/ui.js";
import { range } from "../../shared/values.js";
import { bdi, isolated } from "../../shared/words/names.js";
import { listed, say, sayRich } from "../../shared/words/say.js";
import { isHost, personWith } from "../roster.js";
import { ShareTheDevice } from "./newcomers.js";
import { People } from "./people.js";
import { TableOptions } from "./table-options.js";

/** @param {View} view */
function waitingWords(view) {
  if (view.awaited.length)
    return say("waiting_for_names", "Waiting for {names}…", {
      names: listed(view.awaited.map(isolated)),
    });
  if (isHost(view)) return say("start_when_everyone_is_here", "Start when everyone is here.");
  const host = personWith(view, view.host);
  if (!host) return say("waiting_for_a_host", "Waiting for a host to start…");
  return say("waiting_for_host", "Waiting for {name} to start…", { name: isolated(host.name) });
}

/** @param {{view: View, send: Send, problem: string}} props */
export function Lobby({ view, send, problem }) {
  // The hand sizes depend on how many will play.
  const seats = Math.max(view.chairs, view.players.length);
  const words = useApi(`/tables/${view.id}/rules?seats=${seats}`);
  const hosting = isHost(view);
  const start = () => send({ type: "start" });
  return html`
    <${Page} title=${say("gather_round", "Gather round")} wide>
      <div class="columns">
        ${
          !inPocket &&
          html`
          <section class="paper centred">
            <h2>${say("friends_join_with_this_code", "Friends join with this code")}</h2>
            <${Invitation} code=${view.code} />
          </section>
        `
        }
        <section class="paper">
          <h2>${say("at_table", "At the table")}</h2>
          ${inPocket && view.you.length > 0 && html`<${ShareTheDevice} view=${view} />`}
          <${People} view=${view} send=${send}>
            ${view.awaited.map((name) => html`<li class="note"><span>${sayRich("name_has_not_answered_yet", "{name} has not answered yet.", { name: bdi(name) })}</span></li>`)}
            ${range(Math.max(0, seats - view.players.length - view.awaited.length)).map(
              () => html`
              <li class="note">
                <span class="person">${say("empty_chair", "Empty. A bot sits here if nobody comes.")}</span>
                ${hosting && seats > view.fewest_chairs && html`<button type="button" aria-label=${say("take_this_chair_away", "Take this chair away")} onClick=${() => send({ type: "chairs", chairs: seats - 1 })}>×</button>`}
              </li>
            `,
            )}
          <//>
          ${hosting && html`<details><summary>${say("for_host", "For the host")}</summary><${TableOptions} view=${view} send=${send} /></details>`}
          <${RulesOfThisGame} words=${words.data}><${Awaited} request=${words} /><//>
        </section>
        ${inPocket && html`<section class="paper"><${NeedsAServer} /></section>`}
      </div>
      <div class="bottom-bar">
        <${Problem} text=${problem} />
        <p role="status">${waitingWords(view)}</p>
        ${!view.you.length && html`<a class="button" href="#/join/${view.code}">${say("take_seat", "Take a seat")}</a>`}
        ${hosting && !view.awaited.length && html`<button type="button" class="primary" onClick=${start}>${say("start_game", "Start the game")}</button>`}
        ${hosting && view.awaited.length > 0 && html`<${SureButton} label=${say("start_without_them", "Start without them")} onSure=${start} />`}
      </div>
    <//>
  `;
}
