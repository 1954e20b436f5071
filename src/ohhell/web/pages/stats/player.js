import { LineChart } from "../shared/charts/line-chart.js";
import { NameTable } from "../shared/charts/name-table.js";
import { html } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { ordinal, percent, rounded } from "../shared/words/numbers.js";
import { cardCount } from "../shared/words/quantities.js";
import { say, sayRich, sentences } from "../shared/words/say.js";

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
            <span class="track"><span style=${{ width: `${(100 * part) / whole}%` }}></span></span>
            <b>${percent(part / whole)}</b>
            <span class="note">${say("part_of_whole", "{part} of {whole}", { part, whole })}</span>
          </li>
        `,
        )}
      </ul>
    </section>
  `;
}

/** @param {string} label @param {Api.BidFigures} tally @returns {Bar} */
function made(label, tally) {
  return [label, tally.made, tally.rounds];
}

/** @param {string} name @param {Api.PlayerStatistics["habit"]} habit */
function habitWords(name, { leans }) {
  if (leans === "over")
    return say("habit_over", "{name} tends to bid too high. Try one less!", { name });
  if (leans === "under")
    return say("habit_under", "{name} tends to bid too low. Try one more!", { name });
  return say("habit_none", "{name} has no clear habit of bidding too high or too low.", { name });
}

/** @param {string} name @param {number | null} cost */
function dealingWords(name, cost) {
  if (cost === null) return "";
  const points = rounded(Math.abs(cost), 1);
  if (points === rounded(0, 1))
    return say("scores_same_dealing", "{name} scores the same when dealing.", { name });
  return cost > 0
    ? say("scores_less_dealing", "{name} scores {points} points less in a round when dealing.", {
        name,
        points,
      })
    : say("scores_more_dealing", "{name} scores {points} points more in a round when dealing.", {
        name,
        points,
      });
}

/** @param {{player: Api.PlayerStatistics}} props */
export function Player({ player }) {
  const { bids, habit, dealing, streaks, head_to_head: rivals } = player;
  const name = isolated(player.name);
  const lost = player.points_lost.map((game) => game.lost);
  return html`
    <div class="stats-cards">
      <${Bars} title=${say("too_high_or_too_low", "Too high or too low?")} words=${habitWords(name, habit)}
        bars=${[[say("too_high", "Too high"), habit.overbid, bids.rounds], made(say("just_right", "Just right"), bids), [say("too_low", "Too low"), habit.underbid, bids.rounds]]} />
      <${Bars} title=${say("small_hands_big_hands", "Small hands, big hands")} words=${say("how_often_made", "How often {name} makes the bid.", { name })}
        bars=${player.by_cards.map((each) => made(cardCount(each.cards), each))} />
      <${Bars} title=${say("bidding_first_bidding_last", "Bidding first, bidding last")} words=${say("how_often_made", "How often {name} makes the bid.", { name })}
        bars=${player.by_seat.map((each) => made(say("bids_nth", "Bids {nth}", { nth: ordinal(each.seat) }), each))} />
      <${Bars} title=${say("cost_of_dealing", "The cost of dealing")} words=${sentences(dealingWords(name, dealing.cost), say("bars_show_bids_made", "The bars show bids made."))}
        bars=${[made(say("dealer_title", "Dealer"), dealing.as_dealer), made(say("not_dealer", "Not dealer"), dealing.otherwise)]} />
      ${
        rivals.length > 0 &&
        html`
        <section class="paper" aria-label=${say("head_to_head", "Head to head")}>
          <h2>${say("head_to_head", "Head to head")}</h2>
          <p>${say("how_often_ahead", "How often {name} finished ahead of each player.", { name })}</p>
          <${NameTable} headings=${[say("against", "Against"), say("ahead", "Ahead"), say("behind", "Behind"), say("level", "Level")]}
            rows=${rivals.map((each) => [each.name, each.ahead, each.behind, each.level])} />
        </section>
      `
      }
      ${
        lost.length > 0 &&
        html`
        <section class="paper" aria-label=${say("points_lost", "Points lost")}>
          <h2>${say("points_lost_to_errors", "Points lost to errors")}</h2>
          <p>${say("lost_in_last_review", "{points} in the last game that the coach reviewed. Fewer is better.", { points: rounded(lost.at(-1) ?? 0, 0) })}</p>
          ${lost.length > 1 && html`<${LineChart} title=${say("points_lost_in_each_reviewed_game", "Points lost in each reviewed game")} across=${say("games_since_first", "Games since the first")} series=${[{ name: player.name, values: lost }]} />`}
        </section>
      `
      }
      <section class="paper" aria-label=${say("streaks", "Streaks")}>
        <h2>${say("streaks", "Streaks")}</h2>
        <ul>
          <li>${sayRich("longest_winning_streak", "Most wins in a row: <b>{number}</b>", { number: streaks.wins })}</li>
          <li>${sayRich("present_winning_streak", "Wins in a row right now: <b>{number}</b>", { number: streaks.wins_now })}</li>
          <li>${sayRich("longest_made_streak", "Most bids made in a row: <b>{number}</b>", { number: streaks.made })}</li>
        </ul>
      </section>
    </div>
  `;
}
