import { useApi } from "../lib/api.js";
import { alike, html } from "../lib/ui.js";
import { Select } from "./fields.js";
import { Awaited, RulesInWords } from "./page.js";
import { RuleOption } from "./rule-option.js";
import { SavedRules } from "./saved-rules.js";

/** What some rules come to for a table, asked of the server. @param {Keys | null} rules @param {number} players */
export function useCheck(rules, players, decks = 1) {
  return useApi(rules && "/rules/check", { rules, players, decks });
}

/** A check that is on its way, or was lost, stops nobody. @param {ReturnType<typeof useCheck>} check */
export const isRefused = (check) => Boolean(check.error) && !check.mayRetry;

/**
 * @typedef {object} Props
 * @property {Choices} choices
 * @property {Keys} rules
 * @property {ReturnType<typeof useCheck>} check
 * @property {(rules: Keys) => void} onChange
 * @property {() => void} onSaved
 */

/**
 * The saved house rules and the presets.
 * @param {{choices: Choices, rules: Keys | undefined, onChange: (rules: Keys) => void}} props
 */
export function RulesMenu({ choices, rules, onChange }) {
  const sets = [
    ...choices.saved.map((saved) => ({ label: saved.name, rules: saved.rules })),
    ...choices.presets.map((preset) => ({
      label: [preset.title, ...preset.also_called].join(" / "),
      rules: preset.rules,
    })),
  ];
  const current = sets.findIndex((set) => alike(set.rules, rules));
  const menu = [
    ...(current < 0 ? [[-1, "Our own rules"]] : []),
    ...sets.map((set, at) => [at, set.label]),
  ];
  return html`<${Select} label="Rules" value=${current} choices=${menu} onChange=${(/** @type {number} */ at) => onChange(sets[at].rules)} />`;
}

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
