import { html, useState } from "../lib/ui.js";
import { count } from "../lib/words.js";
import { Entry } from "./fields.js";
import { Problem } from "./page.js";

/** A sentence, if the biggest hand to come has shrunk. @param {number[]} before @param {number[]} after @param {number} players */
export function loweredHands(before, after, players) {
  const [was, is] = [Math.max(0, ...before), Math.max(0, ...after)];
  if (!is || is >= was) return "";
  return `To fit ${players} players, the biggest hand to come is lowered from ${was} to ${count(is, "card")}.`;
}

/** Why these words are no list of hand sizes. @param {string[]} words */
function faultIn(words) {
  if (!words.length) return "Give the cards in each round, such as 3, 2, 1. Or end the game.";
  const stray = words.find((word) => !/^\d{1,3}$/.test(word));
  return stray ? `“${stray.slice(0, 20)}” is not a number of cards. Write them as 3, 2, 1.` : "";
}

/** Shortens or lengthens a game. @param {{toCome: number[], onChange: (toCome: number[]) => void}} props */
export function RoundsToCome({ toCome, onChange }) {
  const [fault, setFault] = useState("");
  /** @param {number[]} sizes */
  function change(sizes) {
    setFault("");
    onChange(sizes);
  }
  /** @param {string} text */
  function read(text) {
    const words = text.split(/[\s,;]+/).filter(Boolean);
    if (faultIn(words)) setFault(faultIn(words));
    else change(words.map(Number));
  }
  return html`
    <${Entry} label="The cards in each round still to come" value=${toCome.join(", ")} onChange=${read} />
    <${Problem} text=${fault} />
    <div class="buttons">
      <button type="button" disabled=${!toCome.length} onClick=${() => change(toCome.slice(1))}>Skip a round</button>
      <button type="button" onClick=${() => change([...toCome, 1])}>Add a round</button>
    </div>
  `;
}
