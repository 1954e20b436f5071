import { useApi } from "../shared/server/api.js";
import { CopyButton } from "../shared/ui/fields.js";
import { Awaited } from "../shared/ui/page.js";
import { html } from "../shared/ui/ui.js";
import { pointCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";

/** @param {{of: Api.SeatResult}} props */
function SeatResult({ of: { bid, tricks, points } }) {
  return html`<td><b>${pointCount(points)}</b> <span class="note">${say("bid_and_took", "bid {bid}, took {tricks}", { tricks, bid })}</span></td>`;
}

/** @param {{result: Api.DailyResult}} props */
function Comparison({ result }) {
  const lines = result.to_paste.join("\n");
  return html`
    <table class="against-master">
      <thead><tr><th scope="col">${say("cards_title", "Cards")}</th><th scope="col">${say("you_title", "You")}</th><th scope="col">${say("master_title", "Master")}</th></tr></thead>
      ${result.rounds.map(
        ({ cards, own, master, parting }) => html`
        <tbody>
          <tr><th scope="row">${cards}</th><${SeatResult} of=${own} /><${SeatResult} of=${master} /></tr>
          <tr><td colspan="3" class="note">${parting}</td></tr>
        </tbody>
      `,
      )}
      <tfoot><tr><th scope="row">${say("total_title", "Total")}</th><td><b>${result.points}</b></td><td><b>${result.masters_points}</b></td></tr></tfoot>
    </table>
    ${result.about_the_bots && html`<p class="note">${result.about_the_bots}</p>`}
    <h3>${say("tell_the_family", "Tell the family, and spoil nothing")}</h3>
    <p class="inset to-paste">${lines}</p>
    <${CopyButton} text=${lines} />
  `;
}

/** For the last screen of a daily deal. @param {{table: string}} props */
export function DailyResult({ table }) {
  const request = useApi(`/tables/${table}/daily`);
  return html`
    <section class="paper" aria-label=${say("daily_deal", "The daily deal")}>
      <h2>${say("master_in_your_seat", "You against Master, our best bot")}</h2>
      <${Awaited} request=${request}><p class="pending" role="status">${say("master_is_playing", "Master is playing your cards…")}</p><//>
      ${request.data && html`<${Comparison} result=${request.data} />`}
    </section>
  `;
}
