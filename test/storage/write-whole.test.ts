import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeWhole } from "../../src/storage/write-whole.js";
import { scratchFolder } from "../support/scratch.js";

test("a write that fails part-way leaves the old file, and nothing else", () => {
  const folder = scratchFolder({ old: "kept" });
  function* failing() {
    yield "half";
    throw new Error("stopped");
  }
  expect(() => writeWhole(join(folder, "old"), failing(), { replace: true })).toThrow("stopped");
  expect([fs.readdirSync(folder), fs.readFileSync(join(folder, "old"), "utf8")]).toEqual([["old"], "kept"]);
});

test("a file is replaced only on request, through its link and with its permissions", () => {
  const folder = scratchFolder({ old: "kept" });
  const [old, link] = [join(folder, "old"), join(folder, "link")];
  fs.chmodSync(old, 0o600);
  fs.symlinkSync(old, link);
  expect(() => writeWhole(link, "new")).toThrow("link: file already exists");
  writeWhole(link, "new", { replace: true });
  expect([fs.readFileSync(old, "utf8"), fs.statSync(old).mode & 0o777]).toEqual(["new", 0o600]);
  expect(() => writeWhole(join(folder, "none", "file"), "")).toThrow("none: no such folder");
});
