import { spawn } from "node:child_process";
import { once } from "node:events";
import { DIRECTION_NAMES } from "../../src/core/direction.js";
import { RandomStream } from "../../src/core/random.js";
import { createGame } from "../../src/index.js";
import { botActions } from "../support/bot-actions.js";
import { ENVIRONMENT, nodeCommand, PROGRAM } from "./harness.js";

const WALK = 100_000;
const GAMES = 10;

/** A bot's game as far as its first stairs, and then a random walk there, of steps that are all taken and survived. */
function longWalk(seed: string): string[] | null {
  const played = botActions(seed);
  const actions = played.slice(0, played.indexOf("descend"));
  const game = createGame({ seed });
  for (const action of actions) game.act(action);
  const dice = RandomStream.of(seed, "walk");
  while (actions.length < WALK && !game.over) {
    const action = `move ${dice.pick(DIRECTION_NAMES)}`;
    if (game.act(action).refused === null) actions.push(action);
  }
  return game.over ? null : actions;
}

/** Seconds from launch to exit, with every line sent ahead and every answer read. */
async function timeAgent(seed: string, actions: readonly string[]): Promise<number> {
  const start = performance.now();
  const [command, ...args] = nodeCommand([PROGRAM, "agent", "--seed", seed]);
  const agent = spawn(command, args, {
    env: ENVIRONMENT,
    stdio: ["pipe", "pipe", "inherit"],
  });
  let answers = 0;
  agent.stdout.on("data", (chunk: Buffer) => {
    for (let end = chunk.indexOf(10); end !== -1; end = chunk.indexOf(10, end + 1)) answers++;
  });
  agent.stdin.end(actions.join("\n"));
  await once(agent, "close");
  if (answers !== actions.length + 1) throw new Error(`${actions.length} actions got ${answers} answers`);
  return (performance.now() - start) / 1000;
}

async function rateOf(games: readonly (readonly [seed: string, actions: readonly string[]])[]): Promise<number> {
  let seconds = 0;
  for (const [seed, actions] of games) seconds += await timeAgent(seed, actions);
  return games.reduce((total, [, actions]) => total + actions.length + 1, 0) / seconds;
}

export async function measure() {
  const seeds = Array.from({ length: GAMES }, () => `${Math.random()}`);
  const walks = seeds.flatMap((seed) => {
    const actions = longWalk(seed);
    return actions === null ? [] : [[seed, actions] as const];
  });
  if (walks.length === 0) throw new Error("no hero lived through the long walk");
  const games = seeds.map((seed) => [seed, botActions(seed)] as const);
  return [
    { name: "agent, 100,000 steps a process", value: await rateOf(walks), unit: "observations/s" },
    { name: "agent, one bot game a process", value: await rateOf(games), unit: "observations/s" },
  ];
}
