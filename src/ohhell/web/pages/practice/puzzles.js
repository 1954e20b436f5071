import { AdviceList, Thinking } from "../shared/advice/advice.js";
import { lastDealtRules } from "../shared/rules/starting-rules.js";
import { useApi } from "../shared/server/api.js";
import { ownNames } from "../shared/settings/settings.js";
import { NameField } from "../shared/settings/settings-fields.js";
import { Awaited, Dialog, Page } from "../shared/ui/page.js";
import { html, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";
import { Game } from "../table/index.js";
import { Guide } from "./guide.js";
import { SoFar } from "./so-far.js";

/** @type {Record<string, string>} */
const KINDS = {
  bidding: say("what_would_you_bid", "What would you bid?"),
  playing: say("which_card", "Which card?"),
  own: say("your_own_mistakes", "Your own mistakes"),
};

const anySeed = () => Math.floor(Math.random() * 1e9);

/** @param {{kind: string, seed: number, score: number[], onDone: (solved: boolean) => void}} props */
function Puzzle({ kind, seed, score, onDone }) {
  const choices = useApi(kind === "own" ? null : "/rules");
  const puzzle = useApi(
    kind === "own" ? "/puzzles/own" : choices.data && "/puzzles",
    kind === "own"
      ? { seed, ...ownNames() }
      : { seed, phase: kind, rules: choices.data && lastDealtRules(choices.data) },
  );
  const request = choices.pending || choices.error ? choices : puzzle;
  const [chosen, setChosen] = useState(/** @type {Move | null} */ (null));
  const { data } = puzzle;
  if (!data)
    return html`
      <${Page} title=${KINDS[kind]}>
        <${Awaited} request=${request}><${Thinking} /><//>
        ${request.error && html`<a class="button" href="#/puzzles">${say("other_puzzles", "Other puzzles")}</a>`}
      <//>
    `;

  const [view] = data.views;
  const frame = { view, round: view.round, stage: "play", busts: [], hold: 0 };
  const solved = data.advice.moves.some((each) => each.move === chosen && each.rank === 1);
  /** @param {{move: Move}} command */
  async function send(command) {
    setChosen(command.move);
    return true;
  }
  const guide = html`
    <${Guide} title=${KINDS[kind]} links=${html`<a href="#/puzzles">${say("puzzles", "Puzzles")}</a>`} round=${view.round}>
      <${SoFar} view=${view} round=${view.round} /> ${score[1] > 0 && say("puzzles_solved", "Solved: {solved} of {tried}.", { solved: score[0], tried: score[1] })}
    <//>
  `;
  return html`
    <${Game} frame=${frame} view=${view} send=${send} guide=${guide} />
    ${
      chosen !== null &&
      html`
      <${Dialog} title=${solved ? say("right", "Right!") : say("not_best", "Not the best")} onClose=${() => onDone(solved)}>
        <button type="button" class="primary" onClick=${() => onDone(solved)}>${say("next_puzzle", "Next puzzle")}</button>
        <${AdviceList} advice=${data.advice} chosen=${chosen} />
      <//>
    `
    }
  `;
}

/** @param {{argument: string}} props */
export function Puzzles({ argument: kind }) {
  const [state, setState] = useState({ seed: anySeed(), score: [0, 0] });
  /** @param {boolean} solved */
  const next = (solved) =>
    setState({ seed: anySeed(), score: [state.score[0] + Number(solved), state.score[1] + 1] });
  if (Object.hasOwn(KINDS, kind))
    return html`<${Puzzle} key=${state.seed} kind=${kind} ...${state} onDone=${next} />`;
  return html`
    <${Page} title=${say("puzzles", "Puzzles")}>
      <section class="paper">
        <p>${say("puzzles_explained", "In each puzzle, one move is clearly the best. They use the rules that you last played.")}</p>
        <a class="button primary" href="#/puzzles/bidding">${KINDS.bidding}</a>
        <a class="button primary" href="#/puzzles/playing">${KINDS.playing}</a>
      </section>
      <section class="paper">
        <p>${say("own_puzzles_explained", "Or have another go where the review of a game found that you went wrong.")}</p>
        <${NameField} />
        <a class="button" href="#/puzzles/own">${KINDS.own}</a>
      </section>
    <//>
  `;
}
