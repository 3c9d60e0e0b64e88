import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { parseMaze } from "../src/index.ts";
import { snippets } from "./support/docs.js";
import { replay, transcriptsIn } from "./support/transcripts.js";

const programs = ["README.md", "docs/api.md"].flatMap((file) =>
  snippets(file, "js").map((code) => [file, code]),
);

test.each(programs)("a program in %s prints what its comments say (%#)", (_, code) => {
  const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined };
  expect(promised).not.toEqual([]);
  expect(
    execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8", env }),
  ).toBe(promised.join(""));
});

test("the README's commands print what it shows", () => {
  const transcripts = transcriptsIn("README.md");
  expect(transcripts).not.toEqual([]);
  for (const steps of transcripts) replay(steps);
});

test("the README's embed is the one that the browser tests play", () => {
  expect(snippets("docs/embedding.md", "html")[0]).toContain(snippets("README.md", "html")[0]);
});

test("the mazes in the docs open", () => {
  expect(snippets("docs/mazes.md", "maze").map(parseMaze)).toMatchObject([
    { name: "Two rooms", width: 9, height: 3, edges: "walls" },
    { name: "Corridor", width: 7, height: 3, edges: "wrap" },
  ]);
});

test("every link between pages leads to a file, and to its heading", () => {
  const pages = [
    "README.md",
    "CONTRIBUTING.md",
    ...readdirSync("docs")
      .filter((file) => file.endsWith(".md"))
      .map((file) => `docs/${file}`),
  ];
  const anchors = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\(([\w./-]+)(?:#([\w-]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = join(dirname(page), path);
        return !existsSync(target) || (anchor && !anchors(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
