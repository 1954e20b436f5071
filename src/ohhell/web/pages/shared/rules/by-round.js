// The options that go by a round's number, or by a run of rounds.

import { Entry, Select, Switch } from "../ui/fields.js";
import { html } from "../ui/ui.js";
import { alike, range } from "../values.js";
import { say } from "../words/say.js";

/** @template Value @typedef {import("./rule-option.js").Props<Value>} Props */

/** What is no number goes as it is, for the server to refuse. @param {string} text */
export const numbersIn = (text) =>
  text
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((each) => Number(each) || each);

/** @param {Props<Record<string, unknown>> & {label: string, answers: unknown[][], first: unknown}} props */
function ByRound({ option, value, onChange, label, answers, first }) {
  const without = (/** @type {string} */ round) =>
    Object.fromEntries(Object.entries(value).filter(([each]) => each !== round));
  const next = Math.max(0, ...Object.keys(value).map(Number).filter(Number.isFinite)) + 1;
  return html`
    <fieldset>
      <legend>${option.question}</legend>
      ${Object.entries(value).map(
        ([round, answer]) => html`
        <div class="row">
          <${Entry} label=${say("round", "Round")} type="number" value=${round}
            onChange=${(/** @type {string} */ moved) => onChange({ ...without(round), [moved]: answer })} />
          <${Select} label=${label} value=${answer} choices=${answers}
            onChange=${(/** @type {unknown} */ picked) => onChange({ ...value, [round]: picked })} />
          <button type="button" aria-label=${say("remove_round_round", "Remove round {round}", { round })} onClick=${() => onChange(without(round))}>×</button>
        </div>
      `,
      )}
      <button type="button" onClick=${() => onChange({ ...value, [next]: first })}>${say("add_round", "Add a round")}</button>
    </fieldset>
  `;
}

/** @param {Props<Api.RulesJson["round_trumps"]>} props */
export function RoundTrumps(props) {
  return html`<${ByRound} ...${props} label=${say("its_trump", "Its trump")} answers=${Object.entries(props.choices.trumps)} first="none" />`;
}

/** @param {Props<Record<string, number>>} props */
export function Multipliers(props) {
  const factors = new Set([...range(4).map((at) => at + 2), ...Object.values(props.value)]);
  const answers = [...factors].map((factor) => [factor, `×${factor}`]);
  return html`<${ByRound} ...${props} label=${say("it_counts", "It counts")} answers=${answers} first=${2} />`;
}

/** @param {Props<number[]>} props */
export function Rounds({ option, value, onChange }) {
  return html`<${Entry} label=${option.question} value=${value.join(", ")} onChange=${(/** @type {string} */ text) => onChange(numbersIn(text))} />`;
}

const STREAK_FIELDS = {
  length: say("streak_length", "How many in a row?"),
  made: say("streak_made", "Points for making that many"),
  missed: say("streak_missed", "Points for missing that many, such as -10"),
  from_cards: say("streak_from_cards", "From how many cards up does a round count?"),
};

/** One tick gives the usual streak, whose numbers can then be changed. @param {Props<Api.StreakJson>} props */
export function Streak({ choices, value, onChange }) {
  const none = choices.presets[0].rules.streak;
  const isOn = !alike(value, none);
  return html`
    <${Switch} label=${say("streaks_count", "Points for a run of made or missed bids")} value=${isOn}
      onChange=${(/** @type {boolean} */ on) => onChange(on ? choices.usual_streak : none)} />
    ${
      isOn &&
      html`
      <div class="inset">
        ${Object.entries(STREAK_FIELDS).map(
          ([key, label]) => html`
          <${Entry} label=${label} type="number" value=${value[/** @type {keyof Api.StreakJson} */ (key)]}
            onChange=${(/** @type {string} */ text) => onChange({ ...value, [key]: text.trim() ? Number(text) : text })} />
        `,
        )}
      </div>
    `
    }
  `;
}
