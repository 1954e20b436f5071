import { Unsent } from "../pad/index.js";
import { Keeping } from "../pocket/index.js";
import { Card } from "../shared/cards/card.js";
import { inPocket } from "../shared/pocket/state.js";
import { useApi } from "../shared/server/api.js";
import { HomeNetwork } from "../shared/server/home-network.js";
import { NameField, Settings } from "../shared/settings/settings-fields.js";
import { Dialog } from "../shared/ui/page.js";
import { html, useState, useTitle } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { isolated } from "../shared/words/names.js";
import { listed, say } from "../shared/words/say.js";
import { DealMeIn } from "../table/index.js";
import { Limits } from "./server-limits.js";

export function Home() {
  useTitle(say("oh_hell", "Oh Hell"));
  const { data: tables } = useApi("/tables");
  const { data: pads } = useApi("/pads");
  const unfinished = [...(tables ?? []), ...(pads ?? [])].sort((a, b) =>
    (b.date ?? "").localeCompare(a.date ?? ""),
  );
  const [showSettings, setShowSettings] = useState(false);
  return html`
    <main class="home">
      <${Unsent} pads=${pads ?? []} />
      <header>
      <div class="fan" aria-hidden="true">
        ${["JC", "QD", "KS", "AH"].map((card) => html`<${Card} card=${card} silent />`)}
      </div>
      <h1>${say("oh_hell", "Oh Hell")}</h1>
      <p class="motto">${say("motto", "Bid your tricks exactly. Enjoy it when the others don't.")}</p>
      ${inPocket && html`<${Keeping} />`}
      </header>
      <nav aria-label=${say("ways_to_play", "Play")}>
        <${DealMeIn} />
        <a class="button" href="#/new/friends">${say("play_with_friends", "Play with friends")}</a>
        <a class="button" href="#/score">${say("keep_score_for_real_cards", "Keep score for real cards")}</a>
        <a class="button" href="#/learn">${say("learn_to_play", "Learn to play")}</a>
        <div class="buttons">
          <a class="button quiet" href="#/join">${say("join_with_code", "Join with a code")}</a>
          <a class="button quiet" href="#/new">${say("set_up_game", "Set up a game")}</a>
          <a class="button quiet" href="#/puzzles">${say("puzzles", "Puzzles")}</a>
          <a class="button quiet" href="#/advice">${say("what_to_bid", "What to bid?")}</a>
          <a class="button quiet" href="#/odds">${say("one_card_odds", "One-card odds")}</a>
          <a class="button quiet" href="#/rules">${say("our_rules", "Our rules")}</a>
          <a class="button quiet" href="#/history">${say("history", "History")}</a>
          <button type="button" class="quiet" onClick=${() => setShowSettings(true)}>${say("settings", "Settings")}</button>
        </div>
        ${inPocket && html`<a class="button quiet" href="#/phone">${say("keep_games_safe", "Keep your games safe")}</a>`}
      </nav>
      ${
        unfinished.length > 0 &&
        html`
        <section class="paper">
          <h2>${say("resume_game", "Resume a game")}</h2>
          <ul class="links">
            ${unfinished.map(
              (game) => html`
              <li>
                <a href="#/${"code" in game ? "table" : "pad"}/${game.id}">
                  <b>${listed(game.players.map(isolated))}</b>
                  <span class="note">${"code" in game ? "" : `${say("score_pad", "Score pad")} · `}${game.round ? say("round_number", "Round {number}", { number: game.round }) : say("not_started_title", "Not started")} · ${when(game.date)}</span>
                </a>
              </li>
            `,
            )}
          </ul>
        </section>
      `
      }
      ${
        showSettings &&
        html`
        <${Dialog} title=${say("settings", "Settings")} onClose=${() => setShowSettings(false)}><${NameField} /><${Settings} />${!inPocket && html`<${HomeNetwork} /><${Limits} />`}<//>
      `
      }
    </main>
  `;
}
