import { useApi, useOwnApi } from "../shared/server/api.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { Damaged } from "./damaged.js";
import { DeletedGames } from "./deleted.js";
import { Exports } from "./exports.js";
import { InBrief, Pager } from "./game-list.js";
import { Importer } from "./import/importer.js";
import { Narrow, NONE_FIT, useNarrowing } from "./narrowing.js";

/** A link cannot say what its file lacks, so that is asked alongside. */
function EveryGame() {
  const [downloaded, setDownloaded] = useState(false);
  const damaged = useApi(downloaded ? "/history/damaged" : null);
  return html`
    <p><b>${say("download_every_game", "Download every game")}</b></p>
    <${Exports} path="/history" types=${["xlsx", "csv", "json"]} onDownload=${() => setDownloaded(true)} />
    <${Awaited} request=${damaged}><p class="note" role="status">${say("checking_download", "Checking that every game is in it…")}</p><//>
    <${Damaged} ids=${damaged.data} from="file" />
  `;
}

/** @param {{argument: string}} props */
export function History({ argument }) {
  const narrowing = useNarrowing(argument);
  const { query } = narrowing;
  const [paging, setPaging] = useState({ query, skips: [0] });
  const skips = paging.query === query ? paging.skips : [0];
  const request = useOwnApi(`/history?skip=${skips.at(-1)}&${query}`);
  const { data: page, reload, server } = request;
  const games = page?.games ?? [];
  // With none at all, there is nothing to pick from or to download.
  const mayHaveGames = Boolean(
    query || request.earlier?.games.length || request.earlier?.damaged.length,
  );
  return html`
    <${Page} title=${say("history", "History")} wide>
      <div class="columns">
        <section class="paper" aria-label=${say("games_heading", "Games")}>
          <div class="buttons">
            <a class="button" href="#/you">${say("your_results", "Your results")}</a>
            ${
              server?.owner &&
              html`
              <a class="button" href="#/stats${query && `/${query}`}">${say("statistics", "Statistics")}</a>
              <a class="button" href="#/people">${say("people", "People")}</a>
              <a class="button" href="#/seasons">${say("seasons", "Seasons")}</a>
            `
            }
          </div>
          ${mayHaveGames && html`<${Narrow} narrowing=${narrowing} />`}
          <${Awaited} request=${request} />
          <${Damaged} ids=${page?.damaged} from="list" />
          <ul class="links">
            ${games.map((game) => html`<li key=${game.id}><a href="#/game/${encodeURIComponent(game.id)}"><${InBrief} game=${game} /></a></li>`)}
          </ul>
          ${page && !games.length && !page.damaged.length && html`<p>${narrowing.isNarrowed ? NONE_FIT : say("no_games_here_yet", "No games here yet.")}</p>`}
          <${Pager} skips=${skips} next=${page?.next} onChange=${(/** @type {number[]} */ next) => setPaging({ query, skips: next })} />
          ${
            server &&
            !server.owner &&
            html`
            <p class="note">${say("only_this_browsers_games", "These are this browser's games. The owner's link, which ohhell prints when it starts, opens the rest.")}</p>
          `
          }
        </section>
        ${
          server?.owner &&
          html`
          <section class="paper">
            <h2>${say("in_and_out", "Import and export")}</h2>
            <${Importer} onSaved=${reload} />
            ${mayHaveGames && html`<${EveryGame} />`}
            <${DeletedGames} onChange=${reload} />
          </section>
        `
        }
      </div>
    <//>
  `;
}
