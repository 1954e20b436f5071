import { Awaited } from "../ui/page.js";
import { html } from "../ui/ui.js";
import { say } from "../words/say.js";
import { Finder } from "./finding/finder.js";
import { SampleRound } from "./finding/sample-round.js";
import { RuleOption } from "./rule-option.js";
import { RulesInWords } from "./rules-in-words.js";
import { RulesMenu } from "./rules-menu.js";
import { SavedRules } from "./saved-rules.js";

/**
 * @typedef {object} Props
 * @property {Api.RuleChoices} choices
 * @property {Api.RulesJson} rules
 * @property {ReturnType<typeof import("./check.js").useCheck>} check
 * @property {(rules: Api.RulesJson) => void} onChange
 * @property {() => void} onSaved
 */

/** The heading of the group that holds each of these options. @type {Record<string, string>} */
const HEADINGS = {
  schedule: say("change_rounds", "Change the rounds"),
  trump: say("change_trump", "Change the trump"),
  bidding: say("change_bidding", "Change the bidding"),
  first_lead: say("change_play", "Change the play"),
  decks: say("change_cards", "Change the cards"),
  scoring: say("change_scoring", "Change the scoring"),
  game_name: say("change_game", "Change the game"),
};

/** @param {Api.RuleOption[]} options */
const headingOf = (options) =>
  options.map(({ key }) => HEADINGS[key]).find(Boolean) ?? options[0].group;

/** The keys that cannot stay as they are beside this answer, which nobody should have to work out. @param {string} key @param {unknown} value */
function givingWay(key, value) {
  if (key === "bidding" && value === "at-once") return { hook: false };
  if (key === "deck_size" && value !== 52) return { deck: "full" };
  return key === "deck" && value !== "full" ? { deck_size: 52 } : {};
}

/** Every option in plain words, folded away. @param {Props & {children?: Children}} props */
export function RuleChanges(props) {
  const { choices, rules, onChange } = props;
  const groups = [...new Set(choices.options.map((option) => option.group))].map((group) =>
    choices.options.filter((option) => option.group === group),
  );
  /** @param {string} key @param {unknown} value */
  const change = (key, value) => onChange({ ...rules, ...givingWay(key, value), [key]: value });
  /** @param {string[]} keys */
  const controls = (keys) =>
    keys
      .filter((key) => key !== "twins" || rules.decks === 2)
      .map(
        (key) => html`
        <${RuleOption} key=${key} option=${choices.options.find((option) => option.key === key)} choices=${choices}
          value=${rules[/** @type {keyof Api.RulesJson} */ (key)]} onChange=${(/** @type {unknown} */ value) => change(key, value)} />
      `,
      );
  return html`
    <${Finder} ...${props} controls=${controls} />
    ${props.children}
    <details>
      <summary>${say("change_rules", "Change the rules")}</summary>
      ${groups.map(
        (options) => html`
        <details>
          <summary>${headingOf(options)}</summary>
          ${controls(options.map(({ key }) => key))}
        </details>
      `,
      )}
    </details>
    <${SavedRules} ...${props} />
  `;
}

/** For a game that is being set up. @param {Props} props */
export function RulesEditor(props) {
  const { choices, rules, onChange } = props;
  // A short game is checked with smaller hands, but is by the same house rules.
  const { data } = props.check;
  const check = {
    ...props.check,
    data: data && { ...data, rules: { ...data.rules, top: rules.top } },
  };
  return html`
    <h2>${say("house_rules", "House rules")}</h2>
    <${RulesMenu} choices=${choices} rules=${check.data?.rules ?? rules} onChange=${onChange} />
    <${RuleChanges} ...${props} check=${check}>
      <details>
        <summary>${say("read_these_rules", "Read these rules")}</summary>
        <${RulesInWords} words=${check.data?.words} />
        ${check.data && html`<${SampleRound} points=${check.data.sample} />`}
        ${check.pending && html`<${Awaited} request=${check} />`}
      </details>
    <//>
  `;
}
