import { lookOf } from "../faces/face.js";
import { Field, LONGEST_NAME } from "../ui/fields.js";
import { html, typed, useLayoutEffect, useState } from "../ui/ui.js";
import { say } from "../words/say.js";
import { changeSettings, settings, UNNAMED } from "./settings.js";
import { LookFields } from "./settings-fields.js";

/** Shown to someone who has given no name, and only the once. @param {{why: string}} props */
export function AskName({ why }) {
  const [isDue, setDue] = useState(!settings.name.trim() && !settings.wasAskedForName);
  const [name, setName] = useState("");
  // A face that nobody chose follows the name, so it would change with each letter.
  const look = settings.look ?? lookOf({ name: UNNAMED });
  useLayoutEffect(() => void (isDue && changeSettings({ wasAskedForName: true, look })), []);
  if (!isDue) return null;
  /** @param {Event} event */
  function finish(event) {
    event.preventDefault();
    changeSettings({ name: name.trim() });
    setDue(false);
  }
  // It is kept on leaving the field too, since the next tap may well be on "Play again".
  return html`
    <form class="inset" onSubmit=${finish}>
      <p>${why}</p>
      <${Field} label=${say("your_name", "Your name")}>
        <input value=${name} maxlength=${LONGEST_NAME} autocomplete="nickname" onInput=${typed(setName)} onChange=${() => changeSettings({ name: name.trim() })} />
      <//>
      ${name.trim() && html`<${LookFields} name=${name.trim()} />`}
      <button>${name.trim() ? say("thats_me", "That's me") : say("not_now", "Not now")}</button>
    </form>
  `;
}
