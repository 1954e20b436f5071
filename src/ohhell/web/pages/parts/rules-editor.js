import { api, base64Of, download, useApi } from "../lib/api.js";
import { keep } from "../lib/settings.js";
import { alike, html, typed, useAction, useState } from "../lib/ui.js";
import { Field, Select } from "./fields.js";
import { Problem, RulesInWords } from "./page.js";
import { RuleOption } from "./rule-option.js";

/** What some rules come to for a table, asked of the server. @param {Keys | null} rules @param {number} players */
export function useCheck(rules, players, decks = 1) {
  return useApi(rules && "/rules/check", { rules, players, decks });
}

/**
 * @typedef {object} Props
 * @property {Choices} choices
 * @property {Keys} rules
 * @property {ReturnType<typeof useCheck>} check
 * @property {(rules: Keys) => void} onChange
 * @property {() => void} onSaved
 */

/** @param {Props} props */
function Keeping({ choices, rules, check, onChange, onSaved }) {
  const [name, setName] = useState("");
  const [done, setDone] = useState("");
  const { run, error } = useAction();
  const save = run(async () => {
    await api("/rules/saved", { name, rules });
    keep("rules", rules);
    setDone(`Saved as ${name}.`);
    onSaved();
  });
  const { data: server } = useApi("/server");
  const forget = (/** @type {string} */ saved) =>
    run(async () => {
      await api(`/rules/saved?name=${encodeURIComponent(saved)}`, undefined, "DELETE");
      setName(saved);
      setDone(`Deleted ${saved}. To bring them back, press Save.`);
      onSaved();
    });
  const inUse = choices.saved.filter((saved) => alike(saved.rules, check.data?.rules));
  /** @param {Event} event */
  function open(event) {
    const [file] = /** @type {HTMLInputElement} */ (event.target).files ?? [];
    if (file)
      run(async () => onChange(await api("/rules/read", { base64: await base64Of(file) })))();
  }
  const saveFile = () =>
    download(`${name.trim() || "house-rules"}.toml`, new Blob([check.data.toml]));
  return html`
    <details>
      <summary>Save or open house rules</summary>
      <${Field} label="A name for these rules">
        <input value=${name} maxlength="40" onInput=${typed(setName)} />
      <//>
      <div class="buttons">
        <button type="button" disabled=${!check.data} onClick=${save}>Save</button>
        <button type="button" disabled=${!check.data} onClick=${saveFile}>Download as TOML</button>
        ${
          server?.owner &&
          inUse.map(
            (saved) =>
              html`<button type="button" onClick=${forget(saved.name)}>Delete ${saved.name}</button>`,
          )
        }
      </div>
      <p role="status" class="note">${!error && done}</p>
      <${Field} label="Open a rules file"><input type="file" accept=".toml,.txt" onChange=${open} /><//>
      <${Problem} text=${error} />
    </details>
  `;
}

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
    <${Keeping} ...${props} />
  `;
}
