import { LineChart } from "../shared/charts/line-chart.js";
import { NameTable } from "../shared/charts/name-table.js";
import { useApi } from "../shared/server/api.js";
import { ownName, UNNAMED } from "../shared/settings/settings.js";
import { Select } from "../shared/ui/fields.js";
import { backToGame, useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useEffect } from "../shared/ui/ui.js";
import { isFree, isolated } from "../shared/words/names.js";
import { signed } from "../shared/words/numbers.js";
import { say, sayCount, sayRich } from "../shared/words/say.js";
import { Errors, keyOf, readersOf } from "./errors.js";
import { OpenRound, pageOf } from "./open-round.js";

const [POLL, POLL_WHEN_CUT_OFF] = [700, 4000];
/** What comes into view on a return from another try. */
const WAYS_BACK = new Map([
  ["errors", '.errors [aria-expanded="true"]'],
  ["tricks", ".review .tricks"],
]);

/** @param {number} number @param {Api.Decision[]} marked */
function roundLabel(number, marked) {
  const count = marked.filter((each) => each.round === number).length;
  return sayCount(
    "round_with_errors",
    "Round {number}, with {count} error",
    "Round {number}, with {count} errors",
    { number, count },
  );
}

/** @param {{review: Api.Review}} props */
function Figures({ review: { players, win } }) {
  const series = players.map(({ name }, player) => ({
    name,
    values: win.map((shares) => shares[player] && 100 * shares[player]),
  }));
  return html`
    <section class="paper">
      <h2>${say("luck_and_errors", "Luck and errors")}</h2>
      <${NameTable} headings=${[say("player", "Player"), say("score", "Score"), say("luck", "Luck"), say("lost", "Lost"), say("blunders", "Blunders")]}
        rows=${players.map((each) => [each.bot ? say("name_bot", "{name} (bot)", { name: each.name }) : each.name, each.score, signed(Math.round(each.luck)), Math.round(each.lost), each.blunders])} />
      <p class="note">
        ${sayRich("luck_and_lost_explained", "<b>Luck</b> is how many points came from the deals, and from guesses going right or wrong, rather than from anyone's skill. <b>Lost</b> is what clear errors cost, judged only by what that player could see.")}
      </p>
      ${players.map(({ name, stand_in_moves: count = 0 }) => count > 0 && html`<p class="note">${sayCount("stand_in_not_judged", "Not judged: {count} move by {name}'s stand-in.", "Not judged: {count} moves by {name}'s stand-in.", { count, name: isolated(name) })}</p>`)}
      <h2>${say("chance_of_winning_in", "The chance of winning, in %")}</h2>
      <${LineChart} title=${say("each_players_chance_of_winning", "Each player's chance of winning, after each round")} across=${say("round", "Round")} series=${series} />
    </section>
  `;
}

/** @typedef {Required<Api.ReviewProgress> & {review: Api.Review}} Ready */

/** A review that was made before its reader gave a name shows the one given since. @param {Ready} ready @returns {Ready} */
function underOwnName(ready) {
  if (!isFree(ownName(), ready.review.players)) return ready;
  const players = ready.review.players.map((each, player) =>
    each.name === UNNAMED && ready.yours.includes(player) ? { ...each, name: ownName() } : each,
  );
  return { ...ready, review: { ...ready.review, players } };
}

/** @param {Ready} ready @returns {import("./errors.js").Found[]} */
function errorsIn({ review, rounds, errors }) {
  const decisions = new Map(review.decisions.map((each) => [keyOf(each), each]));
  return errors.map((error) => ({
    key: keyOf(error),
    error,
    decision: /** @type {Api.Decision} */ (decisions.get(keyOf(error))),
    names: rounds[error.round - 1].players.map((player) => review.players[player].name),
  }));
}

/**
 * The address may go on to a round, the step of an error, and the part of the page that was left.
 * @param {{argument: string, ready: Ready}} props
 */
