import { median, newSeed, repeated } from "../harness.js";
import { startGame } from "../terminal.js";

async function launchTime(args, firstFrame) {
  const game = startGame(args);
  const shownAt = await game.until(firstFrame);
  game.close();
  return shownAt - game.startedAt;
}

export async function measure() {
  const result = (what, times) => ({ what, value: median(times), unit: "ms", against: "node", atMost: 4.5 });
  return [
    result("Launch to the title menu", await repeated(15, () => launchTime([], "utorial"))),
    result("Launch to the map, with `--seed`", await repeated(15, () => launchTime(["--seed", newSeed()], "T:"))),
  ];
}
