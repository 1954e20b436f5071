import { Chips } from "../ui/fields.js";
import { html } from "../ui/ui.js";
import { say } from "../words/say.js";
import { ANIMALS, COLOURS } from "./creatures.js";
import { FACES, Face, SHADES } from "./face.js";

/** @typedef {import("./face.js").Look} Look */

/** @param {{look: Look, onChange: (look: Look) => void}} props */
export function LookPicker({ look, onChange }) {
  const faces = FACES.map((face) => [
    face,
    html`<${Face} of=${{ ...look, face }} mood=${face === look.face ? "glad" : "calm"} />`,
    ANIMALS[face].name,
  ]);
  const colours = SHADES.map((colour) => [
    colour,
    html`<span class="portrait" style=${{ background: COLOURS[colour].sky }}></span>`,
    COLOURS[colour].name,
  ]);
  return html`
    <${Chips} label=${say("your_face", "Your face")} value=${look.face} choices=${faces}
      onChange=${(/** @type {Look["face"]} */ face) => onChange({ ...look, face })} />
    <${Chips} label=${say("your_colour", "Your colour")} value=${look.colour} choices=${colours}
      onChange=${(/** @type {Look["colour"]} */ colour) => onChange({ ...look, colour })} />
  `;
}
