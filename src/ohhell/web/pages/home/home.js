import { Unsent } from "../pad/index.js";
import { Card } from "../shared/cards/card.js";
import { useApi } from "../shared/server/api.js";
import { HomeNetwork } from "../shared/server/home-network.js";
import { NameField, Settings } from "../shared/settings/settings-fields.js";
import { Dialog } from "../shared/ui/page.js";
import { html, useState, useTitle } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { isolated } from "../shared/words/names.js";
import { listing } from "../shared/words/phrases.js";
import { DealMeIn } from "../table/index.js";
import { Limits } from "./server-limits.js";

export function Home() {
  useTitle("Oh Hell");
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
      <h1>Oh Hell</h1>
      <p class="motto">Bid your tricks exactly. Enjoy it when the others don't.</p>
      </header>
      <nav aria-label="Play">
        <${DealMeIn} />
        <a class="button" href="#/new/friends">Play with friends</a>
        <a class="button" href="#/score">Keep score for real cards</a>
        <a class="button" href="#/learn">Learn to play</a>
        <div class="buttons">
          <a class="button quiet" href="#/join">Join with a code</a>
          <a class="button quiet" href="#/new">Set up a game</a>
          <a class="button quiet" href="#/puzzles">Puzzles</a>
          <a class="button quiet" href="#/advice">What to bid?</a>
          <a class="button quiet" href="#/odds">One-card odds</a>
          <a class="button quiet" href="#/rules">Our rules</a>
          <a class="button quiet" href="#/history">History</a>
          <button type="button" class="quiet" onClick=${() => setShowSettings(true)}>Settings</button>
        </div>
      </nav>
      ${
        unfinished.length > 0 &&
        html`
        <section class="paper">
          <h2>Resume a game</h2>
          <ul class="links">
            ${unfinished.map(
              (/** @type {Keys} */ game) => html`
              <li>
                <a href="#/${game.code ? "table" : "pad"}/${game.id}">
                  <b>${listing(game.players.map(isolated))}</b>
                  <span class="note">${game.code ? "" : "Score pad · "}${game.round ? `Round ${game.round}` : "Not started"} · ${when(game.date)}</span>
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
        <${Dialog} title="Settings" onClose=${() => setShowSettings(false)}><${NameField} /><${Settings} /><${HomeNetwork} /><${Limits} /><//>
      `
      }
    </main>
  `;
}
