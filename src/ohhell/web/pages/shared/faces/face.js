import { html } from "../ui/ui.js";
import { ANIMALS, BIRDS, COLOURS, spot } from "./creatures.js";
import { beak, EYES, MOUTHS } from "./expressions.js";

/** @typedef {Pick<Api.ChooseLook, "face" | "colour">} Look */
/** @typedef {Partial<Pick<Api.Person, "name" | "bot" | "face" | "colour">>} Someone */

export const FACES = /** @type {Look["face"][]} */ (Object.keys(ANIMALS));
export const SHADES = /** @type {Look["colour"][]} */ (Object.keys(COLOURS));

/** What they chose, or else one that goes with their name, and so is the same in every game. @param {Someone} person @returns {Look} */
export function lookOf({ name = "", face, colour }) {
  const place = [...name].reduce(
    (sum, letter) => (31 * sum + (letter.codePointAt(0) ?? 0)) % 1009,
    0,
  );
  return {
    face: FACES.find((each) => each === face) ?? FACES[place % FACES.length],
    colour:
      SHADES.find((each) => each === colour) ??
      SHADES[Math.floor(place / FACES.length) % SHADES.length],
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
