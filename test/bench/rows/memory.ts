import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { temporaryFolder } from "../harness.js";
import { startGame } from "../terminal.js";

const ROOM = ["--------", "|......|", "|...@..|", "|......|", "--------"].join("\n");
const STEPS = "hl".repeat(50);

/** No fight lasts this long, so the hero paces a room. The game is saved and drawn as any other is. */
export async function measure() {
  const game = startGame(["--map", join(temporaryFolder({ "room.txt": ROOM }), "room.txt")]);
  await game.until("T:");
  const results = [];
  let actions = 0;
  for (const goal of [10_000, 50_000]) {
    for (; actions < goal; actions += STEPS.length) await game.send(STEPS, 3);
    for (let cpu = 0; cpu !== game.cpuSeconds(); await sleep(200)) cpu = game.cpuSeconds();
    const what = `Memory after ${goal.toLocaleString("en")} actions in one sitting`;
    results.push({ what, value: game.megabytes(), unit: "MB", atMost: 100 });
  }
  game.close();
  return results;
}
