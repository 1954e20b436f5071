// Picking games out, which the history and the statistics share.

import { useApi } from "../shared/server/api.js";
import { Select, Switch } from "../shared/ui/fields.js";
import { useVisitState } from "../shared/ui/navigation.js";
import { Awaited } from "../shared/ui/page.js";
import { html, useState } from "../shared/ui/ui.js";
import { say } from "../shared/words/say.js";

/** @type {[keyof Api.NarrowingChoices, string, string][]} */
const WAYS = [
  ["season", say("season", "Season"), say("all_time", "All time")],
  ["person", say("person", "Person"), say("anyone", "Anyone")],
  ["rules", say("rules_of_games", "Rules"), say("any_rules", "Any rules")],
  ["kind", say("kind_of_game_label", "Kind of game"), say("any_kind", "Any kind")],
];

/** It starts from the query in the screen's address, and outlasts a reload. @param {string} argument */
export function useNarrowing(argument) {
  const first = Object.fromEntries(new URLSearchParams(argument));
  const [{ chosen }, set] = useVisitState("narrowing", { chosen: first });
  const given = Object.entries(chosen).filter(([, value]) => value);
  return {
    chosen,
    query: String(new URLSearchParams(given)),
    isNarrowed: WAYS.some(([way]) => chosen[way]),
    change: (/** @type {Record<string, string>} */ changes) =>
      set({ chosen: { ...chosen, ...changes } }),
  };
}

/** @typedef {ReturnType<typeof useNarrowing>} Narrowing */

/** @param {{narrowing: Narrowing}} props */
function Menus({ narrowing: { chosen, change } }) {
  const request = useApi("/history/choices");
  const offered = request.data;
  if (!offered) return html`<${Awaited} request=${request} />`;
  const menus = WAYS.map(([way, label, all]) => {
    const value = chosen[way] ?? "";
    const choices = [["", all], ...offered[way].map((each) => [each.value, each.title])];
    if (!choices.some(([each]) => each === value))
      choices.push([value, say("choice_with_no_games", "One with no games")]);
    return html`<${Select} label=${label} value=${value} choices=${choices} onChange=${(picked = "") => change({ [way]: picked })} />`;
  });
  return html`<div class="side-by-side">${menus}</div>`;
}

/** The menus read every game, so they wait until they are wanted. @param {{narrowing: Narrowing}} props */
export function Narrow({ narrowing }) {
  const { chosen, change, isNarrowed } = narrowing;
  const [isOpen, setOpen] = useState(isNarrowed);
  const clear = () => change(Object.fromEntries(WAYS.map(([way]) => [way, ""])));
  /** @param {Event} event */
  const toggled = ({ target }) => setOpen(/** @type {HTMLDetailsElement} */ (target).open);
  return html`
    <${Switch} label=${say("show_games_against_bots", "Show games against bots")} value=${chosen.bots !== "false"}
      onChange=${(/** @type {boolean} */ shown) => change({ bots: shown ? "" : "false" })} />
    <details open=${isOpen} onToggle=${toggled}>
      <summary>${say("only_some_games", "Only some games")}</summary>
      ${isOpen && html`<${Menus} narrowing=${narrowing} />`}
    </details>
    ${isNarrowed && html`<button type="button" onClick=${clear}>${say("show_every_game", "Show every game")}</button>`}
  `;
}

export const NONE_FIT = say("no_games_fit", "No games fit those choices.");
