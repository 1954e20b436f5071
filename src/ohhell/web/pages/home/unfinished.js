import { html, useState } from "../shared/ui/ui.js";
import { when } from "../shared/words/dates.js";
import { isolated } from "../shared/words/names.js";
import { listed, say } from "../shared/words/say.js";

const AT_FIRST = 2;

/** @param {{games: (Api.TableToResume | Api.PadToResume)[]}} props */
export function Unfinished({ games }) {
  const [all, setAll] = useState(false);
  if (!games.length) return null;
  const newest = [...games].sort((a, b) => (b.date ?? "").localeCompare(a.date ?? ""));
  const shown = all ? newest : newest.slice(0, AT_FIRST);
  return html`
    <section class="paper unfinished">
      <h2>${say("resume_game", "Resume a game")}</h2>
      <ul class="links">
        ${shown.map(
          (game) => html`
          <li>
            <a href="#/${"code" in game ? "table" : "pad"}/${game.id}">
              <b>${listed(game.players.map(isolated))}</b>
              <span class="note">${"code" in game ? "" : `${say("score_pad", "Score pad")} · `}${game.round ? say("round_number", "Round {number}", { number: game.round }) : say("not_started_title", "Not started")} · ${when(game.date)}</span>
            </a>
          </li>
        `,
        )}
      </ul>
      ${shown.length < games.length && html`<button type="button" onClick=${() => setAll(true)}>${say("show_all_total", "Show all {total}", { total: games.length })}</button>`}
    </section>
  `;
}
