import { statSync } from "node:fs";
import { recordedGames } from "../games.js";
import { commandTime } from "../harness.js";

export async function measure() {
  const files = recordedGames().sort((a, b) => statSync(a).size - statSync(b).size);
  const result = async (what, file) => ({
    what,
    value: await commandTime(["replay", file, "--review", "--json"]),
    unit: "ms",
    atMost: 1000,
  });
  return [
    await result("`replay --review` of the shortest game", files[0]),
    await result("The same, of the longest", files.at(-1)),
  ];
}
