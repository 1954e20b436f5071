import { isRefused, useCheck } from "../shared/rules/check.js";
import { SampleRound } from "../shared/rules/finding/sample-round.js";
import { RuleChanges } from "../shared/rules/rules-editor.js";
import { RulesInWords } from "../shared/rules/rules-in-words.js";
import { unpacked } from "../shared/rules/rules-link.js";
import { RulesMenu } from "../shared/rules/rules-menu.js";
import { lastRules } from "../shared/rules/starting-rules.js";
import { mostSeats, tableSizes } from "../shared/rules/table-sizes.js";
import { useApi } from "../shared/server/api.js";
import { downloadAnswer } from "../shared/server/files.js";
import { keep } from "../shared/settings/storage.js";
import { Select } from "../shared/ui/fields.js";
import { go } from "../shared/ui/navigation.js";
import { Awaited, Page, Problem } from "../shared/ui/page.js";
import { html, useAction, useState } from "../shared/ui/ui.js";
import { ownPaper } from "../shared/words/language.js";
import { say } from "../shared/words/say.js";

/** Nothing is taken up by being looked at. @param {{rules?: Api.RulesJson}} props */
function TakeUp({ rules }) {
  const takeUpAt = (/** @type {string} */ path) => () => {
    keep("rules", rules);
    go(path);
  };
  return html`
    <div class="buttons">
      <button type="button" class="primary" disabled=${!rules} onClick=${takeUpAt("/new")}>${say("play_by_them", "Play by them")}</button>
      <button type="button" disabled=${!rules} onClick=${takeUpAt("/score")}>${say("keep_score_by_them", "Keep score by them")}</button>
    </div>
  `;
}

/** The family's own rules, or those of a link, to read, change or print. @param {{argument: string}} props */
export function OurRules({ argument }) {
  const offer = useApi("/rules");
  const choices = offer.data;
  const [linked] = useState(() => unpacked(argument));
  const [picked, setPicked] = useState(/** @type {Api.RulesJson | null} */ (null));
  const [chosenSize, setPlayers] = useState(/** @type {number | null} */ (null));
  const isBroken = Boolean(argument) && !linked && !picked;
  const rules = isBroken ? null : (picked ?? linked ?? (choices && lastRules(choices)));
  const players =
    chosenSize ?? Math.max(rules?.min_players ?? 2, Math.min(4, rules?.max_players ?? 4));
  const check = useCheck(rules, players);
  // A link's keys are unchecked, and may be few.
  const inFull = picked ?? (argument ? check.earlier?.rules : rules);
  const takeUp = html`<${TakeUp} rules=${check.data?.rules} />`;
  const { run, error } = useAction();
  const print = run(() =>
    downloadAnswer("our-rules.pdf", "/rules/sheet.pdf", { rules, players, paper: ownPaper() }),
  );
  return html`
    <${Page} title=${say("house_rules", "House rules")}>
      ${
        choices &&
        html`
        <section class="paper">
          ${isBroken && html`<${Problem} text=${say("rules_link_broken", "This link to some rules is not whole. Ask for it again.")} />`}
          ${linked && check.earlier && html`<p>${say("rules_came_by_link", "These rules came with the link. Yours stay as they are until you use them.")}</p>${takeUp}`}
          <${RulesMenu} choices=${choices} rules=${check.data?.rules ?? rules} onChange=${setPicked} />
          ${inFull && html`<${RuleChanges} choices=${choices} rules=${inFull} check=${check} onChange=${setPicked} onSaved=${offer.reload} />`}
          ${picked && !linked && takeUp}
        </section>
        <section class="paper">
          <${Select} label=${say("players_title", "Players")} value=${players} choices=${tableSizes(Math.max(players, mostSeats(rules ?? {})))} onChange=${setPlayers} />
          <${RulesInWords} words=${check.data?.words} />
          ${check.data && html`<${SampleRound} points=${check.data.sample} />`}
          ${!isRefused(check) && html`<${Awaited} request=${check} />`}
        </section>
      `
      }
      <${Awaited} request=${offer} />
      <div class="bottom-bar">
        <${Problem} text=${isRefused(check) ? check.error : error} />
        <p>${say("on_one_page_for_fridge", "On one page, for the fridge.")}</p>
        <button type="button" class="primary" disabled=${!check.data} onClick=${print}>${say("print", "Print")}</button>
      </div>
    <//>
  `;
}
