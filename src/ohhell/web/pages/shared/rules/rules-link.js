// Rules in an address: the keys that differ from the defaults, as JSON in base64url.

import { useOwnAddress } from "../server/share.js";
import { CopyButton } from "../ui/buttons.js";
import { Field, selectAll } from "../ui/fields.js";
import { html } from "../ui/ui.js";
import { alike } from "../values.js";
import { say } from "../words/say.js";

/** @param {Api.RulesJson} rules @param {Record<string, unknown>} defaults */
function packed(rules, defaults) {
  const changed = Object.entries(rules).filter(([key, value]) => !alike(value, defaults[key]));
  const bytes = new TextEncoder().encode(
    JSON.stringify({ format: 1, ...Object.fromEntries(changed) }),
  );
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** The keys of a rules file, unchecked. Null if the link has been cut or changed. @param {string} text @returns {Api.RulesJson | null} */
export function unpacked(text) {
  try {
    const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const keys = JSON.parse(
      new TextDecoder().decode(Uint8Array.from(letters, (each) => each.charCodeAt(0))),
    );
    return keys?.format ? keys : null;
  } catch {
    return null;
  }
}

/** @param {{choices: Api.RuleChoices, rules: Api.RulesJson}} props */
export function RulesLink({ choices, rules }) {
  const base = useOwnAddress();
  const link = `${base}#/rules/${packed(rules, choices.presets[0].rules)}`;
  return html`
    <div class="row">
      <${Field} label=${say("link_to_these_rules", "A link to these rules")}>
        <input readonly value=${link} onFocus=${selectAll} />
      <//>
      <${CopyButton} text=${link} />
    </div>
  `;
}
