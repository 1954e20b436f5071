import { Card, Suit } from "../../shared/cards/card.js";
import { SUITS } from "../../shared/cards/card-names.js";
import { balance } from "../../shared/scores/balance.js";
import { html } from "../../shared/ui/ui.js";
import { capital, count } from "../../shared/words/phrases.js";

/**
 * What must always be in view, and the way to everything else.
 * @param {{frame: Frame, round: RoundView, open: (dialog: string) => void}} props
 */
export function TopBar({ frame, round, open }) {
  const { lines, to_come, target } = frame.view.sheet;
  const rounds = lines.length + to_come.length;
  const sealed = round.has_bid.some((made, seat) => made && round.bids[seat] === null);
  const bids = sealed
    ? { kind: "open", words: "Bids are secret" }
    : balance(round.bids, round.cards);
  const suit = SUITS[round.trump ?? ""];
  return html`
    <header class="top-bar">
      <div class="trump-now">
        ${round.turned && html`<${Card} card=${round.turned} small />`}
        ${!round.turned && html`<span class="card blank">${suit ? html`<${Suit} suit=${round.trump} silent />` : (round.trump ?? "–")}</span>`}
        <p><small>Trump</small><b>${capital(suit ?? (round.trump ? "Not yet" : "None"))}</b></p>
      </div>
      <h1>
        <small>${count(round.cards, "card")}${target && `, first to ${target}`}</small>
        <b>${round.number > rounds ? "Tie-break" : `Round ${round.number}${target ? "" : ` of ${rounds}`}`}</b>
      </h1>
      <p class="balance ${bids.kind}">${bids.words}</p>
      <nav aria-label="This game">
        ${["Last trick", "Scores", "Menu"].map((name) => html`<button type="button" class="quiet" onClick=${() => open(name)}>${name}</button>`)}
      </nav>
    </header>
  `;
}
