import postcss from "postcss";
import { byName, lacks, mdn, OLDEST, since } from "./support.mjs";

const { properties, selectors, types, "at-rules": atRules } = mdn.css;
const FUNCTIONS = byName(types);
const LATE_UNITS = /\d(cq(w|h|i|b|min|max)|r?(lh|cap)|r(ch|ex|ic))\b/g;
/** They only polish, so a browser that passes over them loses nothing. */
const OPTIONAL = ["text-wrap"];

function* inDeclaration({ prop, value, parent }) {
  const property = parent.name === "font-face" ? atRules["font-face"][prop] : properties[prop];
  if (OPTIONAL.includes(prop)) return;
  if (lacks(property)) {
    const prefixed = parent.some((each) => each.prop === `-webkit-${prop}`);
    if (!prefixed || since(property, "-webkit-") > OLDEST) yield prop;
    return;
  }
  const plain = value.replace(/"[^"]*"/g, "");
  for (const [, word, call] of plain.matchAll(/(?<![\w#-])([a-z][a-z-]*)(\()?/g))
    if (call ? lacks(...(FUNCTIONS.get(word) ?? [])) : lacks(property?.[word]))
      yield call ? `${word}()` : `${prop}: ${word}`;
  for (const [, unit] of plain.matchAll(LATE_UNITS)) yield `the unit ${unit}`;
  if (/\(\s*from\s/.test(plain)) yield "a relative colour";
}

function* inRule({ selector, parent }) {
  if (parent.type === "rule") yield "nesting";
  for (const [written, name] of selector.matchAll(/::?([a-z-]+)/g))
    if (lacks(selectors[name])) yield written;
}

function* inAtRule({ name, params, parent }) {
  if (parent.type === "rule") yield "nesting";
  if (lacks(atRules[name])) yield `@${name}`;
  if (name !== "media") return;
  if (/[<>]/.test(params)) yield "a range in @media";
  for (const [, feature] of params.matchAll(/\((?:min-|max-)?([a-z-]+)/g))
    if (lacks(atRules.media[feature])) yield `@media (${feature})`;
}

/** A use under `@supports` is allowed. */
export function inStyles(text) {
  const found = [];
  const checks = { decl: inDeclaration, rule: inRule, atrule: inAtRule };
  postcss.parse(text).walk((node) => {
    if (node.parent.parent?.name === "supports") return;
    for (const what of checks[node.type]?.(node) ?? []) found.push([node.source.start.line, what]);
  });
  return found;
}
