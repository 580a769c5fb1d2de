import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { RandomStream } from "../../src/core/random.js";
import { ENVIRONMENT, median, nodeCommand, PROGRAM, quantile, temporaryFolder } from "./harness.js";
import { Watched } from "./terminal.js";

const ROOM = [
  "-".repeat(16),
  ...Array(3).fill(`|${".".repeat(14)}|`),
  "|......@.......|",
  ...Array(2).fill(`|${".".repeat(14)}|`),
  "-".repeat(16),
];
const dice = RandomStream.of(`${Math.random()}`, "keys");

async function launch(args, firstFrame, everyCore = false) {
  const [command, ...rest] = nodeCommand([PROGRAM, ...args], everyCore);
  const game = new Watched(command, rest, { ...ENVIRONMENT, BRAINFIRE_HOME: temporaryFolder() });
  const milliseconds = (await game.until(firstFrame)) - game.startedAt;
  return { game, milliseconds };
}

async function launchTime(args, firstFrame) {
  const times = [];
  while (times.length < 15) {
    const { game, milliseconds } = await launch(args(), firstFrame);
    game.close();
    times.push(milliseconds);
  }
  return median(times);
}

async function walk(args, keys, everyCore = false) {
  const { game } = await launch(args, "T:", everyCore);
  await sleep(200);
  const steps = [];
  while (steps.length < keys && !game.output.includes("You die"))
    steps.push(await game.send(dice.pick([..."hjklyubn"]), 12));
  game.close();
  return steps.filter(({ output }) => output.includes("@"));
}

const newSeed = () => ["--seed", `${Math.random()}`];

async function keyTimes(everyCore) {
  const times = [];
  for (let game = 0; game < 5; game++)
    times.push(...(await walk(newSeed(), 300, everyCore)).map(({ milliseconds }) => milliseconds));
  const name = `key to frame, a game's first 300${everyCore ? ", every core" : ""}`;
  return [
    { name: `${name}, median`, value: median(times), unit: "ms" },
    { name: `${name}, 99th percentile`, value: quantile(times, 0.99), unit: "ms" },
  ];
}

async function longSitting(room) {
  const { game } = await launch(["--map", room], "T:");
  const megabytes = [];
  for (let actions = 0; actions < 100_000; actions += 100) {
    await game.send("hl".repeat(50), 3);
    if (actions % 20_000 === 19_900) {
      for (let cpu = 0; cpu !== game.cpuSeconds(); await sleep(200)) cpu = game.cpuSeconds();
      megabytes.push(game.megabytes());
    }
  }
  await sleep(1000);
  const cpuBefore = game.cpuSeconds();
  await sleep(3000);
  const idle = (game.cpuSeconds() - cpuBefore) / 3;
  game.close();
  return [
    { name: "memory after 20,000 actions", value: megabytes[0], unit: "MB" },
    { name: "memory after 100,000 actions", value: megabytes.at(-1), unit: "MB" },
    { name: "CPU when idle", value: 100 * idle, unit: "%" },
  ];
}

/** The real program through a terminal, saving as it goes. */
export async function measure() {
  const room = join(temporaryFolder({ "room.txt": ROOM.join("\n") }), "room.txt");
  const bytes = (await walk(["--map", room], 200)).map(({ output }) => Buffer.byteLength(output));
  return [
    { name: "launch to the title menu", value: await launchTime(() => [], "utorial"), unit: "ms" },
    { name: "launch to the map", value: await launchTime(newSeed, "T:"), unit: "ms" },
    ...(await keyTimes(false)),
    ...(await keyTimes(true)),
    { name: "output for a step in a lit room, median", value: median(bytes), unit: "bytes" },
    ...(process.platform === "linux" ? await longSitting(room) : []),
  ];
}
