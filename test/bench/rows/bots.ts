import { GAMES } from "../games.js";
import { newSeed, timeCommand } from "../harness.js";

export async function measure() {
  const { seconds } = await timeCommand(["bots", "--bot", "tactician", "--games", `${GAMES}`, "--seed", newSeed()]);
  return [{ what: `${GAMES} games of the tactician`, value: GAMES / seconds, unit: "games/s", atLeast: 20 }];
}
