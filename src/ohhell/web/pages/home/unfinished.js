import { occasionInWords } from "../same-cards/index.js";
import { api, uniqueId } from "../shared/server/api.js";
import { difficultyWords } from "../shared/settings/levels.js";
import { UNNAMED } from "../shared/settings/settings.js";
import { ShowAll, SureButton } from "../shared/ui/buttons.js";
import { Problem } from "../shared/ui/page.js";
import { html, useAction, useState } from "../shared/ui/ui.js";
import { lately } from "../shared/words/dates.js";
import { isolated } from "../shared/words/names.js";
import { listed, say } from "../shared/words/say.js";

const AT_FIRST = 2;
const A_DAY = 24 * 3600 * 1000;

/** A night has its own place. A first try at a daily deal cannot be ended, so it goes to the calendar. @param {Api.TableToResume | Api.PadToResume} game */
function waitsElsewhere(game) {
  if (!("occasion" in game) || !game.occasion?.counts) return false;
  return game.occasion.kind === "night" || Date.now() - Date.parse(game.date) > A_DAY;
}

/** @param {{game: Api.TableToResume | Api.PadToResume, onChange: () => void}} props */
function Game({ game, onChange }) {
  const { run, error } = useAction();
  const table = "code" in game ? game : null;
  const levels = table?.bots.filter((level) => level !== null) ?? [];
  const isAlone = levels.length === game.players.length - 1 && table;
  const end = run(() =>
    api(`/tables/${game.id}/commands`, { id: uniqueId(), type: game.round ? "end" : "leave" }).then(
      onChange,
    ),
  );
  /** At the table, someone who gave no name was only ever "You". @param {string} name */
  const called = (name) => (isAlone && name === UNNAMED ? say("you_title", "You") : isolated(name));
  const facts = [
    table?.occasion && occasionInWords(table.occasion),
    table ? listed([...new Set(levels)].map(difficultyWords)) : say("score_pad", "Score pad"),
    game.round
      ? say("round_number", "Round {number}", { number: game.round })
      : say("not_started_title", "Not started"),
    table?.scores.some(Boolean) && table.scores.join("–"),
    table?.occasion?.kind !== "daily" && lately(game.date),
  ];
  return html`
    <li>
      <a href="#/${table ? "table" : "pad"}/${game.id}">
        <b class="two-lines">${listed(game.players.map(called))}</b>
        <span class="note">${facts.filter(Boolean).join(" · ")}</span>
      </a>
      ${isAlone && !table.occasion?.counts && html`<${SureButton} label=${say("end_it", "End")} onSure=${end} />`}
      <${Problem} text=${error} />
    </li>
  `;
}

/** @param {{games: (Api.TableToResume | Api.PadToResume)[], onChange: () => void}} props */
export function Unfinished({ games: every, onChange }) {
  const games = every.filter((game) => !waitsElsewhere(game));
  const [all, setAll] = useState(false);
  if (!games.length) return null;
  const newest = [...games].sort((a, b) => (b.date ?? "").localeCompare(a.date ?? ""));
  const shown = all ? newest : newest.slice(0, AT_FIRST);
  return html`
    <section class="paper unfinished">
      <h2>${say("resume_game", "Resume a game")}</h2>
      <ul class="links">${shown.map((game) => html`<${Game} key=${game.id} game=${game} onChange=${onChange} />`)}</ul>
      <${ShowAll} shown=${shown.length} total=${games.length} onClick=${() => setAll(true)} />
    </section>
  `;
}
