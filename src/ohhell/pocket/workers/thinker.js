// The worker that has the engine. See `pocket/thinker.py`.

import { startPython, taken } from "./python.js";

const KERNELS = "/lib/python3.14/site-packages/ohhell/engine/kernels/kernels.wasm";
const STACK = 1 << 18;

/** The kernels work in Python's own memory, with a stack and constants in room that it gives. @param {Pyodide} pyodide */
async function kernelsFor({ FS, _module: python }) {
  const module = await WebAssembly.compile(FS.readFile(KERNELS));
  const constants = new Uint8Array(WebAssembly.Module.customSections(module, "constants")[0]);
  const top = (python._malloc(STACK + constants.length + 64) + STACK + 63) & ~63;
  python.HEAPU8.set(constants, top);
  const env = {
    __linear_memory: python.memory,
    __memory_base: top,
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, top),
    __indirect_function_table: new WebAssembly.Table({ element: "anyfunc", initial: 0 }),
  };
  const functions = WebAssembly.Module.imports(module)
    .filter(({ kind }) => kind === "function")
    .map(({ name }) => [name, python[`_${name}`]]); // Such as `exp`, from Python's C library.
  const imports = { env: { ...env, ...Object.fromEntries(functions) } };
  return (await WebAssembly.instantiate(module, imports)).exports;
}

async function start() {
  const pyodide = await startPython("game", "engine");
  pyodide.registerJsModule("ohhell_kernels", { exports: { ...(await kernelsFor(pyodide)) } });
  const thinker = pyodide.pyimport("ohhell.pocket.thinker");
  thinker.load_engine();
  return thinker;
}

/** @param {FromThinker} message */
const post = (message) => postMessage(message);

const started = start();
started.then(
  () => post({ type: "engine", ready: true }),
  () => post({ type: "engine", ready: false }),
);

self.onmessage = async (
  /** @type {MessageEvent<{id: number, job: Uint8Array}>} */ { data: { id, job } },
) => {
  const thinker = await started.catch(() => null);
  try {
    post({ type: "thought", id, result: thinker && taken(thinker.do(job)) });
  } catch (error) {
    console.error(error);
    post({ type: "engine", ready: false });
  }
};
