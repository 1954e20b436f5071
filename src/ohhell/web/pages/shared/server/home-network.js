// The owner's say over who can reach the server, and by which address.

import { Select } from "../ui/fields.js";
import { Problem } from "../ui/page.js";
import { html, useAction } from "../ui/ui.js";
import { say } from "../words/say.js";
import { api, useApi } from "./api.js";
import { FarAway } from "./far-away.js";

/** @param {{onChange: () => void}} props */
export function LetPhonesIn({ onChange }) {
  const { run, error } = useAction();
  const open = run(() => api("/server/lan", {}).then(onChange));
  return html`
    <button type="button" class="primary" onClick=${open}>${say("let_phones_on_my_wifi_join", "Let phones on my wifi join")}</button>
    <${Problem} text=${error} />
  `;
}

/** Where the computer has several addresses. @param {{onChange: () => void}} props */
export function AddressPicker({ onChange }) {
  const { data: lan, reload } = useApi("/server/lan");
  const { run, error } = useAction();
  if (!lan || lan.addresses.length < 2) return null;
  /** @param {string} address */
  const pick = (address) =>
    run(() => api(`/server/lan?address=${address}`, {}).then(reload).then(onChange))();
  const choices = lan.addresses.map(({ address, adapter }) => [address, `${address} (${adapter})`]);
  return html`
    <${Select} label=${say("if_phones_cannot_connect", "If phones cannot connect, try another address")} value=${choices[0][0]} choices=${choices} onChange=${pick} />
    <${Problem} text=${error} />
  `;
}

/** For the settings. Only the owner sees it. */
export function WhoCanJoin() {
  const { data: server } = useApi("/server");
  return server?.owner && html`<${HomeNetwork} /><${FarAway} />`;
}

function HomeNetwork() {
  const { data: lan, reload } = useApi("/server/lan");
  const { run, error } = useAction();
  if (!lan) return null;
  if (lan.everywhere)
    return html`<p>${say("phones_on_any_network_can_join", "Phones on any network can join, since ohhell was started with --lan.")}</p>`;
  const isOpen = lan.addresses[0]?.open;
  const close = run(() => api("/server/lan", undefined, "DELETE").then(reload));
  return html`
    <p>${wifiInWords(isOpen, lan.remembered)}</p>
    ${!isOpen && html`<${LetPhonesIn} onChange=${reload} />`}
    ${(isOpen || lan.remembered) && html`<button type="button" onClick=${close}>${say("stop_letting_phones_join", "Stop letting phones join")}</button>`}
    <${Problem} text=${error} />
  `;
}

/** @param {boolean} isOpen @param {boolean} remembered */
function wifiInWords(isOpen, remembered) {
  if (isOpen)
    return remembered
      ? say("open_on_this_wifi", "Phones can join whenever this computer is on this wifi.")
      : say("open_until_stopped", "Phones on this wifi can join until ohhell stops.");
  return remembered
    ? say(
        "phones_cannot_join_here",
        "Phones cannot join here, only on the wifi where you let them in.",
      )
    : say("closed_to_phones", "Phones on the wifi cannot open your games.");
}
