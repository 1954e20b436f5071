import { Card, Suit } from "../../shared/cards/card.js";
import { SUIT_TITLES } from "../../shared/cards/card-names.js";
import { balance } from "../../shared/scores/balance.js";
import { twistsOf } from "../../shared/scores/extras.js";
import { hasLargeText, html } from "../../shared/ui/ui.js";
import { cardCount } from "../../shared/words/quantities.js";
import { labels, say } from "../../shared/words/say.js";
import { DIALOGS, SHEETS } from "./dialogs.js";

/**
 * What must always be in view, and the way to everything else.
 * @param {{frame: Frame, round: Api.RoundView, open: (dialog: import("./dialogs.js").DialogName) => void}} props
 */
export function TopBar({ frame, round, open }) {
  const { lines, to_come, target } = frame.view.sheet;
  const rounds = lines.length + to_come.length;
  const sealed = round.has_bid.some((made, seat) => made && round.bids[seat] === null);
  const bids = sealed
    ? { kind: "open", words: say("bids_are_secret", "Bids are secret") }
    : balance(round.bids, round.cards);
  const suit = SUIT_TITLES[round.trump ?? ""];
  const { number, cards } = round;
  const heading = target
    ? say("round_number", "Round {number}", { number })
    : say("round_number_of_rounds", "Round {number} of {rounds}", { number, rounds });
  return html`
    <header class="top-bar">
      <div class="trump-now">
        ${round.turned && html`<${Card} card=${round.turned} small />`}
        ${!round.turned && html`<span class="card blank">${suit ? html`<${Suit} suit=${round.trump} silent />` : (round.trump ?? "–")}</span>`}
        <p><small>${say("trump", "Trump")}</small><b>${suit ?? (round.trump ? say("not_yet", "Not yet") : say("trump_none", "None"))}</b></p>
      </div>
      <nav aria-label=${say("this_game", "This game")}>
        ${[...(hasLargeText() ? [] : SHEETS), /** @type {const} */ ("menu")].map((name) => html`<button type="button" class="quiet" onClick=${() => open(name)}>${DIALOGS[name].title}</button>`)}
      </nav>
      <div class="round-now">
        <h1>
          <b>${number > rounds ? say("tie_break", "Tie-break") : heading}</b>${" "}
          <small>${labels(cardCount(cards), ...twistsOf(round), target && say("first_to_target", "first to {target}", { target }))}</small>
        </h1>
        <p class="balance ${bids.kind}">${bids.words}</p>
      </div>
    </header>
  `;
}
