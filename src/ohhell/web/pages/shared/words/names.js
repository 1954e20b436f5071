import { html } from "../ui/ui.js";

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export function isolated(name) {
  return /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
}

/** The same, as an element. @param {string} name */
export const bdi = (name) => html`<bdi>${name}</bdi>`;

/** For a place that has room for only so many letters. @param {string} name @param {number} most */
export function shortened(name, most) {
  const letters = [...name];
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join("")
        .trim()}…`
    : name;
}

/** Two names are one person's if their keys are equal, as in core/names.py. @param {string} name */
export function nameKey(name) {
  const plain = name.replace(/\p{Cf}/gu, "").normalize("NFKC");
  // Down and up again folds case as Python does, but for the dotless i, a letter of its own.
  return plain
    .toLowerCase()
    .replace(/[^ı]+/g, (letters) => letters.toUpperCase())
    .normalize("NFKC")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[‐−–—]/g, "-")
    .trim()
    .split(/\s+/)
    .join(" ");
}

/** Whether no bot among these has the name. @param {string} name @param {{name: string, bot: string | null}[]} players */
export const isFree = (name, players) =>
  !players.some((each) => each.bot && nameKey(each.name) === nameKey(name));
