import { RANKS } from "../../shared/cards/card-picker.js";
import { cardOf, JOKERS, toldApart } from "../../shared/cards/jokers.js";
import { useSettings } from "../../shared/settings/settings.js";
import { useState } from "../../shared/ui/ui.js";

const ALTERNATING = "SHCD";

/**
 * Each copy in the hand, in the player's order: by their settings, and then as they have dragged it about.
 * @param {Api.RoundView} round @returns {[string[], (card: string, index: number) => void]}
 */
export function useSorting(round) {
  const { suitOrder, lowCardsFirst } = useSettings();
  const [byHand, setByHand] = useState(/** @type {Record<string, string[]>} */ ({}));
  const which = `${round.number} ${round.seat} ${suitOrder} ${lowCardsFirst}`;
  const trump = ALTERNATING.indexOf(round.trump ?? "?");
  const shift =
    { "trumps-left": trump, "trumps-right": trump + 1 }[trump < 0 ? "" : suitOrder] ?? 0;
  /** @param {string} card */
  function place(card) {
    if (card in JOKERS) return (card === "HI") === lowCardsFirst ? 1000 : -1000;
    const suit = (ALTERNATING.indexOf(card[1]) - shift + 4) % 4;
    const rank = RANKS.indexOf(card[0]) * (lowCardsFirst ? 1 : -1);
    return suitOrder === "by-rank" ? 4 * rank + suit : 20 * suit + rank;
  }
  const dragged = byHand[which] ?? [];
  const hand = toldApart(round.hand).sort(
    (a, b) => dragged.indexOf(a) - dragged.indexOf(b) || place(cardOf(a)) - place(cardOf(b)),
  );
  /** @param {string} card @param {number} index */
  function moveTo(card, index) {
    const others = hand.filter((each) => each !== card);
    setByHand({ ...byHand, [which]: [...others.slice(0, index), card, ...others.slice(index)] });
  }
  return [hand, moveTo];
}
