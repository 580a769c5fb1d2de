import { newSeed, temporaryFolder, timeCommand } from "../harness.js";
import { roomMap } from "../maps.js";

const MAPS = 60;
const TRIALS = 100_000;

export async function measure() {
  const names = Array.from({ length: MAPS }, (_, index) => `${index}.toml`);
  const cwd = temporaryFolder(
    Object.fromEntries(names.map((name) => [name, roomMap(newSeed(), { width: 8, height: 6, monsters: 8 })])),
  );
  const { seconds } = await timeCommand(["simulate", "--json", "--trials", `${TRIALS}`, ...names], { cwd });
  const what = `\`simulate\` on ${MAPS} small rooms with 8 monsters, 100,000 trials each`;
  return [{ what, value: (MAPS * TRIALS) / seconds, unit: "trials/s", against: "nethack", atLeast: 28 }];
}
