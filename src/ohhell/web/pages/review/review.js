import { LineChart } from "../shared/charts/line-chart.js";
import { NameTable } from "../shared/charts/name-table.js";
import { useApi } from "../shared/server/api.js";
import { Select } from "../shared/ui/fields.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useEffect, useRef } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { signed } from "../shared/words/numbers.js";
import { count } from "../shared/words/phrases.js";
import { OpenRound, pageOf } from "./open-round.js";

const POLL = 700;
const WORST = 6;

/** @param {{id: string, review: Keys, rounds: Keys[], first: number}} props */
function Reviewed({ id, review, rounds, first }) {
  const [place, setPlace] = useVisitState("review", { number: first, page: 0 });
  const stepper = useRef(/** @type {HTMLElement | null} */ (null));
  /** @type {Keys[]} */
  const players = review.players;
  /** @type {Decision[]} */
  const marked = review.decisions.filter((/** @type {Decision} */ each) => each.mark);
  const byPeople = marked.filter((each) => !players[each.player].bot);
  const worst = [...(players.every((each) => each.bot) ? marked : byPeople)].sort(
    (a, b) => b.cost - a.cost,
  );
  const round = rounds[place.number - 1] ?? rounds[0];
  /** @param {Decision} decision */
  function show(decision) {
    setPlace({ number: decision.round, page: pageOf(decision) });
    stepper.current?.scrollIntoView();
  }
  const series = players.map(({ name }, player) => ({
    name,
    values: review.win.map(
      (/** @type {(number | null)[]} */ shares) => shares[player] && 100 * shares[player],
    ),
  }));
  return html`
    <div class="columns">
      <section class="paper">
        <h2>Luck and errors</h2>
        <${NameTable} headings=${["Player", "Score", "Luck", "Lost", "Blunders"]}
          rows=${players.map((each) => [each.bot ? `${each.name} (bot)` : each.name, each.score, signed(Math.round(each.luck)), Math.round(each.lost), each.blunders])} />
        <p class="note">
          <b>Luck</b> is how many points came from the deals, and from guesses going right or wrong, rather than from anyone's skill.
          <b> Lost</b> is what clear errors cost, judged only by what that player could see.
        </p>
        ${players.map((each) => each.stand_in_moves > 0 && html`<p class="note">Not judged: ${count(each.stand_in_moves, "move")} by ${isolated(each.name)}'s stand-in.</p>`)}
        <h2>The chance of winning, in %</h2>
        <${LineChart} title="Each player's chance of winning, after each round" across="Round" series=${series} />
        ${worst.length > 0 && html`<h2>The biggest errors</h2>`}
        <div class="errors">
          ${worst.slice(0, WORST).map(
            (each) => html`
            <button type="button" onClick=${() => show(each)}>
              <span>Round ${each.round}: ${isolated(players[each.player].name)}'s <b class="mark ${each.mark}">${each.mark}</b> cost ${count(Math.max(1, Math.round(each.cost)), "point")}</span>
            </button>
          `,
          )}
        </div>
      </section>
      <section ref=${stepper} class="paper" aria-label="The rounds">
        <${Select} label="Trick by trick" value=${place.number} onChange=${(/** @type {number} */ number) => setPlace({ number, page: 0 })}
          choices=${rounds.map((_, at) => [at + 1, `Round ${at + 1}, with ${count(marked.filter((each) => each.round === at + 1).length, "error")}`])} />
        <${OpenRound} id=${id} round=${round} page=${place.page} setPage=${(/** @type {number} */ page) => setPlace({ ...place, page })}
          names=${round.players.map((/** @type {number} */ player) => players[player].name)}
          decisions=${marked.filter((each) => each.round === place.number)}
          stoodIn=${(review.stand_in_moves ?? []).filter((/** @type {Decision} */ each) => each.round === place.number)} />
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
    <${Page} title="The coach's review" wide>
      <${Awaited} request=${request} />
      ${
        data &&
        !data.review &&
        html`
        <label class="paper">
          The coach is going through the game: ${data.done} of ${count(data.total, "round")}. You can leave, and come back.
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
          <p>This game was played with real cards, so only the bids can be judged.</p>
          ${data.review.players.map((/** @type {Keys} */ each) => html`<p><b><bdi>${each.name}</bdi></b>: ${each.words}</p>`)}
        </section>
      `
      }
    <//>
  `;
}
