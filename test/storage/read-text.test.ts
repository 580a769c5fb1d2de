import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/storage/folders.js";
import { KIB, readTextFile } from "../../src/storage/read-text.js";
import { scratchFolder } from "../support/scratch.js";

const folder = scratchFolder({
  marked: "\ufeffgrid é",
  full: "x".repeat(KIB),
  large: "x".repeat(KIB + 1),
  utf16: Buffer.from("\ufeffgrid", "utf16le"),
});
const read = (name) => readTextFile(join(folder, name), KIB);

test("reads up to the limit, without the BOM", () => {
  expect(read("marked")).toBe("grid é");
  expect(read("full")).toHaveLength(KIB);
});

test.each([
  ["missing", "no such file"],
  [".", "this is a folder"],
  ["large", "too large; the limit is 1 KiB"],
  ["utf16", "this is not UTF-8"],
  ["full/inside", "not a directory"],
])("%s is refused with its name and the cause", (name, cause) => {
  const message = expect.stringContaining(`${join(folder, name)}: ${cause}`);
  expect(() => read(name)).toThrow(expect.objectContaining({ name: "InputError", message }));
});

test("finds the package's own files", () => {
  expect(existsSync(packagePath("package-lock.json"))).toBe(true);
});
