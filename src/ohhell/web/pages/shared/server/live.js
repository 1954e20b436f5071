import { useEffect, useState } from "../ui/ui.js";
import { alike } from "../values.js";
import { transport } from "./transport.js";

/**
 * Hands `onView` every view of `path`.
 * @template {string} Path
 * @param {Path} path @param {(view: import("./routes.js").Answer<Path, undefined>) => void} onView
 */
export function useLive(path, onView) {
  const [link, setLink] = useState({ online: true, refusal: "" });
  useEffect(
    () => transport.watch(path, onView, (now) => setLink((old) => (alike(old, now) ? old : now))),
    [path],
  );
  return link;
}
