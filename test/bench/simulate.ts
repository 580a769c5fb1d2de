import { PROGRAM, temporaryFolder, timeNode } from "./harness.js";
import { roomMap } from "./maps.js";

/** New maps on every run, so that nothing can be tuned to them. */
function folderOf(count, shape) {
  const names = Array.from({ length: count }, (_, index) => `${index}.toml`);
  return {
    names,
    cwd: temporaryFolder(Object.fromEntries(names.map((name) => [name, roomMap(`${Math.random()}`, shape)]))),
  };
}

function rate({ names, cwd }, trials, everyCore = false) {
  const { seconds } = timeNode([PROGRAM, "simulate", "--json", "--trials", `${trials}`, ...names], { cwd, everyCore });
  return (names.length * trials) / seconds;
}

function oddsTime({ names, cwd }) {
  return 1000 * timeNode([PROGRAM, "odds", "--json", ...names], { cwd }).seconds;
}

export async function measure() {
  const empty = folderOf(60, { width: 10, height: 6, monsters: 0 });
  const crowded = folderOf(60, { width: 8, height: 6, monsters: 8 });
  const one = { ...crowded, names: crowded.names.slice(0, 1) };
  const large = folderOf(3, { width: 80, height: 80, monsters: 200 });
  const huge = folderOf(3, { width: 254, height: 254, monsters: 2000 });
  return [
    { name: "simulate, 60 rooms x 100,000", value: rate(empty, 100_000), unit: "trials/s" },
    { name: "simulate, 60 crowds x 100,000", value: rate(crowded, 100_000), unit: "trials/s" },
    { name: "simulate, 60 crowds x 10,000", value: rate(crowded, 10_000), unit: "trials/s" },
    { name: "simulate, 60 crowds x 300,000, every core", value: rate(crowded, 300_000, true), unit: "trials/s" },
    { name: "simulate, 3 maps of 82x82, 200 monsters, x 1,000,000", value: rate(large, 1_000_000), unit: "trials/s" },
    {
      name: "simulate, 3 maps of 256x256, 2,000 monsters, x 1,000,000",
      value: rate(huge, 1_000_000),
      unit: "trials/s",
    },
    { name: "odds command, one crowd", value: oddsTime(one), unit: "ms" },
    { name: "odds command, 3 maps of 82x82", value: oddsTime(large), unit: "ms" },
    { name: "odds command, 3 maps of 256x256", value: oddsTime(huge), unit: "ms" },
  ];
}
