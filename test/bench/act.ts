import { dirname, join } from "node:path";
import { botActions } from "../support/bot-actions.js";
import { PROGRAM, temporaryFolder, timeNode } from "./harness.js";

const GAMES = 60;

/** The built library in a process of its own, over the actions of new bot games. */
export async function measure() {
  const games = Array.from({ length: GAMES }, () => `${Math.random()}`).map((seed) => [seed, botActions(seed)]);
  const file = join(temporaryFolder({ "games.json": JSON.stringify(games) }), "games.json");
  const { stdout } = timeNode(["test/bench/act-rounds.js", join(dirname(PROGRAM), "index.js"), file]);
  const { cold, warm, observed } = JSON.parse(stdout);
  return [
    { name: `library act, a process's first ${GAMES} bot games`, value: cold, unit: "actions/s" },
    { name: "library act, from its fourth round of them", value: warm, unit: "actions/s" },
    { name: "library act, and observe after each", value: observed, unit: "actions/s" },
  ];
}
