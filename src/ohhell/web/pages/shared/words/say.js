// Every word that the pages show passes through here. A call's code and templates must be literals,
// so that .ci/catalogue/pages.mjs can extract them.

import { html } from "../ui/ui.js";

/** It is settled before any other module runs, so a constant may hold words. */
export const LANGUAGE = "en-GB";

const PLURALS = new Intl.PluralRules(LANGUAGE);
const PLACE = /\{(\w+)\}/g;
const TAGGED = /<(\w+)>(.*?)<\/\1>/;
/** @type {Record<string, Wrapper>} */
const TAGS = {
  b: (words) => html`<b>${words}</b>`,
  unseen: (words) => html`<span class="unseen">${words}</span>`,
};

/** @typedef {Record<string, string | number>} Values */
/** @typedef {(words: Children) => Children} Wrapper */

/**
 * The one look-up of a template in the reader's language. English is in the call itself.
 * @param {string} _code @param {string} one @param {string} [many] @param {number} [count]
 */
function lookUp(_code, one, many = one, count = 1) {
  return PLURALS.select(count) === "one" ? one : many;
}

/** @param {string} template @param {Values} values */
const filled = (template, values) => template.replace(PLACE, (_, name) => String(values[name]));

/** A whole sentence or label. @param {string} code @param {string} template @param {Values} [values] */
export function say(code, template, values = {}) {
  return filled(lookUp(code, template), values);
}

/**
 * One whose form depends on a number.
 * @param {string} code @param {string} one @param {string} many @param {Values & {count: number}} values
 */
export function sayCount(code, one, many, values) {
  return filled(lookUp(code, one, many, values.count), values);
}

/**
 * One with elements in it. A value may be an element, and `<b>words</b>` are bold, `<unseen>words</unseen>`
 * are for screen readers, and any other tag names a value that wraps its words.
 * @param {string} code @param {string} template
 * @param {Record<string, Children | Wrapper>} [values] @returns {Children}
 */
export function sayRich(code, template, values = {}) {
  const wrappers = /** @type {Record<string, Wrapper>} */ ({ ...TAGS, ...values });
  /** @param {string} text */
  const placed = (text) => text.split(PLACE).map((part, at) => (at % 2 ? values[part] : part));
  // Splitting gives the text before a tag, its name and its words, and so on.
  return lookUp(code, template)
    .split(TAGGED)
    .flatMap((part, at, parts) => {
      if (at % 3 === 0) return placed(part);
      return at % 3 === 1 ? [wrappers[part](placed(parts[at + 1]))] : [];
    });
}

/** `Ann, Ben and Cy`. @param {string[]} items @param {"and" | "or"} [joiner] */
export function listed(items, joiner = "and") {
  const type = joiner === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(LANGUAGE, { type }).format(items);
}

/** For what follows a colon elsewhere, and here stands alone. @param {string} words */
export const capitalised = (words) => words.charAt(0).toLocaleUpperCase(LANGUAGE) + words.slice(1);

/** Whole sentences, one after another. Any that is empty is left out. @param {unknown[]} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** Whole labels with commas between. Any that is empty is left out. @param {unknown[]} all */
export const labels = (...all) => all.filter(Boolean).join(", ");
