import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, inject, onTestFinished, test, vi } from "vitest";
import { buildProgram } from "../../build/build.js";
import { Progress } from "../../src/cli/progress.js";
import { scratchFolder } from "../support/scratch.js";

test("a closed pipe ends a busy command quietly", async () => {
  const program = join(inject("built"), "sample-command.cjs");
  await buildProgram("test/cli/sample-command.ts", program);
  // The reader stalls while another Node starts, which fills the pipe.
  const script = `set -o pipefail; timeout 20 "${process.execPath}" "${program}" | (read -r first; "${process.execPath}" -e 0; head -n 1)`;
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script], { encoding: "utf8" });
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: "line 1\n", stderr: "" });
});

test("a closed pipe does not hide a failed check", () => {
  const cwd = scratchFolder({ "good.txt": "wait", "bad.txt": "expect dead" });
  const replay = `"${process.execPath}" "${join(inject("built"), "brainfire.cjs")}" replay good.txt bad.txt --verify`;
  expect(spawnSync("bash", ["-c", `set -o pipefail; ${replay} | true`], { cwd }).status).toBe(1);
});

test("progress shows only once a job has proved long", () => {
  onTestFinished(() => vi.restoreAllMocks());
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const progress = new Progress(400, "games");
  progress.update(1);
  clock.mockReturnValue(6000);
  progress.update(100);
  progress.update(101);
  expect(write.mock.calls).toEqual([[expect.stringContaining("25%: 100 of 400 games, 18 s left")]]);
});
