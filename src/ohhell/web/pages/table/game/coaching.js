// The coach at the table: a hint when asked, and for a beginner a word before a bad move.

import { inBackground } from "../../shared/server/api.js";
import { useSettings } from "../../shared/settings/settings.js";
import { useEffect, useRef, useState } from "../../shared/ui/ui.js";
import { isAlone } from "../roster.js";

/** A move waits no longer than this for the coach, in milliseconds. */
const PATIENCE = 8000;

/** @typedef {{turn: string | null, advice?: Api.AdviceView, error?: string, doubted?: Move}} Said */

/** @param {View} view @param {boolean} isOnDuty */
export function useCoaching(view, isOnDuty) {
  const { turn } = view;
  const { warnings } = useSettings();
  const [said, setSaid] = useState(/** @type {Said | null} */ (null));
  const asked = useRef(
    /** @type {{turn: string | null, answer: Promise<Api.AdviceView>} | null} */ (null),
  );
  const now = turn && said?.turn === turn ? said : null;
  const watches =
    isOnDuty && warnings && view.hints && isAlone(view) && (view.position?.legal.length ?? 0) > 1;

  function advice() {
    if (asked.current?.turn !== turn) {
      const answer = inBackground(`/tables/${view.id}/hint`, {});
      asked.current = { turn, answer };
      answer.catch(() => {
        if (asked.current?.answer === answer) asked.current = null;
      });
    }
    return asked.current.answer;
  }
  useEffect(() => void (watches && advice()), [turn, watches]);

  async function hint() {
    setSaid({ turn });
    const heard = await advice().then(
      (answer) => ({ advice: answer }),
      (failure) => ({ error: failure.message }),
    );
    setSaid((old) => (old?.turn === turn ? { turn, ...heard } : old));
  }

  /** It speaks once for each move. @param {Move} move */
  async function isDoubted(move) {
    if (!watches || now?.doubted === move) return false;
    setSaid({ turn, doubted: move });
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
    const answer = await Promise.race([advice(), late]).catch(() => null);
    const heard = /** @type {Api.AdviceView | null} */ (answer);
    const isCostly = Boolean(heard?.costly?.includes(move));
    setSaid(heard && isCostly ? { turn, advice: heard, doubted: move } : null);
    return isCostly;
  }

  return { said: now, hint, watches, isDoubted };
}
