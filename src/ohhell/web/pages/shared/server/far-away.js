// The public link for far-away friends: starting it, ending it, and news of it.

import { inPocket } from "../pocket/state.js";
import { CopyButton, SureButton } from "../ui/buttons.js";
import { Overhead, Problem } from "../ui/page.js";
import { html, useAction, useEffect, useState } from "../ui/ui.js";
import { say } from "../words/say.js";
import { api, inBackground } from "./api.js";

/** @type {Partial<Record<Api.Sharing["state"], number>>} */
const ASK_AGAIN_MS = { starting: 700, on: 4000, interrupted: 2000, ended: 4000 };

/** @type {Set<(sharing: Api.Sharing | null) => void>} */
const watchers = new Set();
let latestQuestion = 0;
let timer = 0;
/** @type {Api.Sharing | null | undefined} */
let known = inPocket ? null : undefined;

async function ask() {
  const question = ++latestQuestion;
  clearTimeout(timer);
  const sharing = await inBackground("/server/share").catch(() => known ?? null);
  if (question !== latestQuestion) return;
  known = sharing;
  for (const tell of watchers) tell(sharing);
  if (sharing && sharing.state !== "off") timer = setTimeout(ask, ASK_AGAIN_MS[sharing.state]);
}

// Another tab, or the terminal, may have started it meanwhile.
if (!inPocket) addEventListener("focus", ask);

/** Undefined until the server has said, and null if it cannot. A tunnel's state is kept up to date. */
export function useSharing() {
  const [sharing, setSharing] = useState(known);
  useEffect(() => {
    if (inPocket) return;
    watchers.add(setSharing);
    ask();
    return () => watchers.delete(setSharing);
  }, []);
  return sharing;
}

const start = () => api("/server/share", {}).then(ask);
const stop = () => api("/server/share", undefined, "DELETE").then(ask);

/** For the owner. Nothing starts until they have seen what goes through whom. @param {{sharing: Api.Sharing}} props */
export function StartSharing({ sharing }) {
  const [isAsking, setAsking] = useState(false);
  const { run, error } = useAction();
  if (sharing.state === "starting")
    return html`<p role="status">${say("getting_link", "Getting a link for far-away friends…")}</p>`;
  if (sharing.link) return null;
  if (!isAsking)
    return html`<button type="button" onClick=${() => setAsking(true)}>${say("invite_far_away", "Invite far-away friends")}</button>`;
  return html`
    <div class="inset">
      <p>${sharing.notice}</p>
      <div class="buttons">
        <button type="button" onClick=${run(() => start().then(() => setAsking(false)))}>${say("get_a_link", "Get a link")}</button>
        <button type="button" onClick=${() => setAsking(false)}>${say("not_now", "Not now")}</button>
      </div>
      <${Problem} text=${error} />
    </div>
  `;
}

/** For the owner's settings. */
export function FarAway() {
  const sharing = useSharing();
  const { run, error } = useAction();
  if (!sharing) return null;
  return html`
    ${sharing.link && html`<p class="far-link">${say("shared_at", "Far-away friends can join at {link} with a table's code.", { link: sharing.link })}</p>`}
    ${sharing.link && html`<${CopyButton} text=${sharing.link} />`}
    <${Problem} text=${error || sharing.problem} />
    <${StartSharing} sharing=${sharing} />
    ${!["off", "ended"].includes(sharing.state) && html`<${SureButton} label=${say("stop_sharing", "End the link for far-away friends")} onSure=${run(stop)} />`}
  `;
}

/** On every screen, so that an owner in the middle of a game hears of it too. */
export function SharingTrouble() {
  const sharing = useSharing();
  const forget = () => sharing?.state === "ended" && stop().catch(console.info);
  return html`<${Overhead} text=${sharing?.problem} onClose=${forget} />`;
}
