import { LineChart } from "../shared/charts/line-chart.js";
import { NameTable } from "../shared/charts/name-table.js";
import { useApi } from "../shared/server/api.js";
import { Select } from "../shared/ui/fields.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useEffect, useRef } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { signed } from "../shared/words/numbers.js";
import { pointCount } from "../shared/words/quantities.js";
import { say, sayCount, sayRich } from "../shared/words/say.js";
import { OpenRound, pageOf } from "./open-round.js";

const POLL = 700;
const WORST = 6;

/** @param {Api.Decision} decision @param {string} name */
function errorWords({ round, mark: kind, cost }, name) {
  /** @param {Children} words */
  const mark = (words) => html`<b class="mark ${kind}">${words}</b>`;
  const values = { round, name, mark, points: pointCount(Math.max(1, Math.round(cost))) };
  if (kind === "blunder")
    return sayRich(
      "blunder_cost",
      "Round {round}: {name}'s <mark>blunder</mark> cost {points}",
      values,
    );
  if (kind === "mistake")
    return sayRich(
      "mistake_cost",
      "Round {round}: {name}'s <mark>mistake</mark> cost {points}",
      values,
    );
  return sayRich(
    "inaccuracy_cost",
    "Round {round}: {name}'s <mark>inaccuracy</mark> cost {points}",
    values,
  );
}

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

/** @param {{id: string, review: Api.Review, rounds: Api.OpenRound[], first: number}} props */
function Reviewed({ id, review, rounds, first }) {
  const [place, setPlace] = useVisitState("review", { number: first, page: 0 });
  const stepper = useRef(/** @type {HTMLElement | null} */ (null));
  const { players } = review;
  const marked = review.decisions.filter((each) => each.mark);
  const byPeople = marked.filter((each) => !players[each.player].bot);
  const worst = [...(players.every((each) => each.bot) ? marked : byPeople)].sort(
    (a, b) => b.cost - a.cost,
  );
  const round = rounds[place.number - 1] ?? rounds[0];
  /** @param {Api.Decision} decision */
  function show(decision) {
    setPlace({ number: decision.round, page: pageOf(decision) });
    stepper.current?.scrollIntoView();
  }
  const series = players.map(({ name }, player) => ({
    name,
    values: review.win.map((shares) => shares[player] && 100 * shares[player]),
  }));
  return html`
    <div class="columns">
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
        ${worst.length > 0 && html`<h2>${say("biggest_errors", "The biggest errors")}</h2>`}
        <div class="errors">
          ${worst.slice(0, WORST).map(
            (each) => html`
            <button type="button" onClick=${() => show(each)}>
              <span>${errorWords(each, isolated(players[each.player].name))}</span>
            </button>
          `,
          )}
        </div>
      </section>
      <section ref=${stepper} class="paper" aria-label=${say("reviewed_rounds", "The rounds")}>
        <${Select} label=${say("trick_by_trick", "Trick by trick")} value=${place.number} onChange=${(/** @type {number} */ number) => setPlace({ number, page: 0 })}
          choices=${rounds.map((_, at) => [at + 1, roundLabel(at + 1, marked)])} />
        <${OpenRound} id=${id} round=${round} page=${place.page} setPage=${(/** @type {number} */ page) => setPlace({ ...place, page })}
          names=${round.players.map((player) => players[player].name)}
          decisions=${marked.filter((each) => each.round === place.number)}
          stoodIn=${(review.stand_in_moves ?? []).filter((each) => each.round === place.number)} />
      </section>
    </div>
  `;
}

/** @param {{argument: string}} props */
export function Review({ argument }) {
  const [id, first = "1"] = argument.split(".");
  const request = useApi(`/history/games/${id}/review`, {});
  const { data, reload } = request;
  useEffect(() => {
    const timer = data && !data.review ? setTimeout(reload, POLL) : 0;
    return () => clearTimeout(timer);
  }, [data]);
  return html`
    <${Page} title=${say("coachs_review", "The coach's review")} wide>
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
      ${data?.rounds && html`<${Reviewed} id=${id} review=${data.review} rounds=${data.rounds} first=${Number(first)} />`}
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
