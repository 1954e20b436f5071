import { LineChart } from "../shared/charts/line-chart.js";
import { NameTable } from "../shared/charts/name-table.js";
import { html } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { percent, rounded } from "../shared/words/numbers.js";
import { say, sentences } from "../shared/words/say.js";

const MOST_LINES = 8;

/** @param {{players: Api.PlayerStatistics[]}} props */
export function Standings({ players }) {
  const rows = players.map(({ name, rating, games, wins, bids }) => [
    name,
    rounded(rating, 1),
    games,
    wins,
    percent(bids.share),
  ]);
  return html`
    <section class="paper" aria-label=${say("who_is_best", "Who is best?")}>
      <h2>${say("who_is_best", "Who is best?")}</h2>
      <${NameTable} headings=${[say("player", "Player"), say("rating", "Rating"), say("games_title", "Games"), say("wins_title", "Wins"), say("bids_made_title", "Bids made")]} rows=${rows} />
      <p class="note">${sentences(
        say(
          "rating_explained",
          "A rating starts at 0. It goes up when you finish ahead of people, and faster if they are good.",
        ),
        players.some((each) => each.bot) &&
          say("all_bots_of_one_level", "All the bots of one level count as one player."),
      )}</p>
    </section>
  `;
}

/** Those who play most, and always the chosen `player`. @param {{players: Api.PlayerStatistics[], player: Api.PlayerStatistics}} props */
export function Ratings({ players, player }) {
  const rated = players.filter((each) => each.rating !== null);
  const regulars = [...rated].sort((a, b) => b.games - a.games).slice(0, MOST_LINES);
  const series = rated
    .filter((each) => each === player || regulars.includes(each))
    .map(({ name, rating_history }) => {
      const values = Array(rating_history[rating_history.length - 1][0] + 1).fill(null);
      for (const [game, rating] of rating_history) values[game] = rating;
      return { name, values };
    });
  if (!series.length) return null;
  return html`
    <section class="paper">
      <h2>${say("ratings_over_time", "Ratings over time")}</h2>
      <${LineChart} title=${say("each_players_rating_game_by_game", "Each player's rating, game by game")} across=${say("games_finished", "Games finished")} series=${series} />
      ${series.length < rated.length && html`<p class="note">${say("these_are_players_who_play_most", "These are the players who play most.")}</p>`}
    </section>
  `;
}

/** @param {{records: Api.RecordHeld[]}} props */
export function Records({ records }) {
  if (!records.length) return null;
  return html`
    <section class="paper" aria-label=${say("records", "Records")}>
      <h2>${say("records", "Records")}</h2>
      <ul class="records">
        ${records.map(
          ({ title, value, name, game, date }) => html`
          <li>
            <a href=${game ? `#/game/${encodeURIComponent(game)}` : undefined}>
              <b>${rounded(value, 0)}</b>
              <span>${title}</span>
              <span class="note"><bdi>${name}</bdi>${date && `, ${when(date)}`}</span>
            </a>
          </li>
        `,
        )}
      </ul>
    </section>
  `;
}