function Reviewed({ argument, ready }) {
  const [id, first = "1", step, part = "errors"] = argument.split(".");
  const { review, rounds } = ready;
  const found = errorsIn(ready);
  const readers = readersOf(review.players, ready.yours);
  const left = found.find(({ key }) => key === `${first}.${step}`);
  const fromList = part === "errors" ? left : undefined;
  const [place, setPlace] = useVisitState("review", {
    number: Number(first),
    page: left ? pageOf(left.decision) : 0,
    player: fromList?.decision.player ?? readers.first,
    opened: fromList?.key ?? null,
    allHands: false,
    allErrors: false,
    leftFrom: step ? part : "",
  });
  /** @param {Partial<typeof place>} changes */
  const change = (changes) => setPlace({ ...place, ...changes });
  useEffect(() => {
    document.querySelector(WAYS_BACK.get(place.leftFrom) ?? "body")?.scrollIntoView();
  }, []);
  /** @param {string} leftFrom */
  const tryAgain = (leftFrom) => (/** @type {Api.Decision} */ decision) =>
    html`<a class="button primary" href="#/again/${id}.${keyOf(decision)}.${leftFrom}"
      onClick=${() => change({ leftFrom, number: decision.round, page: pageOf(decision) })}>${say("try_again", "Try again")}</a>`;
  const marked = found.map(({ decision }) => decision);
  const round = rounds[place.number - 1] ?? rounds[0];
  return html`
    <div class="columns review">
      <section class="paper">
        <${Errors} found=${found} players=${review.players} reader=${readers.only} reading=${place} change=${change} tryAgain=${tryAgain("errors")} />
        <a class="button" href="#/puzzles">${say("habits_and_puzzles", "Habits and puzzles")}</a>
      </section>
      <${Figures} review=${review} />
      <section class="paper tricks" aria-label=${say("reviewed_rounds", "The rounds")}>
        <${Select} label=${say("trick_by_trick", "Trick by trick")} value=${place.number} onChange=${(/** @type {number} */ number) => change({ number, page: 0 })}
          choices=${rounds.map((_, at) => [at + 1, roundLabel(at + 1, marked)])} />
        <${OpenRound} round=${round} page=${place.page} setPage=${(/** @type {number} */ page) => change({ page })}
          names=${round.players.map((player) => review.players[player].name)}
          decisions=${marked.filter((each) => each.round === place.number)} tryAgain=${tryAgain("tricks")}
          stoodIn=${(review.stand_in_moves ?? []).filter((each) => each.round === place.number)} />
      </section>
    </div>
  `;
}

/** @param {{argument: string}} props */
export function Review({ argument }) {
  const [id] = argument.split(".");
  const request = useApi(`/history/games/${id}/review`, {});
  const { data, reload } = request;
  // A server that is restarted carries on with a review, so the page goes on asking.
  const isCutOff = Boolean(request.earlier) && request.status === 0;
  useEffect(() => {
    if (!isCutOff && (!data || data.review)) return;
    const timer = setTimeout(reload, isCutOff ? POLL_WHEN_CUT_OFF : POLL);
    return () => clearTimeout(timer);
  }, [data, isCutOff]);
  return html`
    <${Page} title=${say("coachs_review", "The coach's review")} wide back=${backToGame(id) ?? { path: `/game/${id}`, label: say("result", "The result") }}>
      <${Awaited} request=${request} />
      ${
        data &&
        !data.review &&
        html`
        <label class="paper">
          ${sayCount("review_under_way", "The coach is going through the game: {done} of {count} round. You can leave, and come back.", "The coach is going through the game: {done} of {count} rounds. You can leave, and come back.", { done: data.done, count: data.total })}
          <progress max=${data.total} value=${data.done}></progress>
        </label>
      `
      }
      ${data?.rounds && html`<${Reviewed} argument=${argument} ready=${underOwnName(/** @type {Ready} */ (data))} />`}
      ${
        data?.review &&
        !data.rounds &&
        html`
        <section class="paper">
          <p>${say("only_bids_judged", "This game was played with real cards, so only the bids can be judged.")}</p>
          ${data.review.players.map((each) => "words" in each && html`<p><b><bdi>${each.name}</bdi></b>: ${each.words}</p>`)}
        </section>
      `
      }
    <//>
  `;
}
