import { LineChart } from "../charts/line-chart.js";
import { html } from "../ui/ui.js";
import { range } from "../values.js";
import { isolated } from "../words/names.js";
import { count, listing } from "../words/phrases.js";

/** @param {SheetView} sheet @param {string[]} players @param {number | null} [you] */
export function winnersLine(sheet, players, you) {
  const names = sheet.winners.map((player, at) => {
    if (player !== you) return isolated(players[player]);
    return at ? "you" : "You";
  });
  if (!names.length) return "The game ended with no winner";
  if (names.length > 1) return `${listing(names)} share the win!`;
  return sheet.winners[0] === you ? "You win!" : `${names[0]} wins!`;
}

/** The final order, and a chart of the totals. @param {{sheet: SheetView, players: string[]}} props */
export function Result({ sheet, players }) {
  const won = (/** @type {number} */ player) => Number(sheet.winners.includes(player));
  const left = (/** @type {number} */ player) => Number(sheet.withdrawn.includes(player));
  const order = range(players.length).sort(
    (a, b) => won(b) - won(a) || left(a) - left(b) || sheet.totals[b] - sheet.totals[a],
  );
  const series = players.map((name, player) => ({
    name,
    values: [
      sheet.lines[0]?.cells[player] === null ? null : 0,
      ...sheet.lines.map((line) => line.cells[player]?.total ?? null),
    ],
  }));
  return html`
    <ol class="standings">
      ${order.map(
        (player) => html`
        <li class=${won(player) ? "won" : ""}>
          <bdi>${players[player]}</bdi>
          <span class="note">${left(player) ? "left · " : ""}${count(sheet.made[player], "bid")} made</span>
          <b>${sheet.totals[player]}</b>
        </li>
      `,
      )}
    </ol>
    ${sheet.lines.length > 0 && html`<${LineChart} title="The totals after each round" across="Round" series=${series} />`}
  `;
}
