import { InBrief, Pager, SomebodyElse } from "../history/index.js";
import { api, useApi } from "../shared/server/api.js";
import { Switch } from "../shared/ui/fields.js";
import { Awaited, Problem } from "../shared/ui/page.js";
import { html, useAction, useEffect, useState } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { say, sayCount } from "../shared/words/say.js";

/** A person's games, to tick those that were somebody else's. @param {{person: Api.PersonInBrief, onChange: () => void}} props */
export function TheirGames({ person, onChange }) {
  const [skips, setSkips] = useState([0]);
  const [ticked, setTicked] = useState(/** @type {string[]} */ ([]));
  const [isAsking, setAsking] = useState(false);
  const [moved, setMoved] = useState(/** @type {{to: Api.Who, games: string[]} | null} */ (null));
  const [shown, setShown] = useState(person);
  const { run, error } = useAction();
  const request = useApi(`/history?person=${person.id}&skip=${skips.at(-1)}`);
  const games = request.data?.games ?? [];
  // Any change to the person may have changed which games are theirs.
  useEffect(() => {
    if (shown === person) return;
    setShown(person);
    setTicked([]);
    setSkips([0]);
    request.reload();
  }, [person]);
  /** @param {string[]} ids @returns {(on: boolean) => void} */
  const tick = (ids) => (on) =>
    setTicked((old) => [...old.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
  const ids = games.map((game) => game.id);
  /** @param {Api.Who} to */
  function done(to) {
    setMoved({ to, games: ticked });
    setAsking(false);
    onChange();
  }
  const undo = run(async () => {
    await api(`/history/people/${moved?.to.id}/games`, { games: moved?.games, to: person.id });
    setMoved(null);
    onChange();
  });
  const name = isolated(person.name);
  return html`
    <section class="paper their-games" aria-label=${say("games_heading", "Games")}>
      <h2>${say("games_heading", "Games")}</h2>
      <p>${say("tick_other_games", "Is there more than one {name}? Tick the games that were somebody else's.", { name })}</p>
      ${
        moved &&
        html`
        <div class="inset" role="status">
          <p>${say("games_went_to", "Those games now count for {name}.", { name: isolated(moved.to.name) })}</p>
          <div class="buttons">
            <button type="button" onClick=${undo}>${say("undo", "Undo")}</button>
            <a class="button" href="#/person/${moved.to.id}">${say("see_their_games", "See them")}</a>
          </div>
        </div>
      `
      }
      <${Problem} text=${error} />
      <${Awaited} request=${request} />
      ${ids.length > 2 && html`<${Switch} label=${say("tick_all_here", "All on this page")} value=${ids.every((id) => ticked.includes(id))} onChange=${tick(ids)} />`}
      <ul class="links">
        ${games.map((game) => html`<li key=${game.id}><${Switch} label=${html`<${InBrief} game=${game} />`} value=${ticked.includes(game.id)} onChange=${tick([game.id])} /></li>`)}
      </ul>
      <${Pager} skips=${skips} next=${request.data?.next} onChange=${setSkips} />
      ${ticked.length > 0 && html`<button type="button" class="primary ticked" onClick=${() => setAsking(true)}>${sayCount("games_were_not_theirs", "{count} game was somebody else's", "{count} games were somebody else's", { count: ticked.length })}</button>`}
      ${isAsking && html`<${SomebodyElse} person=${person} games=${ticked} onDone=${done} onClose=${() => setAsking(false)} />`}
    </section>
  `;
}
