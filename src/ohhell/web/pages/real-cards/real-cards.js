import { useTrump } from "../shared/cards/trump-choice.js";
import { lastRules } from "../shared/rules/starting-rules.js";
import { useApi } from "../shared/server/api.js";
import { keep, recall } from "../shared/settings/storage.js";
import { SureButton } from "../shared/ui/buttons.js";
import { Awaited, Page } from "../shared/ui/page.js";
import { html, useState } from "../shared/ui/ui.js";
import { ordinal } from "../shared/words/numbers.js";
import { listed, say } from "../shared/words/say.js";
import { BLANK, hasBid, heardFirst, NEW_HAND } from "./entries.js";
import { HandForm } from "./hand-form.js";
import { RealRound } from "./real-round.js";

/** @typedef {import("./entries.js").Entries} Entries */

/** What the form needs before the coach can be asked. @param {Entries} entries @param {boolean} sealed @param {string} trump */
function lacking(entries, sealed, trump) {
  if (!entries.hand.length) return [say("your_cards", "your cards")];
  const bids = heardFirst(entries, sealed).filter(
    (at) => !(entries.bids[at] <= entries.hand.length),
  );
  return [
    ...(trump ? [] : [say("the_trump", "the trump")]),
    ...bids.map((at) => say("nth_bid", "the {nth} bid", { nth: ordinal(at + 1) })),
  ];
}

/** @param {{choices: Api.RuleChoices}} props */
function RealCards({ choices }) {
  const [entries, setEntries] = useState(
    () => /** @type {Entries} */ ({ ...BLANK, ...recall("advice", {}) }),
  );
  const [hands, setHands] = useState(0);
  /** @type {import("./entries.js").Change} */
  function change(changes) {
    setEntries({ ...entries, ...changes });
    keep("advice", { ...entries, ...changes });
  }
  function newHand() {
    // Where the rules go through several trumps, the last hand's is no answer for the next.
    change({ ...NEW_HAND, ...(choice.fixed.length > 0 && { trump: "" }) });
    setHands(hands + 1);
    scrollTo(0, 0);
  }
  const rules = entries.rules ?? entries.askedUnder ?? lastRules(choices);
  const sealed = rules.bidding === "at-once";
  const choice = useTrump(rules, entries.players, entries.hand.length, entries);
  const lacks = lacking(entries, sealed, choice.trump);
  const asked = entries.asked && !lacks.length;
  const following = asked && hasBid(entries);
  const inMidRound =
    hasBid(entries) && entries.plays.length <= entries.players * (entries.hand.length - 1);
  const shared = { entries, rules, sealed, choice };
  return html`
    <div class="columns real-cards">
      ${!following && html`<${HandForm} key=${hands} ...${shared} choices=${choices} change=${(/** @type {Partial<Entries>} */ changes) => change({ ...changes, asked: false })} />`}
      ${asked && html`<${RealRound} key="round" ...${shared} change=${change} />`}
    </div>
    <div class="bottom-bar">
      ${inMidRound ? html`<${SureButton} label=${say("new_hand", "New hand")} onSure=${newHand} />` : html`<button type="button" class="quiet" onClick=${newHand}>${say("new_hand", "New hand")}</button>`}
      <p class="lacks" aria-live="polite">${lacks.length > 0 && say("tap_what_lacks", "Tap {things}.", { things: listed(lacks) })}</p>
      ${!asked && html`<button type="button" class="primary" disabled=${lacks.length > 0} onClick=${() => change({ asked: true, askedUnder: rules })}>${hasBid(entries) ? say("carry_on", "Carry on") : say("ask_coach", "Ask the coach")}</button>`}
    </div>
  `;
}

/** For someone holding real cards: what to bid, and then what to play. */
export function AskForAdvice() {
  const request = useApi("/rules");
  return html`
    <${Page} title=${say("what_to_bid", "What to bid?")} wide>
      ${request.data ? html`<${RealCards} choices=${request.data} />` : html`<${Awaited} request=${request} />`}
    <//>
  `;
}
