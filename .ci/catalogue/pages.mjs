// Prints every message in the pages as JSON, and fails on words that a translator would never see.
import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import htm from "htm";

const PAGES = process.argv[2] ?? "src/ohhell/web/pages";
/** How many templates follow the code. */
const TEMPLATES = new Map([
  ["say", 1],
  ["sayRich", 1],
  ["sayCount", 2],
  ["sayRichCount", 2],
]);
/** The last three are our own components'. */
const READ_OUT = ["aria-label", "title", "placeholder", "alt", "label", "across", "words"];
const LETTER = /\p{L}/u;
const SENTENCE = /^\p{Lu}\p{Ll}* \p{Ll}/u;

const isText = (node) => node?.type === "Literal" && typeof node.value === "string";
const isSaid = (node) => node?.type === "CallExpression" && TEMPLATES.has(node.callee.name);

/** The text that an expression can come to by itself, outside any call. */
function textsOf(node) {
  if (isText(node)) return [node.value];
  if (node.type === "TemplateLiteral")
    return [...node.quasis.map((each) => each.value.cooked), ...node.expressions.flatMap(textsOf)];
  if (node.type === "ConditionalExpression")
    return [node.consequent, node.alternate].flatMap(textsOf);
  return node.type === "LogicalExpression" ? textsOf(node.right) : [];
}

/** htm reads the template, with each hole standing for the text that it can come to. */
function bareWords({ quasis, expressions }) {
  const shown = [];
  function element(_, props, ...children) {
    shown.push(...children, ...READ_OUT.map((name) => props?.[name]));
  }
  const strings = quasis.map((each) => each.value.cooked);
  shown.push(htm.call(element, strings, ...expressions.map((each) => textsOf(each).join(""))));
  return shown.flat().filter((text) => text && LETTER.test(text));
}

function unfilled(templates, values) {
  if (values && (values.type !== "ObjectExpression" || values.properties.some((each) => !each.key)))
    return [];
  const given = values?.properties.map(({ key }) => key.name) ?? [];
  const places = templates.flatMap((text) => [...text.matchAll(/\{(\w+)\}/g)]);
  return places.map(([, name]) => name).filter((name) => !given.includes(name));
}

function read(script) {
  const [messages, faults] = [[], []];
  const tree = parse(script, { ecmaVersion: "latest", sourceType: "module", locations: true });
  fullAncestor(tree, (node, _, ancestors) => {
    const { line } = node.loc.start;
    const fault = (what) => faults.push([line, what]);
    if (isSaid(node)) {
      const length = 1 + TEMPLATES.get(node.callee.name);
      const literals = node.arguments.slice(0, length).filter(isText);
      if (literals.length < length) return fault("a code or a template is not a literal");
      const [code, ...templates] = literals.map((each) => each.value);
      for (const name of unfilled(templates, node.arguments[length]))
        fault(`{${name}} has no value`);
      messages.push({ code, template: templates[0], plural: templates[1] ?? null, line });
    } else if (node.type === "TaggedTemplateExpression" && node.tag.name === "html") {
      for (const words of bareWords(node.quasi)) fault(`bare words: ${words}`);
    } else if (isText(node) || node.type === "TemplateLiteral") {
      const words = textsOf(node).join("");
      if (SENTENCE.test(words) && !isSaid(ancestors.at(-2))) fault(`bare words: ${words}`);
    }
  });
  return { messages, faults };
}

/** The check is tried on these first. */
const FAULTY = [
  "say(code, 'Deal')",
  "say('deal', `Deal`)",
  "sayCount('cards', '{count} card', many, { count })",
  "say('deals', '{name} deals', { player })",
  "html`<p>deal</p>`",
  "html`deal<br />`",
  "html`<img alt='a card' />`",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is a script's text
  ...["html`<p title='seat ${at}' />`", "html`<p>${mine && 'yours'}</p>`"],
  "new Error('It is not your turn.')",
];
for (const sample of FAULTY) assert(read(sample).faults.length, `The check misses ${sample}`);

function report(file, line, what) {
  console.error(`${file}:${line}: ${what}`);
  process.exitCode = 1;
}

const found = [];
const scripts = readdirSync(PAGES, { recursive: true }).filter(
  (name) => name.endsWith(".js") && !name.startsWith("vendor"),
);
for (const file of scripts.map((name) => join(PAGES, name).replaceAll(sep, "/")).sort()) {
  const { messages, faults } = read(readFileSync(file, "utf8"));
  for (const [line, what] of faults) report(file, line, what);
  for (const { code, template, plural, line } of messages) {
    const earlier = found.filter((each) => each.code === code);
    const other = earlier.find((each) => each.template !== template || each.plural !== plural);
    if (other) report(file, line, `${code} has another template in ${other.file}`);
    else if (!earlier.some((each) => each.file === file))
      found.push({ code, template, plural, file });
  }
}
console.log(JSON.stringify(found, null, 2));
