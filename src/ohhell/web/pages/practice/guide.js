import { Card } from "../shared/cards/card.js";
import { classes, html } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/**
 * What stands in for the table's top bar, with the turned card beside its words.
 * @param {{title: Children, links: Children, round: Api.RoundView | null, beforeBids?: boolean, children: Children}} props
 */
export function Guide({ title, links, round, beforeBids, children }) {
  return html`
    <header class=${classes({ guide: true, paper: true, "before-bids": beforeBids })}>
      <div class="guide-top"><h1>${title}</h1>${links}</div>
      <p>
        ${round?.turned && html`<span class="turned"><${Card} card=${round.turned} small />${say("trump", "Trump")}</span>`}
        ${children}
      </p>
    </header>
  `;
}
