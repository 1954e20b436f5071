import { html } from "../ui/ui.js";
import { ANIMALS, BIRDS, COLOURS, spot } from "./creatures.js";
import { beak, EYES, MOUTHS } from "./expressions.js";

/** @typedef {Pick<Api.ChooseLook, "face" | "colour">} Look */
/** @typedef {Partial<Pick<Api.Person, "id" | "name" | "bot" | "face" | "colour">>} Someone */

export const FACES = /** @type {Look["face"][]} */ (Object.keys(ANIMALS));
export const SHADES = /** @type {Look["colour"][]} */ (Object.keys(COLOURS));

/** What they chose, or else one that their neighbours are unlikely to have. @param {Someone} person @returns {Look} */
export function lookOf({ id = 1, face, colour }) {
  const place = Math.max(0, id - 1);
  return {
    face: FACES.find((each) => each === face) ?? FACES[place % FACES.length],
    colour: SHADES.find((each) => each === colour) ?? SHADES[(5 + 3 * place) % SHADES.length],
  };
}

/** It is only ever shown beside a name. @param {{of: Someone, mood?: import("./expressions.js").Mood}} props */
export function Face({ of: person, mood = "calm" }) {
  const [{ face, colour }, name] = [lookOf(person), person.name ?? ""];
  const bird = person.bot && Object.hasOwn(BIRDS, name) ? BIRDS[name]() : null;
  const { coat, behind, markings, front } = bird ?? ANIMALS[face].parts();
  return html`
    <svg class="portrait ${mood}" viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill=${bird?.sky ?? COLOURS[colour].sky} />
      <g>
        ${behind}${spot(50, 66, 40, coat, 46)}${markings}${EYES[mood]()}
        ${bird ? beak(mood, bird.beak, bird.beakLength) : MOUTHS[mood]()}${front}
      </g>
    </svg>
  `;
}
