import { Chips } from "../../ui/fields.js";
import { html, useState } from "../../ui/ui.js";
import { signed } from "../../words/numbers.js";
import { say } from "../../words/say.js";

const OTHER = "other";
/** Each is a bid and the tricks taken. Between them they tell the well-known scorings apart. */
const CASES = [
  [2, 2],
  [1, 3],
  [3, 1],
  [0, 0],
];

/**
 * Finds a well-known scoring by what a few results score. Each answer leaves fewer to choose from.
 * @param {{scorings: Api.ScoringChoice[], points?: number[][], onFound: (scoring: Api.ScoringJson) => void}} props
 */
export function ScoringQuestions({ scorings, points, onFound }) {
  const [isStuck, setStuck] = useState(false);
  if (!points) return null;
  let fitting = scorings;
  const questions = CASES.map(([bid, took]) => {
    const [candidates, now] = [fitting, points[bid][took]];
    const scores = new Set([now, ...candidates.map(({ sample }) => sample[bid][took])]);
    fitting = candidates.filter(({ sample }) => sample[bid][took] === now);
    /** @param {number | string} answer */
    function choose(answer) {
      setStuck(answer === OTHER);
      const found = candidates.find(({ sample }) => sample[bid][took] === answer);
      if (found && answer !== now) onFound(found.scoring);
    }
    const answers = [...scores].sort((a, b) => a - b).map((score) => [score, signed(score)]);
    return html`
      <${Chips} label=${say("what_does_it_score", "You bid {bid} and take {took}. What do you score?", { bid, took })}
        value=${now} choices=${[...answers, [OTHER, say("something_else", "Something else")]]} onChange=${choose} />
    `;
  });
  return html`
    ${questions}
    ${isStuck && html`<p class="notice" role="status">${say("state_own_scoring", "Your family has a scoring of its own. When you are done here, open “Change the scoring” and choose “Our own way”.")}</p>`}
  `;
}
