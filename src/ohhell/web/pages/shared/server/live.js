import { useEffect, useState } from "../ui/ui.js";
import { inBackground, Refusal } from "./api.js";

const HEARTBEAT = 4000;
const RETRY = 1000;
const GONE = [401, 403, 404];

/**
 * Hands `onView` every view of `path`. A phone may sleep, so this connects again on waking, on a
 * return to the network and on a missed heartbeat.
 * @template {string} Path
 * @param {Path} path @param {(view: import("./routes.js").Answer<Path, undefined>) => void} onView
 */
export function useLive(path, onView) {
  const [state, setState] = useState({ online: true, refusal: "" });
  useEffect(() => {
    /** @type {WebSocket | undefined} */
    let socket;
    let quietBeats = 0;
    let stopped = false;
    let retry = 0;

    function hangUp() {
      clearTimeout(retry);
      if (!socket) return;
      socket.onclose = socket.onmessage = null;
      socket.close();
    }

    function connect() {
      hangUp();
      if (stopped) return;
      quietBeats = 0;
      socket = new WebSocket(`${location.origin.replace("http", "ws")}/api${path}/live`);
      socket.onmessage = (event) => {
        quietBeats = 0;
        setState((old) => (old.online ? old : { online: true, refusal: "" }));
        const message = JSON.parse(event.data);
        if (message !== "pong") onView(message);
      };
      socket.onclose = lost;
    }

    // A closed socket does not say why, so a plain request finds out whether to keep trying.
    async function lost() {
      setState({ online: false, refusal: "" });
      const closed = socket;
      const failure = await inBackground(path).then(onView, (error) => error);
      if (failure instanceof Refusal && GONE.includes(failure.status)) {
        stopped = true;
        setState({ online: true, refusal: failure.message });
      } else if (socket === closed) {
        retry = setTimeout(connect, RETRY);
      }
    }

    const heartbeat = setInterval(() => {
      quietBeats += 1;
      if (quietBeats > 2 && !stopped) {
        setState({ online: false, refusal: "" });
        return connect();
      }
      // A view is as good a sign of life as an answer, so only a quiet socket is asked.
      if (quietBeats === 2 && socket?.readyState === WebSocket.OPEN) socket.send("ping");
    }, HEARTBEAT);
    const wake = () => document.hidden || connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", connect);
    connect();
    return () => {
      stopped = true;
      hangUp();
      clearInterval(heartbeat);
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", connect);
    };
  }, [path]);
  return state;
}
