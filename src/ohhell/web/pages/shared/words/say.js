// Every word that the pages show passes through here. A call's code and templates must be literals,
// so that .ci/catalogue/pages.mjs can extract them.

import { html } from "../ui/ui.js";
import { language } from "./language.js";

/** `start.js` has settled the language before any other module runs, so a constant may hold words. */
const PLURALS = new Intl.PluralRules(language.code);
const FORM = /\|([a-z_]+)=/;
const PLACE = /\{(\w+)(?::(\w+))?\}/g;
/** A name may end in a stop of its own, as "Maxi…" and "Tom Jr." do, which then ends the sentence too. */
const OWN_STOP = /[.…]\u2069?$/;
const PLACE_AND_STOP = new RegExp(`${PLACE.source}(\\.?)`, "g");
const TAGGED = /<(\w+)>(.*?)<\/\1>/;
/** @type {Record<string, Wrapper>} */
const TAGS = {
  b: (words) => html`<b>${words}</b>`,
  unseen: (words) => html`<span class="unseen">${words}</span>`,
};

/** @typedef {Record<string, string | number>} Values */
/** @typedef {(words: Children) => Children} Wrapper */

/** The other forms of what has been said, such as a card's name with its article. @type {Map<string, Record<string, string>>} */
const formsOf = new Map();

/**
 * The template in the reader's language, and then each other form's name and template. English is in the call itself.
 * @param {string} code @param {string} one @param {string} [many] @param {number} [count]
 */
function lookUp(code, one, many = one, count = 1) {
  const found = language.words[code] ?? { one, other: many };
  return (typeof found === "string" ? found : (found[PLURALS.select(count)] ?? found.other)).split(
    FORM,
  );
}

/** `{card:le}` asks for a form, and `{card:Le}` gives it a capital. @param {unknown} value @param {string} asked */
function inForm(value, asked = "") {
  if (typeof value === "number")
    return value.toLocaleString(language.region, { useGrouping: false });
  const text = formsOf.get(String(value))?.[asked.toLowerCase()] ?? String(value);
  return asked === asked.toLowerCase() ? text : capitalised(text);
}

/** @param {string[]} templates @param {Values} values */
function filled(templates, values) {
  const [text, ...rest] = templates.map((each) =>
    each.replace(PLACE_AND_STOP, (_, name, asked, stop) => {
      const words = inForm(values[name], asked);
      return OWN_STOP.test(words) ? words : words + stop;
    }),
  );
  const forms = rest.flatMap((name, at) => (at % 2 ? [] : [[name, rest[at + 1]]]));
  if (forms.length) formsOf.set(text, Object.fromEntries(forms));
  return text;
}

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
  return withElements(lookUp(code, template)[0], values);
}

/**
 * As `sayRich`, with a form that depends on a number.
 * @param {string} code @param {string} one @param {string} many
 * @param {Record<string, Children | Wrapper> & {count: number}} values
 */
export function sayRichCount(code, one, many, values) {
  return withElements(lookUp(code, one, many, values.count)[0], values);
}

/** @param {string} template @param {Record<string, Children | Wrapper>} values @returns {Children} */
function withElements(template, values) {
  const wrappers = /** @type {Record<string, Wrapper>} */ ({ ...TAGS, ...values });
  /** @param {string} text */
  const placed = (text) =>
    text.split(PLACE).map((part, at, parts) => {
      if (at % 3 !== 1) return at % 3 ? "" : part;
      return typeof values[part] === "string" ? inForm(values[part], parts[at + 1]) : values[part];
    });
  // Splitting gives the text before a tag, its name and its words, and so on.
  return template.split(TAGGED).flatMap((part, at, parts) => {
    if (at % 3 === 0) return placed(part);
    return at % 3 === 1 ? [wrappers[part](placed(parts[at + 1]))] : [];
  });
}

/** `Ann, Ben and Cy`. @param {string[]} items @param {"and" | "or"} [joiner] */
export function listed(items, joiner = "and") {
  const type = joiner === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(language.code === "en" ? "en-GB" : language.code, { type }).format(
    items,
  );
}

/** For what follows a colon elsewhere, and here stands alone. @param {string} words */
export const capitalised = (words) =>
  words.charAt(0).toLocaleUpperCase(language.code) + words.slice(1);

/** Whole sentences, one after another. Any that is empty is left out. @param {unknown[]} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** Whole labels with commas between. Any that is empty is left out. @param {unknown[]} all */
export const labels = (...all) => all.filter(Boolean).join(", ");
