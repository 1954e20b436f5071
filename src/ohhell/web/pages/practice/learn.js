import { useApi } from "../shared/server/api.js";
import { AskName } from "../shared/settings/ask-name.js";
import { changeSettings, useSettings } from "../shared/settings/settings.js";
import { keep, recall } from "../shared/settings/storage.js";
import { Switch } from "../shared/ui/fields.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useEffect, useRef, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { DealMeIn, Game } from "../table/index.js";
import { Guide } from "./guide.js";
import { useRehearsal } from "./rehearsal.js";

const DONE = "done";

/** @returns {number[]} */
const passedLessons = () => [recall("lessons", [])].flat();

/** @param {{number: number, again: () => void}} props */
function Lesson({ number, again }) {
  const { answer, opening, table } = useRehearsal(`/lessons/${number}`, {});
  const taken = useRef(/** @type {Frame | null} */ (null));
  useEffect(() => {
    if (answer?.passed) keep("lessons", [...new Set([...passedLessons(), number])]);
  }, [answer?.passed]);
  if (!answer || !table)
    return html`<${Page} title=${say("learn_to_play", "Learn to play")}><${Awaited} request=${opening} /><//>`;

  // A lesson about one trick ends on that trick, with the cards still lying there.
  if (!answer.about_bids && table.frame.stage === "trick")
    taken.current = { ...table.frame, busts: [] };
  const shown = taken.current ?? table.frame;
  const frame = answer.about_bids ? shown : withoutBids(shown);
  const over = answer.passed !== null && (!answer.about_bids || frame.stage === "summary");
  const onward = `#/learn/${number < answer.lessons ? number + 1 : DONE}`;
  const next = answer.passed
    ? html`<a class="button primary" href=${onward}>${say("next", "Next")}</a>`
    : html`<button type="button" class="primary again" onClick=${again}>${say("try_again", "Try again")}</button>`;
  const title = html`<small>${say("lesson_of", "{number} of {lessons}", { number, lessons: answer.lessons })}</small> ${answer.title}`;
  const skip = html`<a href=${onward}>${say("skip", "Skip")}</a>`;
  const back = html`<a href="#/learn">‹ ${say("lessons", "Lessons")}</a>`;
  const guide = html`
    <${Guide} title=${title} back=${back} onward=${skip} round=${frame.round} beforeBids=${!answer.about_bids}>
      <span role="status">${answer.passed === null || over ? answer.words : say("lets_see", "Let's see…")}</span>
    <//>
  `;
  const prompt = over ? next : !answer.about_bids && html`<p>${say("your_turn", "Your turn.")}</p>`;
  return html`<${Game} ...${table} frame=${frame} guide=${guide} prompt=${prompt} />`;
}

/** Nobody is seen to miss a bid before bids have been taught. @param {Frame} frame @returns {Frame} */
function withoutBids(frame) {
  const round = /** @type {Api.RoundView} */ (frame.round);
  const [busted, moods] = [
    round.busted.map(() => false),
    round.moods.map(() => /** @type {const} */ ("calm")),
  ];
  return { ...frame, round: { ...round, busted, moods } };
}

function Lessons() {
  const request = useApi("/lessons");
  const [titles, passed] = [request.data?.titles ?? [], passedLessons()];
  const next = titles.findIndex((_, at) => !passed.includes(at + 1)) + 1;
  const start = passed.length
    ? say("carry_on_with_lesson", "Carry on with lesson {number}", { number: next })
    : say("start_lessons", "Start the first lesson");
  return html`
    <${Page} title=${say("learn_to_play", "Learn to play")}>
      <section class="paper">
        <${Awaited} request=${request} />
        ${next > 0 && html`<a class="button primary big" href="#/learn/${next}">${start}</a>`}
        <ol class="links lessons">
          ${titles.map(
            (title, at) => html`
            <li><a href="#/learn/${at + 1}"><b>${at + 1}. ${title}</b>${passed.includes(at + 1) && html`<span class="passed">✓ ${say("lesson_passed", "Done")}</span>`}</a></li>
          `,
          )}
        </ol>
        ${request.data && html`<a class="button" href="#/learn/${DONE}">${say("play_real_game", "Play a real game")}</a>`}
      </section>
    <//>
  `;
}

function Graduation() {
  // The coach takes a while to wake, and a first game is where it is wanted most.
  useApi(useSettings().warnings ? "/advice" : null, {
    hand: ["AS", "2H"],
    players: 4,
    turned: "8S",
  });
  return html`
    <${Page} title=${say("ready_to_play", "Ready to play")}>
      <section class="paper">
        <${AskName} why=${say("name_after_lessons", "What shall the others call you?")} />
        <${Switch} label=${say("coach_warns", "Against bots, the coach speaks up before a bad move")} value=${useSettings().warnings} onChange=${(/** @type {boolean} */ warnings) => changeSettings({ warnings })} />
        <${DealMeIn} level="novice" players=${4} isShort />
      </section>
    <//>
  `;
}

/** The guided first game. @param {{argument: string}} props */
export function Learn({ argument }) {
  const [tries, setTries] = useState(0);
  if (argument === DONE) return html`<${Graduation} />`;
  if (!Number(argument)) return html`<${Lessons} />`;
  return html`<${Lesson} key=${tries} number=${Number(argument)} again=${() => setTries(tries + 1)} />`;
}
