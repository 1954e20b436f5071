import { Habits } from "../practice/index.js";
import { LineChart } from "../shared/charts/line-chart.js";
import { NameTable } from "../shared/charts/name-table.js";
import { useOwnApi } from "../shared/server/api.js";
import { difficultyWords } from "../shared/settings/levels.js";
import { changeSettings, ownNames, useSettings } from "../shared/settings/settings.js";
import { LookFields, NameField } from "../shared/settings/settings-fields.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useSettled } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { percent, rounded } from "../shared/words/numbers.js";
import { say } from "../shared/words/say.js";
import { HarderTable } from "../table/index.js";

/** @param {{progress: Api.Progress}} props */
function Results({ progress: { against, harder } }) {
  const rows = against.map(({ level, games, wins }) => [
    level ? difficultyWords(level) : say("people", "People"),
    games,
    wins,
  ]);
  return html`
    <section class="paper">
      <h2>${say("results", "Results")}</h2>
      <${NameTable} headings=${[say("against", "Against"), say("games_title", "Games"), say("wins_title", "Wins")]} rows=${rows} />
      ${harder && html`<${HarderTable} level=${harder} />`}
    </section>
  `;
}

/** @param {{progress: Api.Progress, name: string}} props */
function BidsMade({ progress: { games, made: trend }, name }) {
  const sum = (/** @type {"bids" | "made"} */ key) =>
    games.reduce((all, game) => all + game[key], 0);
  const values = [null, ...games.map((game) => Math.round((100 * game.made) / game.bids))];
  return html`
    <section class="paper">
      <h2>${say("bids_made_title", "Bids made")}</h2>
      <p>${say("own_bids_made", "You have made {made} of {bids}, or {share}.", { made: sum("made"), bids: sum("bids"), share: percent(sum("made") / sum("bids")) })}</p>
      ${trend && html`<p><b>${say("trend", "{lately} in your last {games} games, and {before} in the {games} before.", { games: trend.games, lately: percent(trend.lately), before: percent(trend.before) })}</b></p>`}
      ${games.length > 1 && html`<${LineChart} title=${say("bids_made_by_game", "Bids made in each game, in percent")} across=${say("games_finished", "Games finished")} series=${[{ name, values }]} />`}
    </section>
  `;
}

/** @param {{progress: Api.Progress, name: string}} props */
function PointsLost({ progress: { games, lost: trend }, name }) {
  const lost = games.map((game) => game.lost).filter((points) => points !== null);
  const latest = games[games.length - 1];
  return html`
    <section class="paper">
      <h2>${say("points_lost_to_errors", "Points lost to errors")}</h2>
      <p>${lost.length ? say("lost_in_last_review", "{points} in the last game that the coach reviewed. Fewer is better.", { points: rounded(lost.at(-1) ?? 0, 0) }) : say("lost_needs_review", "The coach counts these when it reviews a game.")}</p>
      ${trend && html`<p><b>${say("trend", "{lately} in your last {games} games, and {before} in the {games} before.", { games: trend.games, lately: rounded(trend.lately, 0), before: rounded(trend.before, 0) })}</b></p>`}
      ${lost.length > 1 && html`<${LineChart} title=${say("points_lost_in_each_reviewed_game", "Points lost in each reviewed game")} across=${say("games_reviewed", "Games reviewed")} series=${[{ name, values: [null, ...lost] }]} />`}
      ${latest.lost === null && html`<a class="button" href="#/review/${encodeURIComponent(latest.id)}">${say("review_last_game", "Review my last game")}</a>`}
    </section>
  `;
}

/** @param {{feats: Api.OwnFeat[]}} props */
function Feats({ feats }) {
  const [done, toDo] = [true, false].map((is) =>
    feats.filter(({ games }) => games.length > 0 === is),
  );
  return html`
    <section class="paper">
      <h2>${say("feats", "Feats")}</h2>
      ${done.map(
        ({ title, games }) => html`
        <a class="feat" href="#/game/${encodeURIComponent(games[games.length - 1])}">
          <b>${title}</b> <span class="note">${games.length > 1 && `×${games.length}`}</span>
        </a>
      `,
      )}
      ${toDo.length > 0 && html`<h3>${say("feats_to_do", "Still to do")}</h3>`}
      ${toDo.map(({ title }) => html`<p class="note">${title}</p>`)}
    </section>
  `;
}

function FormerNames() {
  const { name, formerNames } = useSettings();
  /** @param {string} former */
  const forget = (former) =>
    changeSettings({ formerNames: formerNames.filter((each) => each !== former) });
  return formerNames
    .filter((former) => former !== name.trim())
    .map(
      (former) => html`
      <div class="inset">
        <p>${say("also_counted", "The games that {name} played here count as yours.", { name: isolated(former) })}</p>
        <button type="button" onClick=${() => forget(former)}>${say("someone_else", "That is someone else")}</button>
      </div>
    `,
    );
}

/** @param {{names: string[]}} props */
function Namesakes({ names }) {
  return names.map(
    (name) => html`
    <div class="inset">
      <p>${say("namesake_counted_apart", "Some games under your name count for {name}.", { name: isolated(name) })}</p>
      <button type="button" onClick=${() => changeSettings({ name })}>${say("i_am_name", "I am {name}", { name: isolated(name) })}</button>
    </div>
  `,
  );
}

export function You() {
  const { name } = useSettings();
  const request = useOwnApi("/history/progress", useSettled(ownNames()));
  const progress = request.earlier;
  const props = { progress, name: say("you_title", "You") };
  return html`
    <${Page} title=${say("your_results", "Your results")} wide>
      <div class="columns">
        ${
          progress?.games.length
            ? html`<${Results} ...${props} /><${Feats} feats=${progress.feats} /><${BidsMade} ...${props} /><${PointsLost} ...${props} /><${Habits} />`
            : html`
            <section class="paper">
              <${Awaited} request=${request} />
              ${request.data && html`<p>${name.trim() ? say("no_games_for_name", "No finished game here has {name} in it yet.", { name }) : say("no_games_yet", "No games yet. Finish one, and your numbers will be here.")}</p>`}
            </section>
          `
        }
        <section class="paper" key="who"><${NameField} /><${Namesakes} names=${request.data?.namesakes ?? []} /><${FormerNames} /><${LookFields} /></section>
      </div>
    <//>
  `;
}
