// What is said of the taps that the server has not taken.

import { SureButton } from "../shared/ui/buttons.js";
import { Problem } from "../shared/ui/page.js";
import { html, useEffect, useRef } from "../shared/ui/ui.js";
import { isolated } from "../shared/words/names.js";
import { roundCount } from "../shared/words/quantities.js";
import { listed, say, sayCount, sentences } from "../shared/words/say.js";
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
          ? html`<button type="button" onClick=${() => outbox.resend({ overrule: true, overwrite: true })}>${say("keep_mine", "Keep mine")}</button>`
          : html`<button type="button" onClick=${() => outbox.resend({})}>${say("try_again", "Try again")}</button>`
      }
      <button type="button" onClick=${() => outbox.dropFirst(1)}>${say("drop_mine", "Drop mine")}</button>
      ${entries.length > 1 && html`<${SureButton} label=${sayCount("drop_all_taps", "Drop {count} tap", "Drop all {count} taps", { count: entries.length })} onSure=${() => outbox.dropFirst(entries.length)} />`}
    </div>
  `;
}

/** @param {Props["outbox"]} outbox */
export function savedWords({ entries: { length: count }, unsaved }) {
  return unsaved
    ? sayCount(
        "taps_unsaved",
        "{count} tap could not be saved, so keep this page open.",
        "{count} taps could not be saved, so keep this page open.",
        { count },
      )
    : sayCount(
        "taps_saved",
        "{count} tap saved on this device.",
        "{count} taps saved on this device.",
        { count },
      );
}

/** @param {Props["outbox"]} outbox */
export function carryOnWords({ entries: { length: count }, unsaved }) {
  return unsaved
    ? sayCount(
        "carry_on_unsaved",
        "Carry on: {count} tap could not be saved, so keep this page open.",
        "Carry on: {count} taps could not be saved, so keep this page open.",
        { count },
      )
    : sayCount(
        "carry_on_saved",
        "Carry on: {count} tap saved on this device.",
        "Carry on: {count} taps saved on this device.",
        { count },
      );
}

/** @param {string | undefined} refusal */
function toDecide(refusal) {
  return refusal && sentences(refusal, say("open_pad_to_decide", "Open the pad to decide."));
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
  const lack = sayCount(
    "page_lacks_taps",
    "This page and its files lack {count} tap that the server has yet to take.",
    "This page and its files lack {count} taps that the server has yet to take.",
    { count: taps.length },
  );
  return html`<p class="problem" role="status">${sentences(lack, toDecide(taps[0].refusal))}</p>`;
}

/** For the home page. @param {{pads: Api.PadToResume[]}} props */
export function Unsent({ pads }) {
  const all = useWaiting();
  const padIds = [...new Set(all.map((tap) => tap.padId))];
  if (!padIds.length) return null;

  /** @param {string} padId */
  function item(padId) {
    const taps = all.filter((tap) => tap.padId === padId);
    const players = pads.find(({ id }) => id === padId)?.players ?? taps[0].players;
    const rounds = new Set(taps.map((tap) => tap.entry.round));
    const waiting = sayCount(
      "taps_in_rounds",
      "{count} tap in {rounds}.",
      "{count} taps in {rounds}.",
      { count: taps.length, rounds: roundCount(rounds.size) },
    );
    const next =
      toDecide(taps[0].refusal) ||
      say("taps_wait_for_server", "They go in when the server can be reached.");
    return html`
      <li key=${padId}>
        <a href="#/pad/${padId}">
          <b>${listed(players.map(isolated)) || say("unnamed_pad", "A score pad")}</b>
          <span class="note">${sentences(waiting, next)}</span>
        </a>
      </li>
    `;
  }
  return html`
    <section class="paper unsent">
      <h2>${say("scores_waiting_to_be_sent", "Scores waiting to be sent")}</h2>
      <ul class="links">${padIds.map(item)}</ul>
    </section>
  `;
}
