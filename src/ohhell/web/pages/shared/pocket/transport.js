import { Refusal } from "../server/refusal.js";
import { say } from "../words/say.js";
import * as workers from "./workers.js";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  pdf: "application/pdf",
  svg: "image/svg+xml",
  csv: "text/csv",
  json: "application/json",
};
/** Long enough for the first hand to be on the screen. */
const ENGINE_AFTER = 1500;

export const NOT_STARTED = say(
  "pocket_not_started",
  "The game could not start. Check the internet and load it again. It needs a browser from 2023 or later.",
);

/** @param {Bytes} content */
const parsed = (content) => JSON.parse(new TextDecoder().decode(content));

/** @param {KeepersAnswer | null} answer */
function contentOf(answer) {
  if (!answer) throw new Refusal(NOT_STARTED, 0);
  const { status, fileType, content } = answer;
  if (status === 500)
    throw new Refusal(say("pocket_failed", "That went wrong. Try again."), status);
  if (status !== 200) throw new Refusal(parsed(content).detail, status);
  if (!fileType) return parsed(content);
  return new Blob([content], { type: MEDIA_TYPES[fileType] ?? "application/octet-stream" });
}

/** @type {import("../server/transport.js").Transport["send"]} */
export async function send(path, { method, body = "", key }) {
  const data = typeof body === "string" ? new TextEncoder().encode(body) : await bytesOf(body);
  return contentOf(await workers.call(method, path, data, key));
}

/** @param {Blob} file */
async function bytesOf(file) {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Refusal(say("that_file_cannot_be_read", "That file cannot be read."), 422);
  }
}

/** @type {import("../server/transport.js").Transport["watch"]} */
export function watch(path, onView, onLink) {
  const { answer, stop } = workers.watch(path, (content) => onView(parsed(content)));
  let [stopped, timer] = [false, 0];
  answer.then(contentOf).then(
    (view) => {
      if (stopped) return;
      onView(view);
      // Some browsers ask the user, so it waits until there is a game to keep.
      navigator.storage?.persist?.().catch(() => {});
      if (path.startsWith("/tables")) timer = setTimeout(workers.loadEngine, ENGINE_AFTER);
    },
    (failure) => stopped || onLink({ online: true, refusal: failure.message }),
  );
  // A tab that was frozen has not heard what another stored.
  const wake = () => document.hidden || workers.call("GET", path);
  document.addEventListener("visibilitychange", wake);
  return () => {
    stopped = true;
    clearTimeout(timer);
    document.removeEventListener("visibilitychange", wake);
    stop();
  };
}
