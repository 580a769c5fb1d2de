import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildPackage } from "../../build/build.js";

/** Each run has its own build and its own scratch folder, so runs never disturb each other or a real saved game. */
export default async function setup(project) {
  mkdirSync("dist", { recursive: true });
  const built = resolve(mkdtempSync("dist/test-"));
  const scratch = mkdtempSync(join(tmpdir(), "brainfire-"));
  process.env.BRAINFIRE_HOME = join(scratch, "home");
  project.provide("built", built);
  project.provide("scratch", scratch);
  // esbuild prints what is wrong. The tests that run the build then fail, and the others still tell their story.
  const rebuild = () => buildPackage(built).catch(() => {});
  await rebuild();
  project.onTestsRerun(rebuild);
  return () => {
    for (const folder of [built, scratch]) rmSync(folder, { recursive: true, force: true });
  };
}
