import { Suit } from "../cards/card.js";
import { SUITS } from "../cards/card-names.js";
import { classes, html, textZoom, useSize } from "../ui/ui.js";
import { isolated } from "../words/names.js";
import { signed } from "../words/numbers.js";
import { capitalised, labels, say, sayRich } from "../words/say.js";
import { extrasOf, runWords, twistsOf } from "./extras.js";

/** @param {{cell: Api.SheetCell | null, dealt: boolean}} props */
function Cell({ cell, dealt }) {
  if (!cell) return html`<span class="bid"></span>`;
  const known = cell.bid !== null && cell.tricks !== null;
  const made = known && cell.bid === cell.tricks;
  const { bid, tricks } = cell;
  return html`
    <span class=${classes({ bid: true, made, missed: known && !made, dealt })}>
      ${known ? sayRich("sheet_cell", "<unseen>bid </unseen>{bid}<unseen>, took {tricks}, total </unseen>", { bid, tricks }) : bid !== null && sayRich("sheet_cell_bid", "<unseen>bid </unseen>{bid}", { bid })}
    </span>
    <span class=${classes({ total: true, extra: cell.streak || cell.all_tricks })}>${cell.total}</span>
  `;
}

/** @param {Sheet} sheet @param {Api.SheetLine} line @param {string[]} players */
function notesOn(sheet, line, players) {
  const twists = labels(...twistsOf(line));
  return [
    ...line.warnings,
    ...(twists ? [capitalised(twists)] : []),
    ...extrasOf(sheet, line, players),
    ...line.adjustments.map(
      ({ player, points, note }) => html`<bdi>${players[player]}</bdi> ${signed(points)} ${note}`,
    ),
  ];
}

/**
 * The paper sheet: a line per round, and a bid and a running total under each name.
 * @param {{sheet: Sheet, players: string[]}} props
 */
export function ScoreSheet({ sheet, players }) {
  const { ref, width } = useSize();
  const isPacked = players.length > 10 && width / textZoom() < 30 * players.length + 42;
  const runs = players.flatMap((name, player) => {
    const run = runWords(sheet, player);
    return run ? [say("name_and_run", "{name}, {run}", { name: isolated(name), run })] : [];
  });
  return html`
    <div ref=${ref} class=${classes({ sheet: true, packed: isPacked, crowded: players.length > Math.min(5, width / textZoom() / 66) })} tabindex="0" role="group" aria-label=${say("score_sheet", "Score sheet")}>
      <table style=${{ minWidth: `${2.6 + (isPacked ? 1.35 : 1.7) * players.length}rem` }}>
        <thead>
          <tr>
            <th scope="col">${say("cards_column", "Cards")}</th>
            ${players.map((name) => html`<th scope="col"><bdi>${name}</bdi></th>`)}
          </tr>
        </thead>
        <tbody>
          ${sheet.lines.map(
            (line) => html`
              <tr>
                <th scope="row">${line.warnings.length > 0 && html`<b class="marked">!</b>`}${line.cards} ${SUITS[line.trump ?? ""] && html`<${Suit} suit=${line.trump} />`}${line.multiplier > 1 && html`<small class="times">×${line.multiplier}</small>`}</th>
                ${line.cells.map(
                  (cell, player) =>
                    html`<td><div><${Cell} cell=${cell} dealt=${line.dealer === player} /></div></td>`,
                )}
              </tr>
            `,
          )}
          ${sheet.to_come.map(
            (cards) =>
              html`<tr class="to-come"><th scope="row">${cards}</th>${players.map(() => html`<td></td>`)}</tr>`,
          )}
        </tbody>
      </table>
    </div>
    <p class="note">${say("score_sheet_key", "A ringed bid was made, and a struck one missed. A dot marks the dealer.")}</p>
    ${runs.length > 0 && html`<p class="note"><b>${say("runs_now", "Runs, of {length} needed:", { length: sheet.streak.length })}</b> ${runs.join("; ")}</p>`}
    ${sheet.lines.flatMap((line, at) =>
      notesOn(sheet, line, players).map(
        (note) =>
          html`<p class="note"><b>${say("in_round_heading", "Round {number}:", { number: at + 1 })}</b> ${note}</p>`,
      ),
    )}
  `;
}
