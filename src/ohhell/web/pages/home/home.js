import { OpenNights } from "../night/index.js";
import { Unsent } from "../pad/index.js";
import { Keeping } from "../pocket/index.js";
import { DailyLink } from "../same-cards/index.js";
import { Card } from "../shared/cards/card.js";
import { Face } from "../shared/faces/face.js";
import { inPocket } from "../shared/pocket/state.js";
import { useApi } from "../shared/server/api.js";
import { useSharing } from "../shared/server/far-away.js";
import { WhoCanJoin } from "../shared/server/home-network.js";
import { ownName, useSettings } from "../shared/settings/settings.js";
import { NameField, Settings } from "../shared/settings/settings-fields.js";
import { Dialog, Disclosure } from "../shared/ui/page.js";
import { html, useState, useTitle } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { DealMeIn, Join } from "../table/index.js";
import { Limits } from "./server-limits.js";
import { Unfinished } from "./unfinished.js";

/** @param {{onSettings: () => void}} props */
function More({ onSettings }) {
  return html`
    <${Disclosure} title=${say("more_on_home", "More, and settings")} name="more">
      <div class="buttons">
        <a class="button quiet" href="#/challenge">${say("play_a_challenge", "Play a challenge")}</a>
        ${!inPocket && html`<a class="button quiet" href="#/nights">${say("duplicate_night", "A duplicate night")}</a>`}
        <a class="button quiet" href="#/puzzles">${say("puzzles", "Puzzles")}</a>
        <a class="button quiet" href="#/advice">${say("what_to_bid", "What to bid?")}</a>
        <a class="button quiet" href="#/odds">${say("one_card_odds", "One-card odds")}</a>
        <a class="button quiet" href="#/rules">${say("house_rules", "House rules")}</a>
        <a class="button quiet" href="#/history">${say("history", "History")}</a>
        <button type="button" class="quiet" onClick=${onSettings}>${say("settings", "Settings")}</button>
        ${inPocket && html`<a class="button quiet" href="#/phone">${say("keep_games_safe", "Keep your games safe")}</a>`}
      </div>
    <//>
  `;
}

export function Home() {
  const sharing = useSharing();
  if (sharing === undefined) return null;
  return sharing?.stranger
    ? html`<${Join} argument="" welcome=${say("welcome_stranger", "Welcome to Oh Hell. Ask whoever invited you for the code of their table.")} />`
    : html`<${WaysToPlay} />`;
}

function WaysToPlay() {
  useTitle(say("oh_hell", "Oh Hell"));
  const { look } = useSettings();
  const { data: tables, reload } = useApi("/tables");
  const { data: pads } = useApi("/pads");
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
        <${OpenNights} />
        <${Unfinished} games=${[...(tables ?? []), ...(pads ?? [])]} onChange=${reload} />
        <div class="buttons">
          <a class="button quiet" href="#/new">${say("set_up_game", "Set up a game")}</a>
          <a class="button quiet" href="#/new/friends">${say("play_with_friends", "Play with friends")}</a>
          <a class="button quiet" href="#/score">${say("keep_score_for_real_cards", "Keep score for real cards")}</a>
          <a class="button quiet" href="#/learn">${say("learn_to_play", "Learn to play")}</a>
          <${DailyLink} />
          ${!inPocket && html`<a class="button quiet" href="#/join">${say("join_with_code", "Join with a code")}</a>`}
        </div>
        <${More} onSettings=${() => setShowSettings(true)} />
        <a class="own-face" href="#/you" aria-label=${say("your_results", "Your results")}><${Face} of=${{ name: ownName(), ...look }} />${say("you_title", "You")}</a>
      </nav>
      ${
        showSettings &&
        html`
        <${Dialog} title=${say("settings", "Settings")} onClose=${() => setShowSettings(false)}><${NameField} /><${Settings} />${!inPocket && html`<${WhoCanJoin} /><${Limits} />`}<//>
      `
      }
    </main>
  `;
}
