import { useCheck } from "../shared/rules/check.js";
import { RulesInWords } from "../shared/rules/rules-in-words.js";
import { RulesMenu } from "../shared/rules/rules-menu.js";
import { lastRules } from "../shared/rules/starting-rules.js";
import { useApi } from "../shared/server/api.js";
import { downloadAnswer } from "../shared/server/files.js";
import { Select } from "../shared/ui/fields.js";
import { Awaited, Page, Problem } from "../shared/ui/page.js";
import { html, useAction, useState } from "../shared/ui/ui.js";
import { range } from "../shared/values.js";
import { say } from "../shared/words/say.js";

/** The family's own rules, to read or print. */
export function OurRules() {
  const offer = useApi("/rules");
  const choices = offer.data;
  const [picked, setPicked] = useState(/** @type {Api.RulesJson | null} */ (null));
  const [players, setPlayers] = useState(4);
  const rules = picked ?? (choices && lastRules(choices));
  const check = useCheck(rules, players);
  const { run, error } = useAction();
  const print = run(() => downloadAnswer("our-rules.pdf", "/rules/sheet.pdf", { rules, players }));
  return html`
    <${Page} title=${say("our_rules", "Our rules")}>
      ${
        choices &&
        html`
        <section class="paper">
          <${RulesMenu} choices=${choices} rules=${check.data?.rules ?? rules} onChange=${setPicked} />
          <${Select} label=${say("players_title", "Players")} value=${players} choices=${range(9).map((at) => [at + 2, at + 2])} onChange=${setPlayers} />
          <${RulesInWords} words=${check.data?.words} />
          <${Awaited} request=${check} />
        </section>
      `
      }
      <${Awaited} request=${offer} />
      <div class="bottom-bar">
        <${Problem} text=${error} />
        <p>${say("on_one_page_for_fridge", "On one page, for the fridge.")}</p>
        <button type="button" class="primary" disabled=${!check.data} onClick=${print}>${say("print", "Print")}</button>
      </div>
    <//>
  `;
}
