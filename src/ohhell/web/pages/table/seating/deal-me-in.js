import { usualRules } from "../../shared/rules/starting-rules.js";
import { api, useApi } from "../../shared/server/api.js";
import { ownName } from "../../shared/settings/settings.js";
import { go } from "../../shared/ui/navigation.js";
import { Problem } from "../../shared/ui/page.js";
import { html, useAction } from "../../shared/ui/ui.js";
import { isolated } from "../../shared/words/names.js";
import { say, sayCount } from "../../shared/words/say.js";

const USUAL_PLAYERS = 4;

/** @param {Api.RulesJson} rules */
const playersFor = (rules) =>
  Math.max(rules.min_players, Math.min(USUAL_PLAYERS, rules.max_players));

export async function dealMeIn() {
  const { rules } = usualRules(await api("/rules"));
  const name = ownName();
  const table = await api("/tables", { name, rules, chairs: playersFor(rules), start: true });
  go(`/table/${table.id}`);
}

export function DealMeIn() {
  const { data: choices } = useApi("/rules");
  const { run, error } = useAction();
  const usual = choices && usualRules(choices);
  const words = usual?.name
    ? sayCount(
        "rules_against_bots",
        "{rules}, against {count} bot",
        "{rules}, against {count} bots",
        { rules: isolated(usual.name), count: playersFor(usual.rules) - 1 },
      )
    : say("family_game_against_three_bots", "A family game against three bots");
  return html`
    <button type="button" class="primary big" onClick=${run(dealMeIn)}>${say("deal_me_in", "Deal me in")}<small>${words}</small></button>
    <${Problem} text=${error} />
  `;
}
