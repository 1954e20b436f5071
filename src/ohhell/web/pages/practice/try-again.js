import { Thinking } from "../shared/advice/advice.js";
import { keepForVisit, returningTo } from "../shared/ui/navigation.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useState } from "../shared/ui/ui.js";
import { signed } from "../shared/words/numbers.js";
import { say, sayCount, sayRich } from "../shared/words/say.js";
import { Game } from "../table/index.js";
import { Guide } from "./guide.js";
import { useRehearsal } from "./rehearsal.js";
import { SoFar } from "./so-far.js";

const KEPT_AS = "tried-moves";

/** @param {number} gain */
function changeWords(gain) {
  const count = Math.abs(gain);
  if (!gain) return say("same_points_as_in_game", "The same points as in the game.");
  return gain > 0
    ? sayCount("points_more_than_in_game", "{count} point more!", "{count} points more!", { count })
    : sayCount("points_fewer_than_in_game", "{count} point fewer.", "{count} points fewer.", {
        count,
      });
}

/** @param {{before: Api.Outcome, now: Api.Outcome}} props */
function Comparison({ before, now }) {
  /** @param {Api.Outcome} outcome */
  const values = ({ bid, taken, points }) => ({ bid, taken, points: signed(points) });
  return html`
    <span class="comparison" role="status">
      <span>${sayRich("outcome_in_game", "In the game: {taken} of {bid}, <b>{points}</b>", values(before))}</span>
      <span>${sayRich("outcome_this_time", "This time: {taken} of {bid}, <b>{points}</b>", values(now))}</span>
      <b class=${now.points > before.points ? "gained" : ""}>${changeWords(now.points - before.points)}</b>
    </span>
  `;
}

/** @param {{argument: string, again: () => void}} props */
function Try({ argument, again }) {
  const [id, round, step] = argument.split(".");
  const place = { round: Number(round), step: Number(step) };
  const { answer, opening, table } = useRehearsal(`/history/games/${id}/again`, place, KEPT_AS);
  if (!table?.frame.round)
    return html`<${Page} title=${say("try_again", "Try again")}><${Awaited} request=${opening}><${Thinking} /><//><//>`;
  const name = table.view.players[table.view.player ?? 0];
  const isOver = table.frame.stage === "summary";
  const guide = html`
    <${Guide} title=${html`<span class="two-lines">${say("round_again_as", "Round {round} again, as {name}", { round, name })}</span>`} round=${table.frame.round}
      back=${html`<a href="#/review/${argument}" onClick=${returningTo(`/review/${id}`)}>‹ ${say("back", "Back")}</a>`}>
      ${isOver && answer?.now ? html`<${Comparison} before=${answer.before} now=${answer.now} />` : html`<${SoFar} view=${table.view} round=${table.frame.round} />`}
    <//>
  `;
  const prompt =
    isOver &&
    html`<button type="button" class="primary" onClick=${again}>${say("try_again", "Try again")}</button>`;
  return html`<${Game} ...${table} guide=${guide} prompt=${prompt} />`;
}

/** A position from a review, played on against the bots. @param {{argument: string}} props */
export function Again({ argument }) {
  const [tries, setTries] = useState(0);
  function again() {
    keepForVisit(KEPT_AS, []);
    setTries(tries + 1);
  }
  return html`<${Try} key=${tries} argument=${argument} again=${again} />`;
}
