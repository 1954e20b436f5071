import { usualRules } from "../../shared/rules/starting-rules.js";
import { api, useApi } from "../../shared/server/api.js";
import { changeSettings, ownName } from "../../shared/settings/settings.js";
import { go } from "../../shared/ui/navigation.js";
import { Problem } from "../../shared/ui/page.js";
import { html, useAction } from "../../shared/ui/ui.js";
import { isolated } from "../../shared/words/names.js";
import { say, sayCount } from "../../shared/words/say.js";
import { levelWords, usualLevel } from "./levels.js";

const USUAL_PLAYERS = 4;

/** @param {Api.RulesJson} rules */
const playersFor = (rules) =>
  Math.max(rules.min_players, Math.min(USUAL_PLAYERS, rules.max_players));

/** @param {string} level */
async function dealMeIn(level) {
  const { rules } = usualRules(await api("/rules"));
  const name = ownName();
  const bots = Array(playersFor(rules) - 1).fill(level);
  const table = await api("/tables", { name, rules, bots, start: true });
  changeSettings({ level });
  go(`/table/${table.id}`);
}

/** @param {{level?: string}} props */
export function DealMeIn({ level = usualLevel() }) {
  const { data: choices } = useApi("/rules");
  const { run, error } = useAction();
  const usual = choices && usualRules(choices);
  const values = {
    level: levelWords(level, "title"),
    count: usual ? playersFor(usual.rules) - 1 : 3,
  };
  const words = sayCount(
    "rules_against_level",
    "{rules}, against {count} {level} bot",
    "{rules}, against {count} {level} bots",
    {
      rules: usual?.name ? isolated(usual.name) : say("a_family_game", "A family game"),
      ...values,
    },
  );
  return html`
    <button type="button" class="primary big" onClick=${run(() => dealMeIn(level))}>${say("deal_me_in", "Deal me in")}<small>${words}</small></button>
    <${Problem} text=${error} />
  `;
}
