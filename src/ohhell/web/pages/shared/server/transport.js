// The one way to the games: over HTTP on a server, and to a worker in the pocket.

import { inPocket } from "../pocket/state.js";
import * as pocket from "../pocket/transport.js";
import * as http from "./http.js";

/**
 * @typedef {{method: string, body?: Blob | string, key: string, unwanted?: AbortSignal}} Sending
 * @typedef {{online: boolean, refusal: string}} Link
 * @typedef {object} Transport
 * @property {(path: string, sending: Sending) => Promise<any>} send Gives JSON's value or a file, or throws a `Refusal`.
 * @property {(path: string, onView: (view: any) => void, onLink: (link: Link) => void) => () => void} watch
 *   Gives every view of a game, until the function that it returns is called.
 */

/** @type {Transport} */
export const transport = inPocket ? pocket : http;
