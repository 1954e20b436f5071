// Where the snapshot of Python's memory is kept. It only saves time, so no failure here matters.

const STORE = `ohhell snapshot ${new URL("../..", import.meta.url).pathname}`;
const KEY = new URL("../snapshot", import.meta.url).href;

export async function keptSnapshot() {
  try {
    return await (await caches.match(KEY, { cacheName: STORE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function dropSnapshot() {
  await self.caches?.delete(STORE).catch(() => {});
}

/** In place of any earlier version's, and only if it leaves the games ample room. @param {Bytes} snapshot */
export async function keepSnapshot(snapshot) {
  try {
    await dropSnapshot();
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage > 4 * snapshot.length)
      await (await caches.open(STORE)).put(KEY, new Response(snapshot));
  } catch {}
}
