import { readFileSync, statSync } from "node:fs";
import manifest from "pyodide/package.json" with { type: "json" };

/** Named by its version, so that a browser may keep it for good. */
const FOLDER = `python/${manifest.version}`;
const LARGE_FILES = ["pyodide.asm.wasm", "python_stdlib.zip"];
const FILES = [...LARGE_FILES, "pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"];
const NOTICE = `Pyodide ${manifest.version}, unchanged, under the ${manifest.license} licence.
It holds CPython, under the Python Software Foundation's licence.
Source and licences: https://github.com/pyodide/pyodide
`;

const pathOf = (name) => `node_modules/pyodide/${name}`;

/** Copies Python's runtime into the site, and tells the page where it is and how large. */
export const pythonRuntime = () => ({
  name: "python-runtime",
  config() {
    const sizes = Object.fromEntries(
      LARGE_FILES.map((name) => [name, statSync(pathOf(name)).size]),
    );
    return { define: { PYTHON_RUNTIME: JSON.stringify({ folder: FOLDER, sizes }) } };
  },
  generateBundle() {
    const emit = (name, source) =>
      this.emitFile({ type: "asset", fileName: `${FOLDER}/${name}`, source });
    for (const name of FILES) emit(name, readFileSync(pathOf(name)));
    emit("NOTICE.txt", NOTICE);
  },
});
