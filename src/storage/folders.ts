import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";

/** A path in the folder that holds saves, recordings, scores and settings. The folder may not exist yet. */
export function homePath(...parts: string[]): string {
  return resolve(process.env.BRAINFIRE_HOME || envPaths("brainfire", { suffix: "" }).data, ...parts);
}

/** A path in the installed package, such as `packagePath("maps", "puzzles")`. */
export function packagePath(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, ...parts);
}
