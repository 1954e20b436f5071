import { useSettings } from "../../shared/settings/settings.js";
import { useEffect, useState } from "../../shared/ui/ui.js";
import { paced } from "../pacing.js";
import { isAlone } from "../roster.js";

const PAUSE = { forced: 600, playingOut: 150 };

/**
 * Plays a forced card, and on request the rest of a round that is foregone.
 * @param {View} view @param {string | null} turn Null unless a card may be played now.
 * @param {(move: Move) => void} make @param {() => void} hurry
 */
export function useAutoPlay(view, turn, make, hurry) {
  const { forcedCards } = useSettings();
  const [wanted, setWanted] = useState("");
  const hand = `${view.round?.number} ${view.seat}`;
  const isPlayingOut = wanted === hand && view.foregone;
  const legal = view.position?.legal ?? [];
  const playsForced = forcedCards === "always" || (forcedCards === "alone" && isAlone(view));
  const isAutomatic =
    Boolean(turn) && (isPlayingOut || (legal.length === 1 && (playsForced || wanted === hand)));
  useEffect(() => {
    if (!isAutomatic) return;
    const timer = setTimeout(
      () => {
        make(legal[0]);
        if (wanted === hand) hurry();
      },
      paced(wanted === hand ? PAUSE.playingOut : PAUSE.forced),
    );
    return () => clearTimeout(timer);
  }, [turn, isAutomatic]);
  return {
    isAutomatic,
    playOut: turn && view.foregone && !isAutomatic ? () => setWanted(hand) : null,
    stop: () => setWanted(""),
  };
}
