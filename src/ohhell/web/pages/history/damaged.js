import { html } from "../shared/ui/ui.js";
import { sayRich } from "../shared/words/say.js";

/** @typedef {{id: string, link: (words: Children) => Children}} Values */

/** @satisfies {Record<string, (values: Values) => Children>} */
const LEFT_OUT = {
  list: (values) =>
    sayRich(
      "damaged_not_in_list",
      "<link>Game {id}</link> is damaged, and is left out of this list.",
      values,
    ),
  file: (values) =>
    sayRich(
      "damaged_not_in_file",
      "<link>Game {id}</link> is damaged, and is left out of the file.",
      values,
    ),
  figures: (values) =>
    sayRich(
      "damaged_not_in_figures",
      "<link>Game {id}</link> is damaged, and is left out of these figures.",
      values,
    ),
};

/** Each game that cannot be read, with a link to the page that deletes it. @param {{ids?: string[], from: keyof typeof LEFT_OUT}} props */
export function Damaged({ ids, from }) {
  return (ids ?? []).map((id) => {
    /** @param {Children} words */
    const link = (words) => html`<a href="#/game/${encodeURIComponent(id)}">${words}</a>`;
    return html`<p class="inset" role="status"><span>${LEFT_OUT[from]({ id, link })}</span></p>`;
  });
}
