// All that opens over the table.

import { occasionInWords } from "../../same-cards/index.js";
import { AdviceList } from "../../shared/advice/advice.js";
import { Card } from "../../shared/cards/card.js";
import { inPocket } from "../../shared/pocket/state.js";
import { RulesOfThisGame } from "../../shared/rules/rules-in-words.js";
import { RoundsToCome } from "../../shared/scores/rounds-to-come.js";
import { ScoreSheet } from "../../shared/scores/score-sheet.js";
import { useApi } from "../../shared/server/api.js";
import { Invitation } from "../../shared/server/share.js";
import { Settings } from "../../shared/settings/settings-fields.js";
import { SureButton } from "../../shared/ui/buttons.js";
import { Awaited } from "../../shared/ui/page.js";
import { hasLargeText, html } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";
import { hasCompany, isAlone, isHost, isPlaying } from "../roster.js";
import { People } from "../seating/people.js";
import { TableOptions } from "../seating/table-options.js";
import { Talk } from "../talk.js";
import { nameAt } from "./narration.js";

/**
 * `view` is the latest, which the `frame` on show may lag behind.
 * @typedef {{frame: Frame, view: View, send: Send, advice?: Api.AdviceView, open: (dialog: DialogName) => void, close: () => void}} Props
 */

/** In the top bar, unless large text leaves it no room. */
export const SHEETS = /** @type {const} */ (["lastTrick", "scores"]);

/** @param {Props} props */
function LastTrick({ frame }) {
  const from = frame.round?.last_trick ? frame.round : frame.view.previous;
  const trick = from?.last_trick;
  if (!trick)
    return html`<p>${say("no_trick_has_been_played_yet", "No trick has been played yet.")}</p>`;
  return html`
    <ol class="last-trick">
      ${trick.plays.map(
        ([seat, card]) => html`
        <li class=${seat === trick.winner ? "winning" : ""}>
          <div class=${trick.cancelled.includes(seat) ? "cancelled" : ""}><${Card} card=${card} /></div>
          <bdi>${nameAt({ ...frame, round: from }, seat)}</bdi>
          ${trick.cancelled.includes(seat) && html`<small>${say("cancelled_by_twin", "cancelled by its twin")}</small>`}
          ${seat === trick.winner && html`<b>${say("took_it", "took it")}</b>`}
        </li>
      `,
      )}
    </ol>
  `;
}

/** @param {Props} props */
function Players({ view, send }) {
  return html`
    <${People} view=${view} send=${send} />
    <details>
      <summary>${inPocket ? say("other_phones", "Other phones") : say("invite_someone_to_join_or_watch", "Invite someone to join or watch")}</summary>
      <${Invitation} code=${view.code} />
    </details>
  `;
}

/** @param {Props} props */
function Menu({ view, send, open, close }) {
  const words = useApi(`/tables/${view.id}/rules`);
  const { occasion } = view;
  const isOwn = !hasCompany(view) && isAlone(view);
  // Bots wait for as long as it takes, unless there is a clock.
  const mayPause = isPlaying(view) && !view.paused && (!isOwn || view.manners.timer > 0);
  const end = html`<${SureButton} label=${say("end_game_now", "End the game now")} onSure=${() => send({ type: "end" })} />`;
  return html`
    ${occasion && html`<p><b>${occasionInWords(occasion)}</b></p>`}
    <div class="buttons">
      <a class="button" href="#/">‹ ${say("home", "Home")}</a>
      ${!occasion && html`<button type="button" onClick=${() => open("players")}>${say("players_title", "Players")}</button>`}
      ${mayPause && html`<button type="button" onClick=${() => send({ type: "pause" }).then(close)}>${say("pause", "Pause")}</button>`}
      ${occasion?.kind === "night" && html`<a class="button" href="#/night/${occasion.of}">${say("the_nights_page", "The night's page")}</a>`}
      <a class="button" href="#/new">${say("new_game", "New game")}</a>
      ${(occasion ? !occasion.counts : isOwn && isHost(view)) && end}
      ${hasLargeText() && SHEETS.map((name) => html`<button type="button" onClick=${() => open(name)}>${DIALOGS[name].title}</button>`)}
    </div>
    <p class="note">${say("game_is_saved_after_every_card", "The game is saved after every card.")}</p>
    <${RulesOfThisGame} words=${words.data}><${Awaited} request=${words} /><//>
    ${
      isHost(view) &&
      !occasion &&
      html`
      <details>
        <summary>${isOwn ? say("change_game", "Change the game") : say("for_host", "For the host")}</summary>
        <${TableOptions} view=${view} send=${send} />
        <${RoundsToCome} toCome=${view.sheet.to_come.slice(1)} onChange=${(/** @type {number[]} */ to_come) => send({ type: "schedule", to_come })} />
        <div class="buttons">
          <button type="button" onClick=${() => send({ type: "schedule", to_come: [] }).then(close)}>${say("stop_after_this_round", "Stop after this round")}</button>
          ${!isOwn && end}
        </div>
      </details>
    `
    }
    <h3>${say("settings", "Settings")}</h3>
    <${Settings} />
  `;
}

/** @param {Props} props */
function Hint({ advice }) {
  return advice && html`<${AdviceList} advice=${advice} />`;
}

/** @param {Props} props */
function Scores({ frame }) {
  return html`<${ScoreSheet} sheet=${frame.view.sheet} players=${frame.view.players} />`;
}

export const DIALOGS = {
  lastTrick: { title: say("last_trick", "Last trick"), Body: LastTrick },
  scores: { title: say("scores", "Scores"), Body: Scores },
  hint: { title: say("hint", "Hint"), Body: Hint },
  menu: { title: say("menu", "Menu"), Body: Menu },
  players: { title: say("players_title", "Players"), Body: Players },
  talk: { title: say("table_talk", "Table talk"), Body: Talk },
};

/** @typedef {keyof typeof DIALOGS} DialogName */
