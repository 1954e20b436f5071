import { Card } from "../shared/cards/card.js";
import { classes, html } from "../shared/ui/ui.js";

/**
 * What stands in for the table's top bar, with the turned card.
 * @param {{title: Children, back: Children, onward?: Children, round: Api.RoundView | null, beforeBids?: boolean, children: Children}} props
 */
export function Guide({ title, back, onward, round, beforeBids, children }) {
  return html`
    <header class=${classes({ guide: true, paper: true, "before-bids": beforeBids })}>
      <div class="guide-top">${back}${round?.turned && html`<${Card} card=${round.turned} small trump />`}<h1>${title}</h1>${onward}</div>
      <p>${children}</p>
    </header>
  `;
}
