import { useEffect, useRef, useState } from "../../shared/ui/ui.js";
import { sound } from "../sound.js";
import { news } from "./narration.js";

/** Sounds, and a running commentary for screen readers. @param {Frame} frame */
export function useCommentary(frame) {
  const before = useRef(/** @type {Frame | undefined} */ (undefined));
  const [lines, setLines] = useState(/** @type {{key: number, text: string}[]} */ ([]));
  useEffect(() => {
    const text = news(before.current, frame);
    setLines((old) =>
      text && text !== old.at(-1)?.text
        ? [...old.slice(-7), { key: (old.at(-1)?.key ?? 0) + 1, text }]
        : old,
    );
    const played = (frame.round?.trick.length ?? 0) > (before.current?.round?.trick.length ?? 0);
    if (frame.stage === "trick") sound(frame.busts.length ? "bust" : "card");
    else if (
      frame.stage === "play" &&
      frame.view.turn &&
      before.current?.view.turn !== frame.view.turn
    )
      sound("turn");
    else if (played) sound("card");
    before.current = frame;
  }, [frame]);
  return lines;
}
