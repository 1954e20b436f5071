import { usualRules } from "../../shared/rules/starting-rules.js";
import { api, useApi } from "../../shared/server/api.js";
import { settings } from "../../shared/settings/settings.js";
import { go } from "../../shared/ui/navigation.js";
import { Problem } from "../../shared/ui/page.js";
import { html, useAction } from "../../shared/ui/ui.js";
import { isolated } from "../../shared/words/names.js";
import { count } from "../../shared/words/phrases.js";

const USUAL_PLAYERS = 4;

/** @param {Keys} rules */
const playersFor = (rules) =>
  Math.max(rules.min_players, Math.min(USUAL_PLAYERS, rules.max_players));

export async function dealMeIn() {
  const { rules } = usualRules(await api("/rules"));
  const name = settings.name.trim() || "Player";
  const table = await api("/tables", { name, rules, chairs: playersFor(rules), start: true });
  go(`/table/${table.id}`);
}

export function DealMeIn() {
  const { data: choices } = useApi("/rules");
  const { run, error } = useAction();
  const usual = choices && usualRules(choices);
  const words = usual?.name
    ? `${isolated(usual.name)}, against ${count(playersFor(usual.rules) - 1, "bot")}`
    : "A family game against three bots";
  return html`
    <button type="button" class="primary big" onClick=${run(dealMeIn)}>Deal me in<small>${words}</small></button>
    <${Problem} text=${error} />
  `;
}
