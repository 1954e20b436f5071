import { api } from "../shared/server/api.js";
import { downloadAnswer, forThisReader } from "../shared/server/files.js";
import { Invitation } from "../shared/server/share.js";
import { settings } from "../shared/settings/settings.js";
import { NameField } from "../shared/settings/settings-fields.js";
import { SureButton } from "../shared/ui/buttons.js";
import { Disclosure, Page, Problem } from "../shared/ui/page.js";
import { html, useAction } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { roundCount } from "../shared/words/quantities.js";
import { say, sayCount } from "../shared/words/say.js";
import { EveryRound, Headline, progress, Standings } from "./standings.js";
import { useNight } from "./use-night.js";

/** @typedef {(command: import("../shared/server/routes.js").Command<"POST /nights/{night_id}/commands">) => () => Promise<void>} Asks */
/** @typedef {{night: Api.NightView, asks: Asks}} Props */

/** @param {Api.NightView} night @param {Api.NightStanding} row */
const isStillIn = (night, row) =>
  night.phase !== "over" && row.place !== null && row.played < night.cards.length;

/** @param {{night: Api.NightView}} props */
function Terms({ night }) {
  return html`<details><summary>${say("scoring", "Scoring")}</summary><p class="note">${night.terms}</p></details>`;
}

/** @param {Props} props */
function People({ night, asks }) {
  const rows = night.standings.filter((row) => isStillIn(night, row));
  const label =
    night.phase === "gathering" ? say("remove", "Remove") : say("go_on_without", "Go on without");
  return html`
    <ul class="people">
      ${rows
        .sort((a, b) => a.member - b.member)
        .map(
          (row) => html`
        <li key=${row.member}>
          <bdi>${row.name}</bdi>
          ${night.phase === "playing" && html`<span class="note">${progress(night, row)}</span>`}
          ${night.hosting && row.member !== night.you && html`<${SureButton} label=${label} onSure=${asks({ type: "leave", member: row.member })} />`}
        </li>
      `,
        )}
    </ul>
  `;
}

/** For a host or an onlooker. @param {{night: Api.NightView, onEntered: () => Promise<void>}} props */
function Enter({ night, onEntered }) {
  const { run, error } = useAction();
  const enter = run(() => api("/join", { code: night.code, name: settings.name }).then(onEntered));
  return html`
    <form class=${night.phase === "gathering" ? "inset" : "paper"} onSubmit=${enter}>
      <${NameField} required />
      <${Problem} text=${error} />
      <button class="primary">${say("play_too", "I am playing too")}</button>
    </form>
  `;
}

/** @param {Props & {entry: unknown}} props */
function Gathering({ night, asks, entry }) {
  return html`
    <div class="columns">
      <section class="paper centred">
        <h2>${say("friends_join_with_this_code", "Friends join with this code")}</h2>
        <${Invitation} code=${night.code} />
      </section>
      <section class="paper">
        <h2>${say("players_title", "Players")}</h2>
        <p class="note">${sayCount("players", "{count} player", "{count} players", { count: night.standings.length })} · ${roundCount(night.cards.length)} · ${night.together ? say("night_together", "At tables together") : say("night_alone", "Each against bots")}</p>
        ${entry}
        <${People} night=${night} asks=${asks} />
        <${Terms} night=${night} />
      </section>
    </div>
  `;
}

/** @param {{night: Api.NightView}} props */
function SoFar({ night }) {
  const mayChange = night.phase === "playing" && night.counted > 0;
  const isAhead = night.standings.some((row) => row.place && row.played < night.counted);
  return html`
    <${Headline} night=${night} />
    ${mayChange && isAhead && html`<p class="note">${say("night_provisional", "These will change, since others have yet to play some of those rounds. Keep them to yourself.")}</p>`}
    <${Standings} night=${night} />
  `;
}

/** For the last screen of one of its tables. @param {{id: string}} props */
export function NightSoFar({ id }) {
  const { night, problem } = useNight(id);
  return html`
    <section class="paper" aria-label=${say("duplicate_night", "A duplicate night")}>
      <${Problem} text=${problem} />
      ${night && html`<${SoFar} night=${night} />`}
    </section>
  `;
}

