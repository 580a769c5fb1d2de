// npm runs this before the build. It checks that the build's tools are here, and mends `npm install --global GIT-URL`.
//
// To build a git package, npm clones it and runs `npm install` in the clone, but passes `--global` on. That install
// fetches none of the build's tools, and leaves a link to the clone, soon deleted, where the package is to be unpacked.
// The dependencies that npm had put there are lost with it, so package.json has blessed packed into the package.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { env } = process;
const clone = realpathSync(".");
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";

if (isGlobal && /[\\/]_cacache[\\/]tmp[\\/]git-clone/.test(clone)) {
  if (!existsSync("node_modules/esbuild")) {
    const locally = ["--global=false", "--location=project", `--prefix=${clone}`];
    const command = [env.npm_execpath, "ci", ...locally, "--include=dev", "--ignore-scripts", "--no-audit"];
    execFileSync(process.execPath, command, { stdio: "inherit" });
  }
  const modules = process.platform === "win32" ? "node_modules" : "lib/node_modules";
  const target = join(env.npm_config_global_prefix, modules, env.npm_package_name);
  // The inner install still needs its link. npm runs this a second time, once that install is over.
  if (!env._PACOTE_NO_PREPARE_ && existsSync(target) && realpathSync(target) === clone) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

try {
  import.meta.resolve("esbuild");
} catch {
  console.error(
    "Brainfire is built as it installs, which needs its development dependencies: npm install --include=dev",
  );
  process.exit(1);
}
