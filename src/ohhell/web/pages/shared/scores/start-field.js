import { Field, Select } from "../ui/fields.js";
import { html, typed, useState } from "../ui/ui.js";
import { say } from "../words/say.js";

const MOST_POINTS = 1_000_000;
const STARTS = [
  [0, say("zero", "Zero")],
  ["lowest", say("lowest_total", "The lowest total")],
  ["average", say("average", "The average")],
  ["number", say("another_number", "Another number")],
];

/** The total at which a late joiner starts. @param {{onChange: (start: number | string) => void}} props */
export function StartField({ onChange }) {
  const [kind, setKind] = useState(/** @type {number | string} */ (0));
  /** @param {number | string} chosen */
  function choose(chosen) {
    setKind(chosen);
    onChange(chosen === "number" ? 0 : chosen);
  }
  return html`
    <${Select} label=${say("they_start_at", "They start at")} value=${kind} choices=${STARTS} onChange=${choose} />
    ${
      kind === "number" &&
      html`<${Field} label=${say("their_total", "Their total")}><input type="number" min=${-MOST_POINTS} max=${MOST_POINTS} required onInput=${typed((text) => onChange(Number(text)))} /><//>`
    }
  `;
}
