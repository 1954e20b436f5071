// The database's file, which Python has in memory, kept in IndexedDB as numbered blocks.
//
// A save is one transaction, and goes through only if no other tab has saved since this one last
// caught up. Each block carries the number of the save that wrote it.

const VERSION = 1;
const BLOCK = 32_768;
const BLOCKS_AN_EVENING = 16;
const NOTHING = { saves: 0, size: 0 };

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function ended(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

export class StoredFile {
  /** @type {IDBDatabase | null} */
  #database = null;
  #known = NOTHING;
  /** The blocks that have been written to, and not saved. @type {Set<number>} */
  #changed = new Set();
  #name;
  /** @type {any} */
  #files;
  #path = "";

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** Fails if the browser will keep nothing. */
  async open() {
    if (this.#database) return this.#database;
    const opening = indexedDB.open(this.#name, VERSION);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("about");
      opening.result.createObjectStore("blocks", { keyPath: "at" }).createIndex("save", "save");
    };
    const database = await result(opening);
    database.onclose = database.onversionchange = () => this.#close();
    this.#database = database;
    return database;
  }

  /** @param {any} files Emscripten's file system. @param {string} path */
  follow(files, path) {
    [this.#files, this.#path] = [files, path];
    files.writeFile(path, "");
    const { node } = files.lookupPath(path);
    const { write } = node.stream_ops;
    /** @type {(stream: object, from: object, offset: number, length: number, at: number) => number} */
    const noted = (stream, from, offset, length, at) => {
      for (let block = Math.floor(at / BLOCK); block * BLOCK < at + length; block++)
        this.#changed.add(block);
      return write(stream, from, offset, length, at);
    };
    node.stream_ops = { ...node.stream_ops, write: noted };
  }

  /** Says whether the file has changed. Whatever could not be saved is undone. */
  async catchUp() {
    const transaction = await this.#begin("readonly");
    const about = (await result(transaction.objectStore("about").get("file"))) ?? NOTHING;
    if (about.saves === this.#known.saves && !this.#changed.size) return false;
    const since = this.#changed.size || about.saves < this.#known.saves ? 0 : this.#known.saves;
    const newer = IDBKeyRange.lowerBound(since, true);
    const blocks = await result(transaction.objectStore("blocks").index("save").getAll(newer));
    this.#files.truncate(this.#path, about.size);
    const stream = this.#files.open(this.#path, "r+");
    for (const { at, bytes } of blocks)
      this.#files.write(stream, bytes, 0, bytes.length, at * BLOCK);
    this.#files.close(stream);
    this.#files.truncate(this.#path, about.size);
    this.#changed.clear();
    this.#known = about;
    return true;
  }

  get hasChanged() {
    return this.#changed.size > 0;
  }

  /** Says whether it was saved, and not overtaken. It is on the disk by then. */
  async save() {
    const transaction = await this.#begin("readwrite");
    const about = transaction.objectStore("about");
    const stored = (await result(about.get("file"))) ?? NOTHING;
    if (stored.saves !== this.#known.saves) return false;
    const next = { saves: stored.saves + 1, size: this.#files.stat(this.#path).size };
    const stream = this.#files.open(this.#path, "r");
    try {
      for (const at of this.#changed) {
        const bytes = new Uint8Array(BLOCK);
        if (at * BLOCK < next.size) this.#files.read(stream, bytes, 0, BLOCK, at * BLOCK);
        transaction.objectStore("blocks").put({ at, save: next.saves, bytes });
      }
      about.put(next, "file");
    } catch (failure) {
      transaction.abort();
      throw failure;
    } finally {
      this.#files.close(stream);
    }
    await ended(transaction);
    this.#changed.clear();
    this.#known = next;
    return true;
  }

  /** Fails if there is no room for an evening's games. Browsers' own estimates cannot be trusted. */
  async checkRoom() {
    const noise = () => crypto.getRandomValues(new Uint8Array(BLOCK));
    for (const filler of [Array.from({ length: BLOCKS_AN_EVENING }, noise), null]) {
      const transaction = await this.#begin("readwrite");
      transaction.objectStore("about").put(filler, "room");
      await ended(transaction);
    }
  }

  /** A phone may drop the connection while the page is in the background. @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const begin = async () =>
      (await this.open()).transaction(["about", "blocks"], mode, { durability: "strict" });
    return begin().catch(() => {
      this.#close();
      return begin();
    });
  }

  #close() {
    this.#database?.close();
    this.#database = null;
  }
}
