// What Safari 15.4 has, by MDN's tables. An iPhone 6s or 7 goes no further than iOS 15.
import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const OLDEST = 15.4;

/** The first Safari with this feature of MDN's, under this prefix: Infinity if there is none. */
export function since(feature, prefix) {
  const { safari, safari_ios } = feature.__compat.support;
  const versions = [safari, safari_ios]
    .flat()
    .filter((each) => each && each.prefix === prefix && !each.alternative_name && !each.flags)
    .map((each) => Number.parseFloat(String(each.version_added).replace("≤", "")));
  return Math.min(...versions.filter(Number.isFinite));
}

/** Whether MDN knows any of these features, and the oldest Safari has none of them. */
export function lacks(...features) {
  const known = features.filter((each) => each?.__compat);
  return known.length > 0 && known.every((each) => since(each) > OLDEST);
}

/** The features in a part of the tables, at any depth, by name. */
export function byName(tree, found = new Map()) {
  for (const [name, feature] of Object.entries(tree)) {
    if (name === "__compat") continue;
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}
