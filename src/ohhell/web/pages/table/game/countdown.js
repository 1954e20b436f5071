import { keep, recall } from "../../shared/settings/storage.js";
import { html, useEffect, useState } from "../../shared/ui/ui.js";
import { say } from "../../shared/words/say.js";

const HURRY_SECONDS = 15;

/** The seconds left for this turn, once they are few. @param {{turn: string, seconds: number}} props */
export function Countdown({ turn, seconds }) {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    // A reload does not start the server's clock again.
    const kept = recall("countdown", { turn: "", end: 0 });
    const end =
      kept.turn === turn && kept.end > Date.now() ? kept.end : Date.now() + 1000 * seconds;
    keep("countdown", { turn, end });
    const timer = setInterval(() => setLeft(Math.round((end - Date.now()) / 1000)), 500);
    return () => clearInterval(timer);
  }, []);
  return (
    left <= HURRY_SECONDS &&
    html`<span class="countdown" role="timer">${say("seconds_left", "{seconds} s", { seconds: Math.max(0, left) })}</span>`
  );
}
