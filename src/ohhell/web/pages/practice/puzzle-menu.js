import { useApi } from "../shared/server/api.js";
import { Chips } from "../shared/ui/fields.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Disclosure, Page } from "../shared/ui/page.js";
import { html } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { Habits } from "./habits.js";
import { DIFFICULTIES, KINDS } from "./puzzle-kinds.js";

function Themes() {
  const request = useApi("/puzzles/themes");
  return html`
    <${Awaited} request=${request} />
    <ul class="links">
      ${request.data?.themes.map(({ name, title }) => html`<li><a href="#/puzzles/theme.${name}"><b>${title}</b></a></li>`)}
    </ul>
  `;
}

export function PuzzleMenu() {
  const [{ difficulty }, set] = useVisitState("puzzles", { difficulty: "" });
  const narrowed = difficulty && `.${difficulty}`;
  return html`
    <${Page} title=${say("puzzles", "Puzzles")} wide>
      <div class="columns">
        <section class="paper">
          <p>${say("puzzles_explained", "In each puzzle, one move is clearly the best. They use the rules that you last played.")}</p>
          <${Chips} label=${say("how_hard", "How hard?")} value=${difficulty} onChange=${(/** @type {string} */ chosen) => set({ difficulty: chosen })}
            choices=${[["", say("any_difficulty", "Any")], ...Object.entries(DIFFICULTIES)]} />
          <a class="button primary" href="#/puzzles/bidding${narrowed}">${KINDS.bidding}</a>
          <a class="button primary" href="#/puzzles/playing${narrowed}">${KINDS.playing}</a>
          <${Disclosure} title=${KINDS.theme} name="themes"><${Themes} /><//>
        </section>
        <${Habits}>
          <p>${say("own_puzzles_explained", "Have another go wherever the review of a game found that you went wrong.")}</p>
          <a class="button" href="#/puzzles/own">${KINDS.own}</a>
        <//>
      </div>
    <//>
  `;
}
