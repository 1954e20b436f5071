import { Thinking } from "../shared/advice/advice.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useEffect } from "../shared/ui/ui.js";
import { say, sentences } from "../shared/words/say.js";
import { Game } from "../table/index.js";
import { Guide } from "./guide.js";
import { Answer } from "./puzzle-answer.js";
import { DIFFICULTIES, KINDS, returning, usePuzzle } from "./puzzle-kinds.js";
import { PuzzleMenu } from "./puzzle-menu.js";
import { SoFar } from "./so-far.js";
import { forget, noteAnswer } from "./tried.js";

/** @typedef {import("./puzzle-kinds.js").Wanted} Wanted */
/** @typedef {ReturnType<typeof nextFor> & {number: number, solved: number, tried: number}} Place */

/** @type {Record<string, string>} */
const QUESTIONS = {
  bidding: KINDS.bidding,
  naming: say("which_trump", "Which trump?"),
  playing: KINDS.playing,
};

/** @param {Wanted} wanted */
function nextFor(wanted) {
  const missed = returning(wanted);
  return {
    saved: missed?.saved ?? null,
    missedId: missed?.id ?? null,
    chosen: /** @type {Move | null} */ (null),
    isSolved: false,
    isClosed: false,
  };
}

/** @param {{wanted: Wanted, place: Place, change: (changes: Partial<Place>) => void, next: () => void}} props */
function Puzzle({ wanted, place, change, next }) {
  const request = usePuzzle(wanted, place.saved);
  const { data: puzzle } = request;
  const { chosen, isSolved, missedId } = place;
  useEffect(() => {
    if (puzzle) change({ saved: puzzle.saved });
  }, [puzzle]);
  function passOver() {
    if (missedId) forget(missedId);
    next();
  }
  if (!puzzle)
    return html`
      <${Page} title=${KINDS[wanted.kind]}>
        <${Awaited} request=${request}><${Thinking} /><//>
        ${place.saved && request.status === 422 && html`<button type="button" class="primary" onClick=${passOver}>${say("next_puzzle", "Next puzzle")}</button>`}
        ${request.error && html`<a class="button" href="#/puzzles">${say("other_puzzles", "Other puzzles")}</a>`}
      <//>
    `;

  const [asked] = puzzle.views;
  const view = chosen === null ? asked : { ...asked, turn: null };
  const frame = { view, round: view.round, stage: "play", busts: [], hold: 0 };
  /** @param {{move: Move}} command */
  const send = async ({ move }) => {
    const isBest = puzzle.advice.moves.some((each) => each.move === move && each.rank === 1);
    const by = wanted.kind === "own" ? view.players[view.player ?? 0] : null;
    noteAnswer(puzzle, { isSolved: isBest, by });
    const [solved, tried] = [place.solved + Number(isBest), place.tried + 1];
    change({ saved: puzzle.saved, chosen: move, isSolved: isBest, solved, tried });
    return true;
  };
  const title = html`${QUESTIONS[view.phase]} <small>${DIFFICULTIES[puzzle.difficulty]}</small>`;
  const aside = sentences(
    missedId && chosen === null && say("puzzle_missed_before", "You missed this one before."),
    place.tried > 0 &&
      say("puzzles_solved", "Solved: {solved} of {tried}.", {
        solved: place.solved,
        tried: place.tried,
      }),
  );
  const guide = html`
    <${Guide} title=${title} back=${html`<a href="#/puzzles">‹ ${say("puzzles", "Puzzles")}</a>`} round=${view.round}>
      <span class="score-so-far">${aside}</span> <${SoFar} view=${view} round=${view.round} />
    <//>
    ${chosen !== null && !place.isClosed && html`<${Answer} puzzle=${puzzle} chosen=${chosen} isSolved=${isSolved} onClose=${() => change({ isClosed: true })} onNext=${next} />`}
  `;
  const prompt =
    chosen !== null &&
    html`
    <div class="buttons after-answer">
      <button type="button" onClick=${() => change({ isClosed: false })}>${say("puzzles_answer", "The answer")}</button>
      <button type="button" class="primary" onClick=${next}>${say("next_puzzle", "Next puzzle")}</button>
    </div>
  `;
  return html`<${Game} frame=${frame} view=${view} send=${send} guide=${guide} prompt=${prompt} />`;
}

/** One puzzle after another. A reload, or the Back button, finds the same one. @param {{wanted: Wanted}} props */
function Run({ wanted }) {
  const first = { ...nextFor(wanted), number: 0, solved: 0, tried: 0 };
  const [place, setPlace] = useVisitState("puzzle", first);
  /** @param {Partial<Place>} changes */
  const change = (changes) => setPlace({ ...place, ...changes });
  const next = () => change({ ...nextFor(wanted), number: place.number + 1 });
  return html`<${Puzzle} key=${place.number} wanted=${wanted} place=${place} change=${change} next=${next} />`;
}

/** @param {{argument: string}} props */
export function Puzzles({ argument }) {
  const [kind, narrowed] = argument.split(".");
  return Object.hasOwn(KINDS, kind)
    ? html`<${Run} wanted=${{ kind, narrowed: narrowed || undefined }} />`
    : html`<${PuzzleMenu} />`;
}
