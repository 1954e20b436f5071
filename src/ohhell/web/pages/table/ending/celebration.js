import { Face } from "../../shared/faces/face.js";
import { useSettings } from "../../shared/settings/settings.js";
import { html } from "../../shared/ui/ui.js";
import { range } from "../../shared/values.js";

const SCRAPS = 36;

/** The winners' faces, and confetti if a person is among them. @param {{view: View}} props */
export function Celebration({ view }) {
  const { banter } = useSettings();
  const winners = view.sheet.winners.map((player) => view.people[player]);
  // Steps that share no factor with the count scatter the scraps, and the same way each time.
  const scrap = (/** @type {number} */ at) => ({
    "--across": `${((at * 13) % SCRAPS) * (100 / SCRAPS)}%`,
    "--wait": `${((at * 7) % SCRAPS) * 40}ms`,
    "--hue": at * 47,
  });
  return html`
    <div class="winners">
      ${winners.map((person) => html`<${Face} of=${person} mood="glad" />`)}
      ${banter && view.last_word && html`<p class="speech">${view.last_word}</p>`}
    </div>
    ${winners.some((person) => !person.bot) && html`<div class="confetti">${range(SCRAPS).map((at) => html`<i style=${scrap(at)}></i>`)}</div>`}
  `;
}
