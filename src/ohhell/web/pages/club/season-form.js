import { api } from "../shared/server/api.js";
import { Field, NameEntry, Select, Switch } from "../shared/ui/fields.js";
import { Problem } from "../shared/ui/page.js";
import { html, typed, useAction, useState } from "../shared/ui/ui.js";
import { ownZone } from "../shared/words/dates.js";
import { say } from "../shared/words/say.js";

/** This year. */
function firstGuess() {
  const year = new Date().getFullYear();
  const days = { first_day: `${year}-01-01`, last_day: `${year}-12-31`, zone: ownZone() };
  return {
    id: "",
    name: String(year),
    ...days,
    least_games: 3,
    ranked_by: "win-share",
    bots: false,
  };
}

/** For a new season, or a change to one. @param {{season?: Api.Season, rankings: Record<string, string>, onSaved: (season: Api.Season) => void}} props */
export function SeasonForm({ season, rankings, onSaved }) {
  const [{ id, ...keys }, setKeys] = useState(season ?? firstGuess());
  const { run, error } = useAction();
  const set = (/** @type {keyof Api.Season} */ key) => (/** @type {unknown} */ value) =>
    setKeys((old) => ({ ...old, [key]: value }));
  const body = { ...keys, least_games: Number(keys.least_games) };
  const save = run(() =>
    (id ? api(`/history/seasons/${id}`, body) : api("/history/seasons", body)).then(onSaved),
  );
  return html`
    <form class="inset" onSubmit=${save}>
      <${NameEntry} label=${say("season_name", "Name of the season")} value=${keys.name} onInput=${set("name")} />
      <div class="side-by-side">
        <${Field} label=${say("first_day", "First day")}><input type="date" value=${keys.first_day} onInput=${typed(set("first_day"))} required /><//>
        <${Field} label=${say("last_day", "Last day")}><input type="date" value=${keys.last_day} onInput=${typed(set("last_day"))} required /><//>
      </div>
      <${Select} label=${say("champion_has", "The champion has")} value=${keys.ranked_by} choices=${Object.entries(rankings)} onChange=${set("ranked_by")} />
      <${Field} label=${say("games_needed_to_be_champion", "Games needed to be champion")}>
        <input type="number" min="1" max="1000" value=${keys.least_games} onInput=${typed(set("least_games"))} required />
      <//>
      <${Switch} label=${say("count_games_against_bots", "Count games against bots")} value=${keys.bots} onChange=${set("bots")} />
      <${Problem} text=${error} />
      <button class="primary">${say("save_season", "Save the season")}</button>
    </form>
  `;
}
