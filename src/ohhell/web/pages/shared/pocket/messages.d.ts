// What passes between the page and the pocket's workers.

type Bytes = Uint8Array<ArrayBuffer>;
type Call = { type: "call"; id: number; method: string; path: string; data: Bytes; key: string };
type KeepersAnswer = {
  type: "answer";
  id: number;
  status: number;
  fileType: string;
  content: Bytes;
};
type StorageState = "working" | "full" | "failed" | "forbidden" | "newer";

type FromThinker =
  { type: "engine"; ready: boolean } | { type: "thought"; id: number; result: Bytes | null };
type ToKeeper = Call | { type: "unwatch"; id: number } | FromThinker;
type FromKeeper =
  | KeepersAnswer
  | { type: "view"; id: number; content: Bytes }
  /** With no job, it only wants the engine loaded. */
  | { type: "think"; id?: number; job?: Bytes }
  | { type: "storage"; storage: StorageState }
  | { type: "broken"; why: string };

/** From the service worker. A share of null is a failure. */
type Download = { stage: "first" | "rest" | "update" | "crowded"; share: number | null };
