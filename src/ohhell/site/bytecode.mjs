// Compiles the sources in a folder with the pocket's own Python, so that no phone has to.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/sources", Deno.args[0]);
pyodide.runPython(`
import json, py_compile, warnings

warnings.simplefilter("ignore")
never_stale = py_compile.PycInvalidationMode.UNCHECKED_HASH
for key, path in json.load(open("/sources/paths.json")).items():
    source = f"/sources/{key}.py"
    py_compile.compile(source, f"{source}c", path, True, 2, never_stale)
`);
