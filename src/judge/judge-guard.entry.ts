// Outlives the judge, however that ends, to clear up what the last line of its input names.
import { rmSync } from "node:fs";
import { text } from "node:stream/consumers";
import { killFamily } from "../system/kill.js";
import type { Leftovers } from "./child.js";

const last = (await text(process.stdin)).trimEnd().split("\n").at(-1);
const { ids = [], folders = [] }: Partial<Leftovers> = last ? JSON.parse(last) : {};
ids.forEach(killFamily);
for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
