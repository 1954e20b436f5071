import { useSettings } from "../../shared/settings/settings.js";
import { useEffect, useRef, useState } from "../../shared/ui/ui.js";
import { tricksTaken } from "../pacing.js";

const LINGER = 4200;
/** After the stamp of a bust, or the deal. */
const DELAY = 900;

/** What a bot is saying, if one is. A move taken back does not bring a remark again. @param {Frame} frame @param {View} latest */
export function useBanter({ round, stage, dealt }, latest) {
  const { banter } = useSettings();
  const [quip, setQuip] = useState(/** @type {Api.Quip | null} */ (null));
  const { current: heard } = useRef(new Set());
  const isNews = round && (stage === "trick" || dealt);
  const due = latest.quips.find(
    (each) => isNews && each.round === round.number && each.tricks === tricksTaken(round),
  );
  useEffect(() => {
    if (!due || heard.has(due.text)) return;
    heard.add(due.text);
    setTimeout(() => setQuip(due), DELAY);
    setTimeout(() => setQuip((now) => (now === due ? null : now)), DELAY + LINGER);
  }, [due?.text]);
  return banter && quip?.round === round?.number ? quip : null;
}
