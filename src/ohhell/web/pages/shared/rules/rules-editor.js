import { Awaited } from "../ui/page.js";
import { html } from "../ui/ui.js";
import { RuleOption } from "./rule-option.js";
import { RulesInWords } from "./rules-in-words.js";
import { RulesMenu } from "./rules-menu.js";
import { SavedRules } from "./saved-rules.js";

/**
 * @typedef {object} Props
 * @property {Choices} choices
 * @property {Keys} rules
 * @property {ReturnType<typeof import("./check.js").useCheck>} check
 * @property {(rules: Keys) => void} onChange
 * @property {() => void} onSaved
 */

/** A preset, and every option in plain words. @param {Props} props */
export function RulesEditor(props) {
  const { choices, rules, check, onChange } = props;
  const groups = [...new Set(choices.options.map((option) => option.group))];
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
      <summary>Read these rules</summary>
      <${RulesInWords} words=${check.data?.words} />
      ${check.pending && html`<${Awaited} request=${check} />`}
    </details>
    ${groups.map(
      (group) => html`
      <details>
        <summary>Change ${group.toLowerCase().replace(/^(the )?/, "the ")}</summary>
        ${choices.options
          .filter((option) => option.group === group)
          .map(
            (option) => html`
          <${RuleOption} option=${option} choices=${choices} value=${rules[option.key]}
            onChange=${(/** @type {unknown} */ value) => change(option.key, value)} />
        `,
          )}
      </details>
    `,
    )}
    <${SavedRules} ...${props} />
  `;
}
