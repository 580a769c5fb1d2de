import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { PuzzleProgress } from "../../src/storage/progress.js";
import { startSession } from "../../src/storage/saves.js";
import { ARENA } from "../records/support.js";
import { freshHome } from "../shell/home.js";

const synced = vi.hoisted(() => ({ inBackground: [], whileWaiting: 0 }));

vi.mock("node:fs", async (original) => ({ ...(await original()), fsyncSync: () => synced.whileWaiting++ }));
vi.mock("node:fs/promises", () => ({
  open: async (path) => ({ sync: async () => synced.inBackground.push(path), close() {} }),
}));

test("saves and progress reach the disk within a second, and no action waits for it", async () => {
  vi.useFakeTimers();
  const home = freshHome();
  const session = startSession({ seed: "test", map: ARENA });
  for (const second of [1, 2]) {
    synced.inBackground = [];
    for (let count = 0; count < 10; count++) session.play(parseAction("wait"));
    new PuzzleProgress().record(`puzzle ${second}`, 1);
    expect(synced).toEqual({ inBackground: [], whileWaiting: 0 });
    await vi.advanceTimersByTimeAsync(1000);
    const expected = [session.recordingFile, join(home, "saves"), join(home, "progress.jsonl"), home];
    expect(synced.inBackground.toSorted()).toEqual(expected.toSorted());
  }
  vi.useRealTimers();
});
