import { holdTap } from "../ui/taps.js";
import { useEffect, useMemo, useState } from "../ui/ui.js";
import { say } from "../words/say.js";

/** @import { Answer } from "./routes.js" */

const TRIES = 4;
const PATIENCE = 15_000;
const LONG_PATIENCE = 600_000;
/** These may queue, and the coach's very first answer waits for the engine to compile. */
const IS_WORK = /\/(advice|hint|again|puzzles|stats|export)\b|\.(pdf|png|svg)\b/;
/** Asking again would get the same refusal. */
const FINAL = [401, 403, 404, 413, 422];

export class Refusal extends Error {
  /** @param {string} reason @param {number} status 0 where the server was not reached. */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

/** `crypto.randomUUID` is missing over plain http, which is all that a home network has. */
export function uniqueId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} path @param {RequestInit} options @param {AbortSignal} [unwanted] */
async function tryOnce(path, options, unwanted) {
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const isLong = options.body instanceof Blob || IS_WORK.test(path);
  const timer = setTimeout(giveUp, isLong ? LONG_PATIENCE : PATIENCE);
  unwanted?.addEventListener("abort", giveUp);
  try {
    const response = await fetch(`/api${path}`, { ...options, signal: attempt.signal });
    const isJson = response.headers.get("Content-Type") === "application/json";
    const answer =
      response.status === 204 ? null : await (isJson ? response.json() : response.blob());
    if (response.ok) return answer;
    throw new Refusal(
      answer.detail ?? say("server_could_not_do_that", "The server could not do that."),
      response.status,
    );
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Asks the server with no tap waiting on it, and tries again if the answer is lost: every request
 * is safe to repeat.
 * @template {string} Path @template [Body=undefined] @param {Path} path @param {Body} [body]
 * @param {{method?: string, unwanted?: AbortSignal}} [options] @returns {Promise<Answer<Path, Body>>}
 */
export async function inBackground(path, body, { method, unwanted } = {}) {
  const isFile = body instanceof Blob;
  const options = {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      "Content-Type": isFile ? "application/octet-stream" : "application/json",
      "Idempotency-Key": uniqueId(),
    },
    body: isFile ? body : JSON.stringify(body),
  };
  for (let tries = 1; tries <= TRIES && !unwanted?.aborted; tries++) {
    try {
      return await tryOnce(path, options, unwanted);
    } catch (failure) {
      if (failure instanceof Refusal) throw failure;
      if (tries < TRIES) await new Promise((resolve) => setTimeout(resolve, 400 * tries));
    }
  }
  throw new Refusal(
    say("server_unreached", "The server cannot be reached. Check the wifi, then try again."),
    0,
  );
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
