import type { loadPyodide } from "pyodide";
import adapterSource from "../../../leetcode/adapters/python.py?raw";
import type { Adapter } from "../../../leetcode/adapters/script.js";
import type { Loading } from "./messages.js";

/** From the build: the runtime's folder within the site, and the sizes of its two large files. */
declare const PYTHON_RUNTIME: { folder: string; sizes: Record<string, number> };

export type Load = (
  source: string,
  file: string,
) => Adapter | undefined | Promise<Adapter | undefined>;

/** A copy of the site may come without the runtime. */
export class AbsentError extends Error {}

async function download(
  address: string,
  size: number,
  count: (bytes: number) => void,
): Promise<Blob> {
  const response = await fetch(address);
  // Some hosts answer for a missing file with a page.
  if (response.status === 404 || response.headers.get("content-type")?.includes("html"))
    throw new AbsentError();
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const blob = await new Response(response.body?.pipeThrough(counter)).blob();
  if (blob.size !== size) throw new Error(`${address} is not whole`);
  return blob.slice(0, size, address.endsWith(".wasm") ? "application/wasm" : "");
}

export async function loadPython(
  write: (text: string) => void,
  tell: (news: Loading) => void,
): Promise<Load> {
  const folder = new URL(/* @vite-ignore */ `../${PYTHON_RUNTIME.folder}/`, location.href).href;
  const sizes = Object.entries(PYTHON_RUNTIME.sizes);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  const count = (bytes: number): void => {
    done += bytes;
    tell({ kind: "loading", share: done / total });
  };
  const files = new Map<string, Blob>();
  await Promise.all(
    sizes.map(async ([name, size]) =>
      files.set(folder + name, await download(folder + name, size, count)),
    ),
  );
  // Pyodide reports no progress and would wait for ever on a failure, so it is handed what is here.
  const [fetchFile, warn] = [fetch, console.warn];
  globalThis.fetch = async (address) =>
    files.has(String(address)) ? new Response(files.get(String(address))) : fetchFile(address);
  const loader: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${folder}pyodide.mjs`
  );
  const pyodide = await new Promise<Awaited<ReturnType<typeof loadPyodide>>>((resolve, reject) => {
    console.warn = (text) =>
      /instantiation failed/.test(text) ? reject(new Error(text)) : warn(text);
    loader.loadPyodide({ indexURL: folder }).then(resolve, reject);
  });
  files.clear();

  const decoder = new TextDecoder();
  const output = {
    write(bytes: Uint8Array): number {
      write(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
  pyodide.setStdout(output);
  pyodide.setStderr(output);
  const globals = pyodide.toPy({ __name__: "adapter" });
  pyodide.runPython(adapterSource, { globals });
  return globals.get("load");
}
