// Joins a script and all that it imports, since each file costs a phone a call to its service worker.
import { build, stop } from "esbuild";

const [entry, outfile] = Deno.args;
await build({
  entryPoints: [entry],
  outfile,
  absWorkingDir: entry.replace(/[^/\\]*$/, ""),
  bundle: true,
  format: "esm",
  minifyWhitespace: true,
});
await stop();
