import { say } from "../words/say.js";
import { html, typed, useState } from "./ui.js";

/** @param {{label: Children, children: Children}} props */
export function Field({ label, children }) {
  return html`<label class="field"><span>${label}</span>${children}</label>`;
}

/**
 * @template Value
 * @param {{label: Children, value: Value, choices: [Value, string][], onChange: (value?: Value) => void}} props
 */
export function Select({ label, value, choices, onChange }) {
  const pick = (/** @type {string} */ text) =>
    onChange(choices.find(([each]) => String(each) === text)?.[0]);
  return html`
    <${Field} label=${label}>
      <select value=${String(value)} onChange=${typed(pick)}>
        ${choices.map(([each, words]) => html`<option value=${String(each)}>${words}</option>`)}
      </select>
    <//>
  `;
}

/** @param {{label: Children, value: boolean, onChange: (value: boolean) => void}} props */
export function Switch({ label, value, onChange }) {
  return html`
    <label class="switch">
      <input type="checkbox" checked=${value} onChange=${() => onChange(!value)} />
      <span>${label}</span>
    </label>
  `;
}

/**
 * A field that reports its text when the user has finished with it.
 * @param {{label: Children, value: unknown, onChange: (text: string) => void, type?: string}} props
 */
export function Entry({ label, value, onChange, type = "text" }) {
  // The key gives a fresh input when the value changes from outside, and leaves typing alone.
  return html`
    <${Field} label=${label}>
      <input key=${value} type=${type} defaultValue=${value} onChange=${typed(onChange)} />
    <//>
  `;
}

/**
 * A few answers side by side, of which one is chosen with a tap.
 * @template Value
 * @param {{label: string, value: Value, choices: [Value, Children, string?][], onChange: (value: Value) => void}} props
 */
export function Chips({ label, value, choices, onChange }) {
  return html`
    <fieldset>
      <legend>${label}</legend>
      <div class="chips">
        ${choices.map(
          ([each, face, name]) => html`
          <button type="button" aria-label=${name} aria-pressed=${each === value} onClick=${() => onChange(each)}>${face}</button>
        `,
        )}
      </div>
    </fieldset>
  `;
}

/** Over plain http there is no clipboard, so show the text too. @param {{text: string, label?: string}} props */
export function CopyButton({ text, label = say("copy", "Copy") }) {
  const [copied, setCopied] = useState("");
  if (!navigator.clipboard) return null;
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(text), console.info);
  return html`<button type="button" onClick=${copy}>${copied === text ? say("copied", "Copied") : label}</button>`;
}
