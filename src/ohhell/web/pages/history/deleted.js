import { api, useApi } from "../shared/server/api.js";
import { Awaited, Dialog, Problem } from "../shared/ui/page.js";
import { html, useAction, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { InBrief, Pager } from "./game-list.js";

/** @param {{onChange: () => void}} props */
function Deleted({ onChange }) {
  const [skips, setSkips] = useState([0]);
  const [back, setBack] = useState(/** @type {string[]} */ ([]));
  const request = useApi(`/history/deleted?skip=${skips.at(-1)}`);
  const { run, error } = useAction();
  const page = request.data;
  /** A game keeps its row once it is back, so that no other slides under the finger. */
  const row = (/** @type {string} */ id, /** @type {Children} */ about) => {
    const restore = run(async () => {
      await api(`/history/games/${encodeURIComponent(id)}/restore`, {});
      setBack((ids) => [...ids, id]);
      onChange();
    });
    return html`
      <li key=${id}>
        <div>${about}</div>
        <button type="button" disabled=${back.includes(id)} onClick=${restore}>${back.includes(id) ? say("it_is_back", "It is back") : say("bring_it_back", "Bring it back")}</button>
      </li>
    `;
  };
  /** The games that are back no longer count towards where the next page begins. */
  const listed = [...(page?.games ?? []).map((game) => game.id), ...(page?.damaged ?? [])];
  const next = page?.next && page.next - listed.filter((id) => back.includes(id)).length;
  return html`
    <${Awaited} request=${request} />
    <${Problem} text=${error} />
    <ul class="people deleted-games">
      ${page?.games.map((game) => row(game.id, html`<${InBrief} game=${game} />`))}
      ${page?.damaged.map((/** @type {string} */ id) => row(id, say("damaged_game_label", "Game {id}, which is damaged", { id })))}
    </ul>
    ${page && !listed.length && html`<p>${say("there_are_none", "There are none.")}</p>`}
    <${Pager} skips=${skips} next=${next || null} onChange=${setSkips} />
  `;
}

/** @param {{onChange: () => void}} props */
export function DeletedGames({ onChange }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" onClick=${() => setOpen(true)}>${say("deleted_games", "Deleted games")}</button>
    ${open && html`<${Dialog} title=${say("deleted_games", "Deleted games")} onClose=${() => setOpen(false)}><${Deleted} onChange=${onChange} /><//>`}
  `;
}
