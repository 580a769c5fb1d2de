import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { RandomStream } from "../../src/core/random.js";
import { ENVIRONMENT, median, nodeCommand, repeated, temporaryFolder } from "./harness.js";
import { Watched } from "./terminal.js";

const NETHACK = "/usr/lib/games/nethack";
const OPTIONS =
  "name:bench,role:valkyrie,race:human,gender:female,align:lawful,time,color,!legacy,!news,!autopickup,!bones,!mail,!sparkle,!timed_delay,pettype:none,runmode:teleport";
const ESCAPE = "\x1b";

async function turnOf(game) {
  await game.send(ESCAPE.repeat(10), 50);
  const { output } = await game.send("\x18", 50);
  await game.send(ESCAPE.repeat(2), 50);
  return Number(/entered the dungeon (\d+) turns? ago/.exec(output)?.[1] ?? 1);
}

/** Walks at random in explore mode, in a playground of its own. Escape after each key clears any prompt. */
async function walkingTurnsPerCpuSecond(dice) {
  const folder = temporaryFolder({ perm: "", record: "", logfile: "", xlogfile: "" });
  mkdirSync(join(folder, "save"));
  for (const file of ["nhdat", "symbols"]) symlinkSync(join(NETHACK, file), join(folder, file));
  const game = new Watched(join(NETHACK, "nethack-console"), ["-d", folder, "-X"], {
    ...ENVIRONMENT,
    HOME: folder,
    NETHACKOPTIONS: OPTIONS,
  });
  try {
    await game.until("Dlvl:");
    const firstTurn = await turnOf(game);
    const cpuBefore = game.cpuSeconds();
    game.pty.write(
      `${Array.from({ length: 2000 }, () => dice.pick([..."hjkl"]) + ESCAPE).join("")}${ESCAPE.repeat(10)}v`,
    );
    await game.until("NetHack Version");
    const cpu = game.cpuSeconds() - cpuBefore;
    return ((await turnOf(game)) - firstTurn) / cpu;
  } finally {
    game.close();
  }
}

async function bareLaunch() {
  const [command, ...args] = nodeCommand(["-e", "0"]);
  const node = new Watched(command, args, ENVIRONMENT);
  await new Promise((resolve) => node.pty.onExit(resolve));
  return performance.now() - node.startedAt;
}

/** The yardsticks. NetHack is Debian's `nethack-console`, and is left out where that is not installed. */
export async function measure() {
  const dice = RandomStream.of("nethack", "keys");
  const node = median(await repeated(21, bareLaunch));
  if (!existsSync(join(NETHACK, "nethack-console"))) return { node };
  return { node, nethack: median(await repeated(9, () => walkingTurnsPerCpuSecond(dice))) };
}
