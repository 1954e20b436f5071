import { Damaged } from "../history/index.js";
import { NameTable } from "../shared/charts/name-table.js";
import { api, useApi } from "../shared/server/api.js";
import { SureButton } from "../shared/ui/buttons.js";
import { go } from "../shared/ui/navigation.js";
import { Awaited, Dialog, Page, Problem } from "../shared/ui/page.js";
import { html, useAction, useState } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { percent } from "../shared/words/numbers.js";
import { gameCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";
import { SeasonForm } from "./season-form.js";
import { daysOf } from "./seasons.js";

/** @param {{standings: Api.Standing[]}} props */
function Tables({ standings }) {
  const first = [say("player", "Player"), say("games_title", "Games"), say("wins_title", "Wins")];
  const placed = standings
    .filter((each) => each.place)
    .map(({ place, name, games, wins, win_share, beaten }) => [
      say("place_and_name", "{place}. {name}", { place: place ?? 0, name: isolated(name) }),
      games,
      wins,
      percent(win_share),
      percent(beaten),
    ]);
  const short = standings
    .filter((each) => !each.place)
    .map((each) => [each.name, each.games, each.wins, each.games_needed]);
  return html`
    ${
      placed.length > 0 &&
      html`
      <${NameTable} headings=${[...first, say("share_won", "Won"), say("share_beaten", "Beat")]} rows=${placed} />
      <p class="note">${say("beat_explained", "“Beat” is the share of their opponents that they finished ahead of.")}</p>
    `
    }
    ${
      short.length > 0 &&
      html`
      <h3>${say("too_few_games", "Too few games for a place")}</h3>
      <${NameTable} headings=${[...first, say("games_short", "Short by")]} rows=${short} />
    `
    }
  `;
}

/** @param {{season: Api.Season, onSaved: () => void, onClose: () => void}} props */
function Change({ season, onSaved, onClose }) {
  const request = useApi("/history/seasons");
  const { run, error } = useAction();
  const remove = run(() =>
    api(`/history/seasons/${season.id}`, undefined, "DELETE").then(() => go("/seasons")),
  );
  return html`
    <${Dialog} title=${say("change_season", "Change the season")} onClose=${onClose}>
      <${Awaited} request=${request} />
      ${request.data && html`<${SeasonForm} season=${season} rankings=${request.data.rankings} onSaved=${onSaved} />`}
      <${Problem} text=${error} />
      <${SureButton} label=${say("delete_season", "Delete it, and keep its games")} onSure=${remove} />
    <//>
  `;
}

/** @param {{argument: string}} props */
export function Season({ argument: id }) {
  const request = useApi(`/history/seasons/${id}`);
  const [isChanging, setChanging] = useState(false);
  const table = request.data;
  const query = `season=${id}${table?.season.bots ? "" : "&bots=false"}`;
  return html`
    <${Page} title=${table ? isolated(table.season.name) : say("season", "Season")} back=${{ path: "/seasons", label: say("seasons", "Seasons") }}>
      <section class="paper" aria-label=${say("season_standings", "Standings")}>
        <${Awaited} request=${request} />
        ${
          table &&
          html`
          <h2 class=${table.champions.length ? "champion" : ""}>${table.headline}</h2>
          <p class="note">${daysOf(table.season)} · ${gameCount(table.games)}</p>
          <${Tables} standings=${table.standings} />
          <p class="note">${table.terms}</p>
          <${Damaged} ids=${table.damaged} from="figures" />
          <div class="buttons">
            <a class="button" href="#/history/${query}">${say("games_heading", "Games")}</a>
            <a class="button" href="#/stats/${query}">${say("statistics", "Statistics")}</a>
            <button type="button" onClick=${() => setChanging(true)}>${say("change_season", "Change the season")}</button>
          </div>
        `
        }
      </section>
      ${table && isChanging && html`<${Change} season=${table.season} onClose=${() => setChanging(false)} onSaved=${() => [setChanging(false), request.reload()]} />`}
    <//>
  `;
}
