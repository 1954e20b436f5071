import { LineChart } from "../shared/charts/line-chart.js";
import { NameTable } from "../shared/charts/name-table.js";
import { html } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { ordinal, percent, rounded } from "../shared/words/numbers.js";
import { count } from "../shared/words/phrases.js";

/** @typedef {import("./careers.js").Career} Career */
/** @typedef {[label: string, part: number, whole: number]} Bar */

/** @param {{title: string, bars: Bar[], words: string}} props */
function Bars({ title, bars, words }) {
  const known = bars.filter(([, , whole]) => whole > 0);
  if (!known.length) return null;
  return html`
    <section class="paper" aria-label=${title}>
      <h2>${title}</h2>
      <p>${words}</p>
      <ul class="bars">
        ${known.map(
          ([label, part, whole]) => html`
          <li>
            <span>${label}</span>
            <span class="track"><span style=${{ width: percent(part / whole) }}></span></span>
            <b>${percent(part / whole)}</b>
            <span class="note">${part} of ${whole}</span>
          </li>
        `,
        )}
      </ul>
    </section>
  `;
}

/** @param {string} label @param {import("./careers.js").Tally} tally @returns {Bar} */
function made(label, tally) {
  return [label, tally.made, tally.rounds];
}

/** @param {string} name @param {Career["habit"]} habit */
function habitWords(name, { leans }) {
  if (leans === "over") return `${name} tends to bid too high. Try one less!`;
  if (leans === "under") return `${name} tends to bid too low. Try one more!`;
  return `${name} has no clear habit of bidding too high or too low.`;
}

/** @param {string} name @param {number | null} cost */
function dealingWords(name, cost) {
  const bars = "The bars show bids made.";
  if (cost === null) return bars;
  const points = rounded(Math.abs(cost), 1);
  if (points === "0.0") return `${name} scores the same when dealing. ${bars}`;
  return `${name} scores ${points} points ${cost > 0 ? "less" : "more"} in a round when dealing. ${bars}`;
}

/** @param {{player: Career}} props */
export function Player({ player }) {
  const { bids, habit, dealing, streaks, head_to_head: rivals } = player;
  const name = isolated(player.name);
  const lost = player.points_lost.map((game) => game.lost);
  return html`
    <div class="stats-cards">
      <${Bars} title="Too high or too low?" words=${habitWords(name, habit)}
        bars=${[["Too high", habit.overbid, bids.rounds], made("Just right", bids), ["Too low", habit.underbid, bids.rounds]]} />
      <${Bars} title="Small hands, big hands" words="How often ${name} makes the bid."
        bars=${player.by_cards.map((each) => made(count(each.cards, "card"), each))} />
      <${Bars} title="Bidding first, bidding last" words="How often ${name} makes the bid."
        bars=${player.by_seat.map((each) => made(`Bids ${ordinal(each.seat)}`, each))} />
      <${Bars} title="The cost of dealing" words=${dealingWords(name, dealing.cost)}
        bars=${[made("Dealer", dealing.as_dealer), made("Not dealer", dealing.otherwise)]} />
      ${
        rivals.length > 0 &&
        html`
        <section class="paper" aria-label="Head to head">
          <h2>Head to head</h2>
          <p>How often ${name} finished ahead of each player.</p>
          <${NameTable} headings=${["Against", "Ahead", "Behind", "Level"]}
            rows=${rivals.map((each) => [each.name, each.ahead, each.behind, each.level])} />
        </section>
      `
      }
      ${
        lost.length > 0 &&
        html`
        <section class="paper" aria-label="Points lost">
          <h2>Points lost to errors</h2>
          <p>${rounded(lost.at(-1) ?? 0, 0)} in the last game that the coach reviewed. Fewer is better.</p>
          ${lost.length > 1 && html`<${LineChart} title="Points lost in each reviewed game" across="Games since the first" series=${[{ name: player.name, values: lost }]} />`}
        </section>
      `
      }
      <section class="paper" aria-label="Streaks">
        <h2>Streaks</h2>
        <ul>
          <li>Most wins in a row: <b>${streaks.wins}</b></li>
          <li>Wins in a row right now: <b>${streaks.wins_now}</b></li>
          <li>Most bids made in a row: <b>${streaks.made}</b></li>
        </ul>
      </section>
    </div>
  `;
}
