import { RulesInWords } from "../../shared/rules/rules-in-words.js";
import { useApi } from "../../shared/server/api.js";
import { Share } from "../../shared/server/share.js";
import { Awaited, Page, Problem, SureButton } from "../../shared/ui/page.js";
import { html } from "../../shared/ui/ui.js";
import { range } from "../../shared/values.js";
import { isolated } from "../../shared/words/names.js";
import { listing } from "../../shared/words/phrases.js";
import { isHost, personWith } from "../roster.js";
import { People } from "./people.js";
import { TableOptions } from "./table-options.js";

/** @param {View} view */
function waitingWords(view) {
  if (view.awaited.length) return `Waiting for ${listing(view.awaited.map(isolated))}…`;
  if (isHost(view)) return "Start when everyone is here.";
  return `Waiting for ${isolated(personWith(view, view.host)?.name ?? "a host")} to start…`;
}

/** @param {{view: View, send: Send, problem: string}} props */
export function Lobby({ view, send, problem }) {
  // The hand sizes depend on how many will play.
  const seats = Math.max(view.chairs, view.players.length);
  const words = useApi(`/tables/${view.id}/rules?seats=${seats}`);
  const hosting = isHost(view);
  const start = () => send({ type: "start" });
  return html`
    <${Page} title="Gather round" wide>
      <div class="columns">
        <section class="paper centred">
          <h2>Friends join with this code</h2>
          <p class="code">${view.code}</p>
          <${Share} path="/join/${view.code}" />
        </section>
        <section class="paper">
          <h2>At the table</h2>
          <${People} view=${view} send=${send}>
            ${view.awaited.map((name) => html`<li class="note"><span><bdi>${name}</bdi> has not answered yet.</span></li>`)}
            ${range(Math.max(0, seats - view.players.length - view.awaited.length)).map(
              () => html`
              <li class="note">
                <span class="person">Empty. A bot sits here if nobody comes.</span>
                ${hosting && seats > view.fewest_chairs && html`<button type="button" aria-label="Take this chair away" onClick=${() => send({ type: "chairs", chairs: seats - 1 })}>×</button>`}
              </li>
            `,
            )}
          <//>
          ${hosting && html`<details><summary>For the host</summary><${TableOptions} view=${view} send=${send} /></details>`}
          <details><summary>The rules of this game</summary><${RulesInWords} words=${words.data} /><${Awaited} request=${words} /></details>
        </section>
      </div>
      <div class="bottom-bar">
        <${Problem} text=${problem} />
        <p role="status">${waitingWords(view)}</p>
        ${!view.you.length && html`<a class="button" href="#/join/${view.code}">Take a seat</a>`}
        ${hosting && !view.awaited.length && html`<button type="button" class="primary" onClick=${start}>Start the game</button>`}
        ${hosting && view.awaited.length > 0 && html`<${SureButton} label="Start without them" onSure=${start} />`}
      </div>
    <//>
  `;
}
