import { Entry, Select, Switch } from "../ui/fields.js";
import { html } from "../ui/ui.js";
import { range, replaced } from "../values.js";
import { say } from "../words/say.js";
import { Multipliers, numbersIn, Rounds, RoundTrumps, Streak } from "./by-round.js";
import { ScoringEditor } from "./scoring-editor.js";

/**
 * What is typed goes to the server as it is, which says what is wrong with it.
 * @template [Value=unknown]
 * @typedef {{option: Api.RuleOption, choices: Api.RuleChoices, value: Value, onChange: (value: unknown) => void}} Props
 */

const LONGEST_MENU = 30;

/** @param {Props<string | number>} props */
function Choice({ option, value, onChange }) {
  const [low, high] = option.numbers ?? [0, -1];
  const words = Object.entries(option.words);
  if (high - low < LONGEST_MENU) {
    const numbers = range((high - low) / option.step + 1)
      .map((at) => low + at * option.step)
      .map((each) => [each, String(each)]);
    return html`<${Select} label=${option.question} value=${value} choices=${[...numbers, ...words]} onChange=${onChange} />`;
  }
  const isNumber = !(value in option.words);
  const number = (/** @type {string} */ label) =>
    html`<${Entry} label=${label} type="number" value=${value} onChange=${onChange} />`;
  if (!words.length) return number(option.question);
  return html`
    <${Select} label=${option.question} value=${isNumber ? 101 : value} choices=${[...words, [101, say("yes", "Yes")]]} onChange=${onChange} />
    ${isNumber && number(say("which_score", "Which score?"))}
  `;
}

/** @param {Props<Api.RulesJson["schedule"]>} props */
function Schedule({ option, value, onChange }) {
  const listed = Array.isArray(value);
  return html`
    <${Select} label=${option.question} value=${listed ? "list" : value}
      choices=${[...Object.entries(option.words), ["list", say("my_own_list", "My own list")]]}
      onChange=${(/** @type {string} */ picked) => onChange(picked === "list" ? [1, 3, 5, 7] : picked)} />
    ${
      listed &&
      html`
      <${Entry} label=${say("cards_in_each_round", "The cards in each round")} value=${value.join(", ")} onChange=${(/** @type {string} */ text) => onChange(numbersIn(text))} />
    `
    }
  `;
}

/** @param {Props<Api.RulesJson["trump"]>} props */
function Trumps({ option, choices, value, onChange }) {
  const turns = Array.isArray(value) ? value : null;
  const rotation = ["spades", "hearts", "diamonds", "clubs"];
  return html`
    <${Select} label=${option.question} value=${turns ? "turns" : value}
      choices=${[...Object.entries(option.words), ["turns", say("it_changes_in_set_order", "It changes in a set order")]]}
      onChange=${(/** @type {string} */ picked) => onChange(picked === "turns" ? rotation : picked)} />
    ${
      turns &&
      html`
      <div class="inset">
        ${turns.map(
          (trump, at) => html`
          <${Select} label=${at ? say("then", "Then") : say("first", "First")} value=${trump} choices=${Object.entries(choices.trumps)}
            onChange=${(/** @type {string} */ picked) => onChange(replaced(turns, at, picked))} />
        `,
        )}
        <div class="buttons">
          <button type="button" onClick=${() => onChange([...turns, "none"])}>${say("one_more", "One more")}</button>
          <button type="button" disabled=${turns.length < 3} onClick=${() => onChange(turns.slice(0, -1))}>${say("one_fewer", "One fewer")}</button>
        </div>
      </div>
    `
    }
  `;
}

/** @type {Record<Api.RuleOption["kind"], (props: Props<never>) => Children>} */
const KINDS = {
  choice: Choice,
  schedule: Schedule,
  trumps: Trumps,
  round_trumps: RoundTrumps,
  multipliers: Multipliers,
  rounds: Rounds,
  streak: Streak,
  scoring: ScoringEditor,
  flag: ({ option, value, onChange }) =>
    html`<${Switch} label=${option.question} value=${value} onChange=${onChange} />`,
  text: ({ option, value, onChange }) =>
    html`<${Entry} label=${option.question} value=${value} onChange=${onChange} />`,
};

/** The control for one key of the rules, as the server describes it. @param {Props} props */
export function RuleOption(props) {
  return html`<${KINDS[props.option.kind]} ...${props} />`;
}
