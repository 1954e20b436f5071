import { NightSoFar } from "../../night/index.js";
import { CanYouDoBetter, SetResult } from "../../same-cards/index.js";
import { SharePicture } from "../../shared/scores/picture.js";
import { Result, winnersLine } from "../../shared/scores/result.js";
import { ScoreSheet } from "../../shared/scores/score-sheet.js";
import { api } from "../../shared/server/api.js";
import { AskName } from "../../shared/settings/ask-name.js";
import { ownName, UNNAMED, useSettings } from "../../shared/settings/settings.js";
import { go } from "../../shared/ui/navigation.js";
import { Page, Problem } from "../../shared/ui/page.js";
import { html, useAction, useEffect, useLayoutEffect, useState } from "../../shared/ui/ui.js";
import { isFree } from "../../shared/words/names.js";
import { say } from "../../shared/words/say.js";
import { hasCompany, isAlone, ownPeople, personWith } from "../roster.js";
import { sound } from "../sound.js";
import { Talk } from "../talk.js";
import { Afterword } from "./afterword.js";
import { Celebration } from "./celebration.js";

/** @param {View} view */
function whatNext(view) {
  if (view.occasion?.kind === "daily")
    return say("daily_tomorrow", "There are new cards every day.");
  if (view.occasion?.kind === "night") return "";
  if (view.kept_out)
    return say("to_play_ask_host", "To play, ask the host for the code of the next game.");
  if (view.rematch) return say("there_is_another_game", "There is another game.");
  return view.you.length ? say("same_seats_same_rules", "Same seats, same rules?") : "";
}

/** A game against bots that was played with no name, where one has been given since. @param {View} view */
const lacksOwnName = (view) =>
  isAlone(view) && ownPeople(view)[0]?.name === UNNAMED && ownName() !== UNNAMED;

/** @param {View} view @returns {View} */
function underOwnName(view) {
  const [own] = ownPeople(view);
  if (!lacksOwnName(view) || !isFree(ownName(), view.people)) return view;
  const people = view.people.map((each) => (each === own ? { ...own, name: ownName() } : each));
  return { ...view, people, players: view.players.map((_, at) => people[at].name) };
}

/** So that the history has that name too. @param {View} view @param {Send} send */
function usePutName(view, send) {
  const [own] = ownPeople(view);
  const [wasUnnamed] = useState(isAlone(view) && own?.name === UNNAMED);
  const name = ownName();
  // At once, since the tap that left the field may also be leaving the screen.
  useLayoutEffect(() => {
    const isFixed = view.rematch || view.occasion?.kind === "night" || hasCompany(view);
    if (wasUnnamed && name !== own.name && isFree(name, view.people) && !isFixed)
      send({ type: "put_name", name });
  }, [name]);
}

/** A new table, with this one's rules and bots. @param {View} view */
async function dealLike(view) {
  const { rules } = await api(`/tables/${view.id}/record`);
  const bots = view.order.flatMap((id) => personWith(view, id)?.bot ?? []);
  go(`/table/${(await api("/tables", { name: ownName(), rules, bots, start: true })).id}`);
}

/** @param {{view: View, send: Send, problem: string}} props */
export function Ending({ view: stored, send, problem }) {
  useSettings();
  usePutName(stored, send);
  const view = underOwnName(stored);
  const [again, setAgain] = useState(false);
  useEffect(() => sound("win"), []);
  useEffect(() => {
    if (again && view.rematch) go(`/table/${view.rematch}`);
  }, [again, view.rematch]);
  const invited = view.you.length > 0 && !view.kept_out;
  const playAgain = async () => {
    // A rematch would keep the name that was played under.
    if (lacksOwnName(stored)) return dealLike(view);
    setAgain(await send({ type: "play_again" }));
  };
  const [company, begun] = [hasCompany(view), view.sheet.lines.length > 0];
  const own = ownPeople(view).filter((person) => view.players.includes(person.name));
  const played = begun && own.length > 0;
  const { occasion } = view;
  const [day, night] = ["daily", "night"].map((kind) => occasion?.kind === kind && occasion.of);
  const isKept = played && !view.sealed;
  const { run, error } = useAction();
  return html`
    <${Page} title=${night ? say("duplicate_night", "A duplicate night") : begun ? winnersLine(view.sheet, view.players, view.player) : say("game_was_ended", "The game was ended")} wide>
      ${!night && html`<${Celebration} view=${view} />`}
      <div class="columns">
        ${night && html`<${NightSoFar} id=${night} />`}
        ${occasion && begun && html`<${SetResult} table=${view.id} occasion=${occasion} />`}
        <section class="paper" aria-label=${say("result", "The result")}>
          <${Result} sheet=${view.sheet} players=${view.players}>
            ${played && own.length === 1 && html`<${Afterword} view=${view} person=${own[0]} />`}
            ${played && isAlone(view) && html`<${AskName} why=${say("name_after_game", "Who was that? Put a name and a face to your results.")} />`}
            <div class="buttons">
              ${played && view.makes_a_challenge && html`<${CanYouDoBetter} table=${view.id} name=${own[0].name} />`}
              ${isKept && html`<a class="button" href="#/review/${view.id}">${say("coachs_review", "The coach's review")}</a>`}
              ${played && html`<a class="button" href="#/you">${say("your_results", "Your results")}</a>`}
              ${begun && html`<${SharePicture} game=${view} />`}
            </div>
            ${view.sealed && html`<p class="note">${say("review_after_night", "The coach's review opens when the night is over.")}</p>`}
            <//>
          ${view.surprises.length > 0 && html`<h2>${say("nastiest_surprises", "The nastiest surprises")}</h2>`}
          ${view.surprises.map((words) => html`<p class="surprise">${words}</p>`)}
          ${company && html`<${Talk} view=${view} send=${send} />`}
        </section>
        ${
          begun &&
          html`
          <section class="paper" aria-label=${say("every_round", "Every round")}>
            <${ScoreSheet} sheet=${view.sheet} players=${view.players} />
            ${isKept && html`<a class="button" href="#/game/${view.id}">${say("print_or_export", "Print or export")}</a>`}
          </section>
        `
        }
      </div>
      <div class="bottom-bar">
        <${Problem} text=${problem || error} />
        <p role="status">${whatNext(view)}</p>
        ${day && html`<a class="button primary" href="#/daily/${day}">${say("daily_calendar", "The calendar")}</a>`}
        ${night && html`<a class="button primary" href="#/night/${night}">${say("the_nights_page", "The night's page")}</a>`}
        ${invited && !day && !night && html`<button type="button" class="primary" onClick=${run(playAgain)}>${say("play_again", "Play again")}</button>`}
        ${view.rematch && (!view.you.length || (invited && problem)) && html`<a class="button primary" href="#/table/${view.rematch}">${say("watch_it", "Watch it")}</a>`}
      </div>
    <//>
  `;
}
