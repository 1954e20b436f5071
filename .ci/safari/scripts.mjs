// Goes by names and not by types, since much that the server sends is typed as `any`.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { byName, lacks, mdn, since } from "./support.mjs";

const GLOBALS = { ...mdn.api.Window, ...mdn.api, ...mdn.javascript.builtins };
const INSTANCES = { window: GLOBALS, globalThis: GLOBALS };
for (const name of ["Crypto", "Document", "History", "Location", "Navigator", "Screen"])
  INSTANCES[name.toLowerCase()] = mdn.api[name];
// An iterator's helpers have everyday names, such as `take`. They are left to tsc's `target`.
const MEMBERS = byName(mdn.api, byName({ ...mdn.javascript.builtins, Iterator: {} }));
const LOOKBEHIND = /\(\?<[=!]/;

function lacksMember({ object, property }, isCalled) {
  const { name } = property;
  const owner = /^[A-Z]/.test(object.name) ? GLOBALS[object.name] : INSTANCES[object.name];
  if (owner) return lacks(owner[`${name}_static`] ?? owner[name]);
  // A name that no Safari has is more likely to be one of our own.
  const features = (isCalled && MEMBERS.get(name)) || [];
  return lacks(...features) && features.some((each) => since(each) < Infinity);
}

export function* inMarkup(text) {
  for (const [, name] of text.matchAll(/<([a-z]+)[\s>/]/g))
    if (lacks(mdn.html.elements[name])) yield `<${name}>`;
  for (const [, name] of text.replace(/>[^<]*|"[^"]*"/g, " ").matchAll(/\s([a-z]+)(?=[\s=]|$)/g)) {
    const attribute = mdn.html.global_attributes[name];
    if (lacks(attribute) && since(attribute) < Infinity) yield `the attribute ${name}`;
  }
}

/** A use that is tried first, as in `navigator.vibrate?.()`, is allowed. */
export function inScript(text) {
  const found = [];
  const [called, tried, declared, used] = [new Set(), new Set(), new Set(), []];
  let tree;
  try {
    tree = parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true });
  } catch (error) {
    return [[error.loc.line, `syntax from after 2022 (${error.message})`]];
  }
  full(tree, (node) => {
    if (node.type === "CallExpression") called.add(node.callee);
    if (node.optional) tried.add(node.callee ?? node.object);
    if (node.local) declared.add(node.local.name);
  });
  full(tree, (node, _, kind) => {
    const note = (what) => found.push([node.loc.start.line, what]);
    if (kind === "VariablePattern") declared.add(node.name);
    else if (tried.has(node)) return;
    else if (node.type === "Identifier") used.push(node);
    else if (node.type === "StaticBlock") note("a static block");
    else if (node.type === "MemberExpression" && !node.computed) {
      if (lacksMember(node, called.has(node)))
        note(`${node.object.name ?? ""}.${node.property.name}`);
    } else if (node.type === "Literal" || node.type === "TemplateElement") {
      if (LOOKBEHIND.test(node.raw ?? node.value.raw)) note("a lookbehind");
    } else if (node.tag?.name === "html") {
      for (const what of inMarkup(node.quasi.quasis.map((each) => each.value.raw).join("X")))
        note(what);
    }
  });
  for (const { name, loc } of used)
    if (!declared.has(name) && lacks(GLOBALS[name])) found.push([loc.start.line, name]);
  return found;
}
