// Makes the disk read-only outside the folder $WRITABLE, so that random keys cannot save a file anywhere else.
// Load it with `node --require`, or import it and set the variable afterwards.
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { constants } = require("node:os");
const { resolve, sep } = require("node:path");

const first = (path) => [path];
const both = (from, to) => [from, to];
const WRITTEN = {
  openSync: (path, flags = "r") => (flags === "r" ? [] : [path]),
  writeFileSync: first,
  appendFileSync: first,
  mkdirSync: first,
  unlinkSync: first,
  rmSync: first,
  renameSync: both,
  linkSync: both,
  copyFileSync: both,
};

for (const [name, pathsOf] of Object.entries(WRITTEN)) {
  const real = fs[name];
  fs[name] = (...args) => {
    const { WRITABLE } = process.env;
    const isOutside = (path) => typeof path === "string" && !(resolve(path) + sep).startsWith(WRITABLE + sep);
    if (WRITABLE === undefined || !pathsOf(...args).some(isOutside)) return real(...args);
    throw Object.assign(new Error("read-only file system"), { code: "EROFS", errno: -constants.errno.EROFS });
  };
}
syncBuiltinESMExports();
