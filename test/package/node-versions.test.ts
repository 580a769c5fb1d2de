import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildPackage } from "../../build/build.js";
import { scratchFolder } from "../support/scratch.js";

const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));

/** The major and minor numbers of a range's lowest version, such as "^20.17.0". */
function floorOf(range) {
  const [major, minor = 0] = range.match(/\d+/g) ?? [0];
  return { major: Number(major), minor: Number(minor) };
}

function admits(ranges, { major, minor }) {
  return ranges.split("||").some((range) => {
    const floor = floorOf(range);
    return major === floor.major ? minor >= floor.minor : major > floor.major && /[>*]/.test(range);
  });
}

test("every locked package runs on the oldest versions of Node that Brainfire allows", () => {
  const oldest = packages[""].engines.node.split("||").map(floorOf);
  const tooNew = Object.entries(packages).filter(
    ([, { engines }]) => engines?.node && !oldest.every((version) => admits(engines.node, version)),
  );
  expect(tooNew.map(([name]) => name)).toEqual([]);
  expect(admits("^20.19.0 || >=22.12.0", oldest[0])).toBe(false);
});

test("the build is plain source, which any Node can run, and all of it is packed", async () => {
  const folder = scratchFolder();
  await buildPackage(folder);
  const { files } = JSON.parse(readFileSync("package.json", "utf8"));
  const built = readdirSync(folder);
  expect(built.map((name) => `dist/${name}`).sort()).toEqual(files.filter((path) => path.endsWith("js")).sort());
  for (const name of built) expect(readFileSync(join(folder, name), "utf8")).not.toMatch(/cachedData|node:vm/);
});
