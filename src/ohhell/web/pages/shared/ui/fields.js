import { classes, html, typed } from "./ui.js";

export const LONGEST_NAME = 40;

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

/** A name that must be given. @param {{label: Children, value: string, onInput: (name: string) => void}} props */
export function NameEntry({ label, value, onInput }) {
  return html`<${Field} label=${label}><input value=${value} required maxlength=${LONGEST_NAME} onInput=${typed(onInput)} /><//>`;
}

/** @param {{label: string, accept?: string, onFile: (file: File) => void}} props */
export function FileField({ label, accept, onFile }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function chosen({ currentTarget: field }) {
    const file = field.files?.[0];
    field.value = ""; // So that the same file, once corrected, can be opened again.
    if (file) onFile(file);
  }
  return html`<${Field} label=${label}><input type="file" accept=${accept} onChange=${chosen} /><//>`;
}

/**
 * A few answers side by side, of which one is chosen with a tap.
 * @template Value
 * @param {{label: string, value: Value, choices: [Value, Children, string?][], big?: boolean, onChange: (value: Value) => void}} props
 */
export function Chips({ label, value, choices, big, onChange }) {
  return html`
    <fieldset>
      <legend>${label}</legend>
      <div class=${classes({ chips: true, "big-chips": big })}>
        ${choices.map(
          ([each, face, name]) => html`
          <button type="button" aria-label=${name} aria-pressed=${each === value} onClick=${() => onChange(each)}>${face}</button>
        `,
        )}
      </div>
    </fieldset>
  `;
}

/** For the focus of a field whose text is there to be copied. @param {{currentTarget: HTMLInputElement}} event */
export const selectAll = ({ currentTarget }) => currentTarget.select();
