import { Field, Select, Switch } from "../ui/fields.js";
import { html, typed } from "../ui/ui.js";
import { changeSettings, useSettings } from "./settings.js";

const PACES = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["quick", "Quick"],
  ["instant", "No waiting"],
];

export function Settings() {
  const settings = useSettings();
  /** @param {keyof typeof settings} key */
  const bind = (key) => ({
    value: settings[key],
    onChange: (/** @type {unknown} */ value) => changeSettings({ [key]: value }),
  });
  return html`
    <${Select} label="Pace" choices=${PACES} ...${bind("pace")} />
    <${Switch} label="Sound" ...${bind("sound")} />
    <${Switch} label="Play my card for me when I have no choice" ...${bind("autoPlay")} />
    <${Switch} label="Four-colour deck: blue diamonds and green clubs" ...${bind("fourColours")} />
  `;
}

/** @param {{required?: boolean}} props */
export function NameField({ required }) {
  const { name } = useSettings();
  return html`
    <${Field} label="Your name">
      <input value=${name} required=${required} maxlength="40" autocomplete="nickname"
        onInput=${typed((text) => changeSettings({ name: text }))} />
    <//>
  `;
}
