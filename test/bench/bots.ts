import { STYLES } from "../../src/bots/style.js";
import { PROGRAM, timeNode } from "./harness.js";

const GAMES = 200;

/** Whole games on fresh seeds, start-up included. */
export async function measure() {
  return STYLES.map(({ name }) => {
    const { seconds } = timeNode([PROGRAM, "bots", "--bot", name, "--games", `${GAMES}`, "--seed", `${Math.random()}`]);
    return { name: `bots --bot ${name}, whole process`, value: GAMES / seconds, unit: "games/s" };
  });
}
