import { Entry } from "../ui/fields.js";
import { Problem } from "../ui/page.js";
import { holdTap } from "../ui/taps.js";
import { html, useRef, useState } from "../ui/ui.js";
import { say, sayCount } from "../words/say.js";

/** A sentence, if the biggest hand to come has shrunk. @param {number[]} before @param {number[]} after @param {number} players */
export function loweredHands(before, after, players) {
  const [was, is] = [Math.max(0, ...before), Math.max(0, ...after)];
  if (!is || is >= was) return "";
  return sayCount(
    "biggest_hand_lowered",
    "To fit {players} players, the biggest hand to come is lowered from {was} to {count} card.",
    "To fit {players} players, the biggest hand to come is lowered from {was} to {count} cards.",
    { players, was, count: is },
  );
}

/** Why these words are no list of hand sizes. @param {string[]} words */
function faultIn(words) {
  if (!words.length)
    return say("no_hand_sizes", "Give the cards in each round, such as 3, 2, 1. Or end the game.");
  const stray = words.find((word) => !/^\d{1,3}$/.test(word));
  return stray
    ? say("not_a_hand_size", "“{text}” is not a number of cards. Write them as 3, 2, 1.", {
        text: stray.slice(0, 20),
      })
    : "";
}

/**
 * Shortens or lengthens a game. The buttons work on what the field shows, which may be just typed.
 * @param {{toCome: number[], onChange: (toCome: number[]) => Promise<boolean>}} props
 */
export function RoundsToCome({ toCome, onChange }) {
  const [fault, setFault] = useState("");
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  const onItsWay = useRef(/** @type {Promise<boolean> | null} */ (null));
  const shown = toCome.join(", ");

  /** @param {(sizes: number[]) => number[]} edit */
  function change(edit) {
    const text = place.current?.querySelector("input")?.value ?? shown;
    const words = text.split(/[\s,;]+/).filter(Boolean);
    const found = text === shown ? "" : faultIn(words);
    setFault(found);
    if (found) return;
    const send = () => onChange(edit(words.map(Number)));
    // To tap a button is also to leave the field, which sends its list first.
    const sent = onItsWay.current?.then((done) => done && send()) ?? send();
    onItsWay.current = sent;
    holdTap(sent);
    sent.then(() => {
      if (onItsWay.current === sent) onItsWay.current = null;
    });
  }

  return html`
    <div ref=${place}>
      <${Entry} label=${say("rounds_to_come", "The cards in each round still to come")} value=${shown} onChange=${() => change((sizes) => sizes)} />
    </div>
    <${Problem} text=${fault} />
    <div class="buttons">
      <button type="button" disabled=${!toCome.length} onClick=${() => change((sizes) => sizes.slice(1))}>${say("skip_round", "Skip a round")}</button>
      <button type="button" onClick=${() => change((sizes) => [...sizes, 1])}>${say("add_round", "Add a round")}</button>
    </div>
  `;
}
