import { holdTap } from "../ui/taps.js";
import { useEffect, useMemo, useState } from "../ui/ui.js";
import { Refusal } from "./refusal.js";
import { transport } from "./transport.js";

/** @import { Answer } from "./routes.js" */

/** Asking again would get the same refusal. */
const FINAL = [401, 403, 404, 413, 422];

export { Refusal };

/** `crypto.randomUUID` is missing over plain http, which is all that a home network has. */
export function uniqueId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Asks the server with no tap waiting on it.
 * @template {string} Path @template [Body=undefined] @param {Path} path @param {Body} [body]
 * @param {{method?: string, unwanted?: AbortSignal}} [options] @returns {Promise<Answer<Path, Body>>}
 */
export function inBackground(path, body, { method, unwanted } = {}) {
  return transport.send(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: body instanceof Blob ? body : JSON.stringify(body),
    key: uniqueId(),
    unwanted,
  });
}

/**
 * Asks the server for a tap, whose button does nothing more until the answer has come.
 * @template {string} Path @template [Body=undefined]
 * @param {Path} path @param {Body} [body] @param {string} [method]
 */
export function api(path, body, method) {
  const answer = inBackground(path, body, { method });
  holdTap(answer);
  return answer;
}

/**
 * @template [Data=unknown]
 * @typedef {object} Asked
 * @property {Data | null} data The answer to the present question, and never to an earlier one.
 * @property {Data | null} earlier The latest answer to any question, for a layout that must not jump.
 * @property {string} error
 * @property {number} [status] The error's.
 * @property {boolean} pending Whether there is a question, with neither answer nor error yet.
 * @property {boolean} mayRetry Whether the error may pass by itself.
 * @property {() => void} reload Asks again. The answer stays until the new one comes.
 */

/**
 * Asks whenever the request changes, and calls off the request before.
 * @template {string} Path @template [Body=undefined]
 * @param {Path | null | undefined} path @param {Body} [body] @returns {Asked<Answer<Path, Body>>}
 */
export function useApi(path, body) {
  const content = body instanceof Blob ? body : JSON.stringify(body);
  const question = useMemo(() => ({}), [path, content]);
  const [last, setLast] = useState({
    question: /** @type {object | null} */ (null),
    data: /** @type {Answer<Path, Body> | null} */ (null),
    failure: /** @type {Refusal | null} */ (null),
  });
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    if (!path) return;
    const asking = new AbortController();
    /** @param {typeof last.data} data @param {Refusal | null} failure */
    const settle = (data, failure) =>
      asking.signal.aborted || setLast((old) => ({ question, data: data ?? old.data, failure }));
    inBackground(path, body, { unwanted: asking.signal }).then(
      (data) => settle(data, null),
      (failure) => settle(null, failure),
    );
    return () => asking.abort();
  }, [question, asked]);
  const answered = last.question === question;
  const failure = answered ? last.failure : null;
  return {
    data: answered && !failure ? last.data : null,
    earlier: last.data,
    error: failure?.message ?? "",
    status: failure?.status,
    pending: Boolean(path) && !answered,
    mayRetry: failure !== null && !FINAL.includes(failure.status),
    reload() {
      setLast((old) => (old.failure ? { ...old, question: null } : old));
      setAsked((times) => times + 1);
    },
  };
}

/**
 * As `useApi`, for what depends on who is asking. It waits for a first answer, which gives a new
 * browser its cookie: otherwise a link could be spent, or a game dealt, on a cookie that is then lost.
 * @template {string} Path @template [Body=undefined]
 * @param {Path | null} path @param {Body} [body]
 */
export function useOwnApi(path, body) {
  const first = useApi("/server");
  const request = useApi(first.data && path, body);
  return {
    ...(first.data ? request : { ...first, data: null, earlier: null }),
    server: first.data,
  };
}
