import { Awaited } from "../ui/page.js";
import { html } from "../ui/ui.js";
import { say } from "../words/say.js";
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
  scoring: say("change_scoring", "Change the scoring"),
  game_name: say("change_game", "Change the game"),
};

/** @param {Api.RuleOption[]} options */
const headingOf = (options) =>
  options.map(({ key }) => HEADINGS[key]).find(Boolean) ?? options[0].group;

/** A preset, and every option in plain words. @param {Props} props */
export function RulesEditor(props) {
  const { choices, rules, check, onChange } = props;
  const groups = [...new Set(choices.options.map((option) => option.group))].map((group) =>
    choices.options.filter((option) => option.group === group),
  );
  // Secret bids have no last bidder to hook, which nobody should have to work out.
  const change = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    onChange({
      ...rules,
      ...(key === "bidding" && value === "at-once" && { hook: false }),
      [key]: value,
    });
  return html`
    <${RulesMenu} choices=${choices} rules=${check.data?.rules ?? rules} onChange=${onChange} />
    <details>
      <summary>${say("read_these_rules", "Read these rules")}</summary>
      <${RulesInWords} words=${check.data?.words} />
      ${check.pending && html`<${Awaited} request=${check} />`}
    </details>
    ${groups.map(
      (options) => html`
      <details>
        <summary>${headingOf(options)}</summary>
        ${options.map(
          (option) => html`
          <${RuleOption} option=${option} choices=${choices} value=${rules[/** @type {keyof Api.RulesJson} */ (option.key)]}
            onChange=${(/** @type {unknown} */ value) => change(option.key, value)} />
        `,
        )}
      </details>
    `,
    )}
    <${SavedRules} ...${props} />
  `;
}
