import { api, useApi } from "../lib/api.js";
import { settings } from "../lib/settings.js";
import { go, html, useAction } from "../lib/ui.js";
import { count, isolated } from "../lib/words.js";
import { usualRules } from "../parts/our-rules.js";
import { Problem } from "../parts/page.js";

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
