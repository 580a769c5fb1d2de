import { median, newSeed, repeated, timeCommand } from "../harness.js";

const PUZZLES = 20;

export async function measure() {
  const runs = await repeated(PUZZLES, () => timeCommand(["puzzles", "--seed", newSeed(), "--write", "-"]));
  const times = runs.map(({ seconds }) => 1000 * seconds);
  return [
    { what: "`puzzles --seed --write`, which makes and proves one: median", value: median(times), unit: "ms" },
    { what: `The same, slowest of ${PUZZLES}`, value: Math.max(...times), unit: "ms", atMost: 1000 },
  ];
}
