import { commandTime, newSeed, temporaryFolder, timeCommand } from "../harness.js";
import { roomMap } from "../maps.js";

export async function measure() {
  const cwd = temporaryFolder({ "room.toml": roomMap(newSeed(), { width: 6, height: 4, monsters: 2 }) });
  const small = ["odds", "room.toml", "--csv", "--vary", "hero.hp=1..100"];
  const { seconds } = await timeCommand([...small, "--vary", "hero.ac=-50..49"], { cwd });
  return [
    {
      what: "`odds --vary` over 100 cases of a room with two monsters",
      value: await commandTime(small, { cwd }),
      unit: "ms",
    },
    { what: "The same over 10,000", value: 1000 * seconds, unit: "ms", atMost: 2000 },
  ];
}
