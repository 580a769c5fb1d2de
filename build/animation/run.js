// Usage: npm run animation [-- SEED]. Plays fight.toml on the game's own screen, and writes the README's animation.

import { build } from "esbuild";
import { bundleOptions } from "../build.js";

await build({ ...bundleOptions("build/animation/make.js", "dist/animation.js"), format: "esm" });
const { makeAnimation } = await import("../../dist/animation.js");
console.log(makeAnimation(process.argv[2]));
