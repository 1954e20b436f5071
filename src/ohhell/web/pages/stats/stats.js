import { Damaged } from "../history/index.js";
import { useApi } from "../shared/server/api.js";
import { Select, Switch } from "../shared/ui/fields.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useState } from "../shared/ui/ui.js";
import { gameCount, roundCount } from "../shared/words/quantities.js";
import { say } from "../shared/words/say.js";
import { Ratings, Records, Standings } from "./everyone.js";
import { Player } from "./player.js";

/** A person may have a bot's name. @param {Api.PlayerStatistics} player */
const keyOf = ({ name, bot }) => `${bot ?? ""}:${name}`;

/** @param {{stats: Api.Statistics, chosen: string, setChosen: (key: string) => void}} props */
function Figures({ stats, chosen, setChosen }) {
  const { players } = stats;
  if (!players.length) {
    return html`<p class="paper">${say("no_games_yet", "No games yet. Finish one, and your numbers will be here.")}</p>`;
  }
  const player =
    players.find((each) => keyOf(each) === chosen) ??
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

export function Stats() {
  const [bots, setBots] = useState(true);
  const [chosen, setChosen] = useState("");
  const request = useApi(`/history/stats?bots=${bots}`);
  const stats = request.data;
  return html`
    <${Page} title=${say("statistics", "Statistics")} wide>
      <div class="paper stats-top">
        <${Awaited} request=${request}><p role="status">${say("adding_up_games", "Adding up the games…")}</p><//>
        ${stats && html`<p role="status"><b>${gameCount(stats.games)}</b>, <span>${roundCount(stats.rounds)}</span></p>`}
        <a class="button" href="#/history">${say("history", "History")}</a>
        <${Switch} label=${say("show_games_against_bots", "Show games against bots")} value=${bots} onChange=${setBots} />
      </div>
      ${stats && stats.damaged.length > 0 && html`<div class="paper"><${Damaged} ids=${stats.damaged} from="figures" /></div>`}
      ${stats && html`<${Figures} stats=${stats} chosen=${chosen} setChosen=${setChosen} />`}
    <//>
  `;
}
