import { RANKS, rankFace } from "../shared/cards/card-picker.js";
import { classes, html } from "../shared/ui/ui.js";

/** @typedef {{players: number, rank: string, trump: boolean, lead: boolean, text: string, bid: number}} OddsCell */

/**
 * The panel of the chart that has the user's cell in it.
 * @param {{cells: OddsCell[], mine: Omit<OddsCell, "text" | "bid">}} props
 */
export function Panel({ cells, mine }) {
  const panel = cells.filter((cell) => cell.trump === mine.trump && cell.lead === mine.lead);
  const sizes = [...new Set(panel.map((cell) => cell.players))];
  /** @param {string} rank @param {number} players */
  function cellAt(rank, players) {
    const cell = panel.find((each) => each.rank === rank && each.players === players);
    const marked = rank === mine.rank && players === mine.players;
    return html`
      <td class=${classes({ one: cell?.bid === 1, zero: cell?.bid === 0, marked })} aria-current=${marked || undefined}>
        ${cell?.text.replace("%", "")}${cell && html`<span class="unseen">%, bid ${cell.bid}</span>`}
      </td>
    `;
  }
  return html`
    <table class="odds-panel">
      <caption>${mine.trump ? "A trump" : "Not a trump"}, ${mine.lead ? "leading" : "following"}: the chance in percent, by players</caption>
      <thead><tr><th scope="col">Card</th>${sizes.map((players) => html`<th scope="col">${players}</th>`)}</tr></thead>
      <tbody>
        ${[...RANKS].reverse().map(
          (rank) => html`
          <tr><th scope="row">${rankFace(rank)}</th>${sizes.map((players) => cellAt(rank, players))}</tr>
        `,
        )}
      </tbody>
    </table>
  `;
}
