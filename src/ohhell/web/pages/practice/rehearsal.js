// A round that is never stored, played on the real table: a lesson, a puzzle, or another try.

import { api, useApi } from "../shared/server/api.js";
import { keepForVisit } from "../shared/ui/navigation.js";
import { useEffect, useRef, useState } from "../shared/ui/ui.js";
import { usePacing } from "../table/index.js";

/**
 * Each answer's views are played out in turn, and the last picture with cards in it stays up.
 * With `keptAs`, the moves outlast a reload.
 * @template {`/lessons/${number}` | `/history/games/${string}/again`} Path
 * @param {Path} path @param {Partial<Api.TryAgainRequest>} body @param {string} [keptAs]
 */
export function useRehearsal(path, body, keptAs) {
  /** @typedef {import("../shared/server/routes.js").Answer<Path, object>} Answer */
  const { frame, take, hurry } = usePacing();
  const [answer, setAnswer] = useState(/** @type {Answer | null} */ (null));
  const [problem, setProblem] = useState("");
  const [earlier] = useState(/** @type {Move[]} */ ((keptAs && history.state?.[keptAs]) || []));
  const { current: kept } = useRef({
    moves: earlier,
    version: 0,
    frame: /** @type {Frame | null} */ (null),
  });

  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );

  /** @param {Answer} next */
  function show(next) {
    for (const view of /** @type {Api.AnotherTry | Api.LessonStep} */ (next).views)
      take({ ...view, version: ++kept.version });
    setAnswer(next);
  }
  // The last move is made again, since the view after a round's end has no cards to draw.
  const opening = useApi(path, { ...body, moves: earlier.slice(0, -1) });
  useEffect(() => {
    if (!opening.data) return;
    show(opening.data);
    if (earlier.length) play(earlier);
  }, [opening.data]);

  /** @param {Move[]} moves */
  async function play(moves) {
    setProblem("");
    try {
      const next = await api(path, { ...body, moves });
      kept.moves = moves;
      if (keptAs && isShown.current) keepForVisit(keptAs, moves);
      show(next);
      return true;
    } catch (failure) {
      setProblem(/** @type {Error} */ (failure).message);
      return false;
    }
  }

  if (frame?.round) kept.frame = frame;
  /** @param {{move: Move}} command */
  const send = (command) => play([...kept.moves, command.move]);
  const table = kept.frame && { frame: kept.frame, view: kept.frame.view, send, hurry, problem };
  return { answer, opening, table };
}
