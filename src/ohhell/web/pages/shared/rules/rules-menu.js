import { Select } from "../ui/fields.js";
import { html } from "../ui/ui.js";
import { alike } from "../values.js";
import { say } from "../words/say.js";

/**
 * The saved house rules and the presets.
 * @param {{choices: Api.RuleChoices, rules: Api.RulesJson | undefined, onChange: (rules: Api.RulesJson) => void}} props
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
    ...(current < 0 ? [[-1, say("our_own_rules", "Our own rules")]] : []),
    ...sets.map((set, at) => [at, set.label]),
  ];
  return html`<${Select} label=${say("rules", "Rules")} value=${current} choices=${menu} onChange=${(/** @type {number} */ at) => onChange(sets[at].rules)} />`;
}
