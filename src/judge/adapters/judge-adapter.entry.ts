// Speaks the judge's line protocol for the JavaScript or TypeScript solution in the file argv[2].
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { type Compiled, countBuffers, loadScript } from "../../leetcode/adapters/script.js";

const path = process.argv[2] as string;

// Node queues what a full pipe will not take. An endless loop of prints would never let it out.
for (const stream of [process.stdout, process.stderr]) {
  (stream as { _handle?: { setBlocking?(isOn: boolean): void } })._handle?.setBlocking?.(true);
}

const meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
// As globals, so that the file may declare the same names.
Object.assign(globalThis, { __filename: path, __dirname: meta.dirname, __importMeta: meta });
countBuffers();

const adapter = await loadScript(new TextDecoder().decode(readFileSync(path)), {
  path,
  require: createRequire(path),
  compile: (body) =>
    compileFunction(body, ["module", "exports", "require"], { filename: path }) as Compiled,
  write: process.stdout.write.bind(process.stdout),
});
if (adapter) for await (const request of createInterface(process.stdin)) adapter.answer(request);
