import { Field, Select, Switch } from "../ui/fields.js";
import { html, typed } from "../ui/ui.js";
import { say } from "../words/say.js";
import { changeSettings, useSettings } from "./settings.js";

const PACES = [
  ["slow", say("slow", "Slow")],
  ["normal", say("normal", "Normal")],
  ["quick", say("quick", "Quick")],
  ["instant", say("no_waiting", "No waiting")],
];

export function Settings() {
  const settings = useSettings();
  /** @param {keyof typeof settings} key */
  const bind = (key) => ({
    value: settings[key],
    onChange: (/** @type {unknown} */ value) => changeSettings({ [key]: value }),
  });
  return html`
    <${Select} label=${say("pace", "Pace")} choices=${PACES} ...${bind("pace")} />
    <${Switch} label=${say("sound", "Sound")} ...${bind("sound")} />
    <${Switch} label=${say("play_my_card_for_me", "Play my card for me when I have no choice")} ...${bind("autoPlay")} />
    <${Switch} label=${say("four_colour_deck", "Four-colour deck: blue diamonds and green clubs")} ...${bind("fourColours")} />
  `;
}

/** @param {{required?: boolean}} props */
export function NameField({ required }) {
  const { name } = useSettings();
  return html`
    <${Field} label=${say("your_name", "Your name")}>
      <input value=${name} required=${required} maxlength="40" autocomplete="nickname"
        onInput=${typed((text) => changeSettings({ name: text }))} />
    <//>
  `;
}