/** @param {Api.NightView} night @param {Api.NightStanding | undefined} own */
function status(night, own) {
  if (night.phase === "gathering")
    return night.hosting
      ? say("start_when_everyone_is_here", "Start when everyone is here.")
      : say("waiting_for_a_host", "Waiting for a host to start…");
  if (own && isStillIn(night, own))
    return own.missed && own.played === own.missed
      ? say("night_late", "You begin in round {number}. The earlier ones count as average.", {
          number: own.missed + 1,
        })
      : say("night_your_table", "Your table is ready.");
  return night.phase === "playing" ? say("night_others_play", "Others are still playing.") : "";
}

/** @param {{argument: string}} props */
export function Night({ argument: id }) {
  const { night, problem, show } = useNight(id);
  const { run, error } = useAction();
  if (!night)
    return html`
      <${Page} title=${say("duplicate_night", "A duplicate night")}>
        <${Problem} text=${problem} />
        ${problem && html`<a class="button primary" href="#/join">${say("join_with_code", "Join with a code")}</a>`}
      <//>
    `;
  /** @type {Asks} */
  const asks = (command) => run(async () => show(await api(`/nights/${id}/commands`, command)));
  const print = run(() =>
    downloadAnswer("oh-hell-night.pdf", `/nights/${id}/result.pdf?${forThisReader()}`),
  );
  const own = night.standings.find((row) => row.member === night.you);
  const [isIn, isOpen] = [own && isStillIn(night, own), night.phase !== "over"];
  const entered = async () => show(await api(`/nights/${id}`));
  const entry = isOpen && !own && html`<${Enter} night=${night} onEntered=${entered} />`;
  return html`
    <${Page} title=${isolated(night.title)} wide>
      ${
        night.phase === "gathering"
          ? html`<${Gathering} night=${night} asks=${asks} entry=${entry} />`
          : html`
          <section class="paper">
            <${SoFar} night=${night} />
            ${night.counted > 0 && html`<${Disclosure} title=${say("every_round", "Every round")} name="rounds"><${EveryRound} night=${night} /><//>`}
            <${Terms} night=${night} />
            ${isOpen && html`<${Disclosure} title=${say("invite_someone_to_join_or_watch", "Invite someone to join or watch")} name="invite"><${Invitation} code=${night.code} /><//>`}
            ${isOpen && night.hosting && html`<${Disclosure} title=${say("for_host", "For the host")} name="host"><${People} night=${night} asks=${asks} /><//>`}
          </section>
          ${entry}
        `
      }
      <div class="paper"><div class="buttons">
        <a class="button" href="#/screen/${id}">${say("on_a_big_screen", "Show on a big screen")}</a>
        ${!isOpen && html`<button type="button" onClick=${print}>${say("print_result", "Print the result")}</button>`}
        ${!isOpen && night.table && html`<a class="button" href="#/table/${night.table}">${say("your_game", "Your game")}</a>`}
        ${own && isIn && html`<${SureButton} label=${night.table ? say("give_up", "Give up") : say("leave_night", "Leave")} onSure=${asks({ type: "leave", member: own.member })} />`}
        ${isOpen && night.hosting && html`<${SureButton} label=${say("end_night_now", "End the night now")} onSure=${asks({ type: "close" })} />`}
      </div></div>
      ${
        (isOpen || problem || error) &&
        html`
        <div class="bottom-bar">
          <${Problem} text=${problem || error} />
          <p role="status">${status(night, own)}</p>
          ${night.phase === "gathering" && night.hosting && html`<button type="button" class="primary" onClick=${asks({ type: "start" })}>${say("start_night", "Start the night")}</button>`}
          ${isIn && night.table && html`<a class="button primary" href="#/table/${night.table}">${say("to_your_table", "Go to your table")}</a>`}
        </div>
      `
      }
    <//>
  `;
}
