import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { cleanEnvironment, PROGRAM } from "../support/program.js";

it("the build leaves bytecode that V8 accepts", () => {
  const spy = `
    const vm = require("node:vm");
    vm.Script = class extends vm.Script {
      runInThisContext() { return () => console.log(this.cachedDataRejected); }
    };
    require(${JSON.stringify(PROGRAM)});`;
  expect(execFileSync(process.execPath, ["-e", spy], { env: cleanEnvironment(), encoding: "utf8" })).toBe("false\n");
});
