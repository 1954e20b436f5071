import { useEffect } from "./ui.js";

/** Keeps the screen on, where the browser allows. It lets go whenever the page is hidden. @param {boolean} isWanted */
export function useWakeLock(isWanted) {
  useEffect(() => {
    if (!isWanted) return;
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    function ask() {
      if (!document.hidden) lock = navigator.wakeLock?.request?.("screen").catch(() => null);
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
