// What is said of the taps that the server has not taken.

import { Problem, SureButton } from "../shared/ui/page.js";
import { html, useEffect, useRef } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { count, listing } from "../shared/words/phrases.js";
import { useWaiting } from "./outbox.js";

/** @typedef {{outbox: ReturnType<typeof import("./outbox.js").useOutbox>}} Props */

/** @param {Props} props */
export function Refused({ outbox }) {
  const { entries } = outbox;
  const canInsist = entries[0].type === "enter" && !entries[0].overwrite;
  return html`
    <${Problem} text=${outbox.refusal} />
    <div class="buttons">
      ${
        canInsist
          ? html`<button type="button" onClick=${() => outbox.resend({ overrule: true, overwrite: true })}>Keep mine</button>`
          : html`<button type="button" onClick=${() => outbox.resend({})}>Try again</button>`
      }
      <button type="button" onClick=${() => outbox.dropFirst(1)}>Drop mine</button>
      ${entries.length > 1 && html`<${SureButton} label="Drop all ${entries.length} taps" onSure=${() => outbox.dropFirst(entries.length)} />`}
    </div>
  `;
}

/** @param {Props} props */
export function Saved({ outbox: { entries, unsaved } }) {
  const taps = count(entries.length, "tap");
  return unsaved
    ? `${taps} could not be saved, so keep this page open.`
    : `${taps} saved on this device.`;
}

/** For a page that shows the server's copy of a pad. @param {{padId: string, onSent: () => void}} props */
export function Lacking({ padId, onSent }) {
  const taps = useWaiting().filter((tap) => tap.padId === padId);
  const waited = useRef(false);
  useEffect(() => {
    if (waited.current && !taps.length) onSent();
    waited.current = taps.length > 0;
  }, [taps.length]);
  if (!taps.length) return null;
  return html`
    <p class="problem" role="status">
      ${`This page and its files lack ${count(taps.length, "tap")} that the server has yet to take. `}
      ${taps[0].refusal && `${taps[0].refusal} Open the pad to decide.`}
    </p>
  `;
}

/** For the home page. @param {{pads: Keys[]}} props */
export function Unsent({ pads }) {
  const all = useWaiting();
  const padIds = [...new Set(all.map((tap) => tap.padId))];
  if (!padIds.length) return null;

  /** @param {string} padId */
  function item(padId) {
    const taps = all.filter((tap) => tap.padId === padId);
    const players = pads.find(({ id }) => id === padId)?.players ?? taps[0].players;
    const rounds = new Set(taps.map((tap) => tap.entry.round));
    const { refusal } = taps[0];
    return html`
      <li key=${padId}>
        <a href="#/pad/${padId}">
          <b>${listing(players.map(isolated)) || "A score pad"}</b>
          <span class="note">
            ${`${count(taps.length, "tap")} in ${count(rounds.size, "round")}. `}
            ${refusal ? `${refusal} Open the pad to decide.` : "They go in when the server can be reached."}
          </span>
        </a>
      </li>
    `;
  }
  return html`
    <section class="paper unsent">
      <h2>Scores waiting to be sent</h2>
      <ul class="links">${padIds.map(item)}</ul>
    </section>
  `;
}
