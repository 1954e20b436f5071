import { Awaited, Page, Problem } from "../shared/ui/page.js";
import { html, useAction, useRef, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { dealMeIn, Game } from "../table/index.js";
import { useRehearsal } from "./rehearsal.js";

/** @param {{number: number, again: () => void}} props */
function Lesson({ number, again }) {
  const { answer, opening, table } = useRehearsal(`/lessons/${number}`, {});
  const taken = useRef(/** @type {Frame | null} */ (null));
  const { run, error } = useAction();
  if (!answer || !table)
    return html`<${Page} title=${say("learn_to_play", "Learn to play")}><${Awaited} request=${opening} /><//>`;

  // A lesson about one trick ends on that trick, with the cards still lying there.
  if (!answer.about_bids && table.frame.stage === "trick")
    taken.current = { ...table.frame, busts: [] };
  const frame = taken.current ?? table.frame;
  const over = answer.passed !== null && (!answer.about_bids || frame.stage === "summary");
  const last = number === answer.lessons;
  let next = html`<a class="button primary" href="#/learn/${number + 1}">${say("next", "Next")}</a>`;
  if (!answer.passed)
    next = html`<button type="button" class="primary" onClick=${again}>${say("try_again", "Try again")}</button>`;
  else if (last)
    next = html`<button type="button" class="primary" onClick=${run(dealMeIn)}>${say("play_real_game", "Play a real game")}</button>`;
  const guide = html`
    <header class="guide paper ${answer.about_bids ? "" : "before-bids"}">
      <h1><small>${say("lesson_of", "{number} of {lessons}", { number, lessons: answer.lessons })}</small> ${answer.title}</h1>
      <a href="#/">${say("home", "Home")}</a>
      ${error ? html`<${Problem} text=${error} />` : html`<p role="status">${answer.passed === null || over ? answer.words : say("lets_see", "Let's see…")}</p>`}
    </header>
  `;
  const prompt = over ? next : !answer.about_bids && html`<p>${say("your_turn", "Your turn.")}</p>`;
  return html`<${Game} ...${table} frame=${frame} guide=${guide} prompt=${prompt} />`;
}

/** The guided first game. @param {{argument: string}} props */
export function Learn({ argument }) {
  const [tries, setTries] = useState(0);
  return html`<${Lesson} key=${tries} number=${Number(argument) || 1} again=${() => setTries(tries + 1)} />`;
}
