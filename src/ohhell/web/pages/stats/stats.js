import { Damaged, Narrow, NONE_FIT, useNarrowing } from "../history/index.js";
import { useApi } from "../shared/server/api.js";
import { Select } from "../shared/ui/fields.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useState } from "../shared/ui/ui.js";
import { gameCount, roundCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";
import { Ratings, Records, Standings } from "./everyone.js";
import { Player } from "./player.js";

/** A person may have a bot's name. @param {Api.PlayerStatistics} player */
const keyOf = ({ person, bot }) => person ?? `bot:${bot}`;

/** @param {{stats: Api.Statistics, narrowing: ReturnType<typeof useNarrowing>, chosen: string, setChosen: (key: string) => void}} props */
function Figures({ stats, narrowing, chosen, setChosen }) {
  const { players } = stats;
  if (!players.length) {
    return html`<p class="paper">${narrowing.isNarrowed ? NONE_FIT : say("no_games_yet", "No games yet. Finish one, and your numbers will be here.")}</p>`;
  }
  const player =
    players.find((each) => keyOf(each) === chosen) ??
    players.find((each) => each.person === narrowing.chosen.person) ??
    players.find((each) => !each.bot) ??
    players[0];
  return html`
    <div class="columns">
      <${Standings} players=${players} />
      <${Ratings} players=${players} player=${player} />
    </div>
    <${Records} records=${stats.records} />
    <div class="paper">
      <${Select} label=${say("look_closer_at", "Look closer at")} value=${keyOf(player)} onChange=${setChosen}
        choices=${players.map((each) => [keyOf(each), each.name])} />
    </div>
    <${Player} player=${player} />
  `;
}

/** @param {{argument: string}} props */
export function Stats({ argument }) {
  const narrowing = useNarrowing(argument);
  const { query } = narrowing;
  const [chosen, setChosen] = useState("");
  const request = useApi(`/history/stats?${query}`);
  const stats = request.data;
  return html`
    <${Page} title=${say("statistics", "Statistics")} wide back=${{ path: `/history${query && `/${query}`}`, label: say("history", "History") }}>
      <div class="paper stats-top">
        <${Awaited} request=${request}><p role="status">${say("adding_up_games", "Adding up the games…")}</p><//>
        ${stats && html`<p role="status"><b>${gameCount(stats.games)}</b>, <span>${roundCount(stats.rounds)}</span></p>`}
        <a class="button" href="#/seasons">${say("seasons", "Seasons")}</a>
        <div class="stats-narrowing"><${Narrow} narrowing=${narrowing} /></div>
      </div>
      ${stats && stats.damaged.length > 0 && html`<div class="paper"><${Damaged} ids=${stats.damaged} from="figures" /></div>`}
      ${stats && html`<${Figures} stats=${stats} narrowing=${narrowing} chosen=${chosen} setChosen=${setChosen} />`}
    <//>
  `;
}
