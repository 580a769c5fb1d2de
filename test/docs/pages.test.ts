import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, it } from "vitest";
import { cleanEnvironment, PROGRAM } from "../support/program.js";
import { scratchFolder } from "../support/scratch.js";

const DOCS = readdirSync("docs").map((name) => `docs/${name}`);
const README = readFileSync("README.md", "utf8");

const anchorsOf = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each(["README.md", ...DOCS])("the links in %s lead somewhere", (page) => {
  const broken = [...readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, path, anchor]) => {
      const target = path === "" ? page : join(dirname(page), path);
      return !existsSync(target) || (anchor !== "" && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

it("the README lists every page", () => {
  expect(DOCS.filter((page) => !README.includes(`(${page})`))).toEqual([]);
});

it("the README's commands print what it shows", () => {
  const folder = scratchFolder();
  symlinkSync(PROGRAM, join(folder, "brainfire"));
  const env = cleanEnvironment({ PATH: folder + delimiter + process.env.PATH });
  const examples = [...README.matchAll(/^```console\n\$ (.*)\n([^`]*)^```/gm)];
  expect(examples).toHaveLength(2);
  for (const [, command, output] of examples)
    expect(execFileSync("sh", ["-c", command], { env, encoding: "utf8" })).toBe(output);
});
