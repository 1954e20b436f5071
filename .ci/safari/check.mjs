// Fails if the pages use anything that the oldest supported Safari lacks.
import assert from "node:assert";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { inMarkup, inScript } from "./scripts.mjs";
import { inStyles } from "./styles.mjs";
import { OLDEST } from "./support.mjs";

const PAGES = process.argv[2] ?? "src/ohhell/web/pages";
const CHECKS = {
  ".js": inScript,
  ".css": inStyles,
  ".html": (text) => [...inMarkup(text)].map((what) => [1, what]),
};
/** The check is tried on these first, in case the tables change their shape. */
const TOO_NEW = {
  ".js": [
    "AbortSignal.timeout(1)",
    "cards.with(0, 1)",
    "cards.toSorted()",
    "Object.groupBy(cards, suit)",
    "form.requestSubmit()",
    "navigator.vibrate(1)",
    "requestIdleCallback(think)",
    "/(?<=a)b/",
    "/a/v",
    "html`<p inert>`",
  ],
  ".css": [
    "a { color: light-dark(red, blue) }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { user-select: all }",
    "a { grid-template-rows: subgrid }",
    "a { height: 2lh }",
    "a { b { color: red } }",
    "a:user-invalid {}",
    "@container (min-width: 1px) {}",
    "@media (width > 1px) {}",
  ],
};

for (const [kind, samples] of Object.entries(TOO_NEW))
  for (const sample of samples) assert(CHECKS[kind](sample).length, `The check misses ${sample}`);

for (const name of readdirSync(PAGES, { recursive: true }).sort()) {
  const path = join(PAGES, name);
  for (const [line, what] of CHECKS[extname(name)]?.(readFileSync(path, "utf8")) ?? []) {
    console.error(`${path}:${line}: Safari ${OLDEST} lacks ${what}`);
    process.exitCode = 1;
  }
}
