import { readFileSync } from "node:fs";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "../support/scratch.js";

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** Gives this test a home folder of its own. */
export function freshHome(files = {}) {
  const home = scratchFolder(files);
  vi.stubEnv("BRAINFIRE_HOME", home);
  onTestFinished(() => vi.unstubAllEnvs());
  return home;
}

/** One step east is fatal. */
export const LAVA_MAP = "grid = '''\n-----\n|.@L|\n-----\n'''\n";
