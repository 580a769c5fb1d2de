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

/** As bytes, since a heap full of lines would slow the reader here, and the agent would wait for it. */
const inputOf = (seed: string, actions: readonly string[]) => ({
  seed,
  bytes: Buffer.from(actions.join("\n")),
  answers: actions.length + 1,
});

/** Observations a second from launch to exit, with every line sent ahead and every answer read. */
async function rateOf(inputs: readonly ReturnType<typeof inputOf>[]): Promise<number> {
  const start = performance.now();
  let total = 0;
  for (const { seed, bytes, answers } of inputs) {
    const [command, ...args] = nodeCommand([PROGRAM, "agent", "--seed", seed]);
    const agent = spawn(command, args, { env: ENVIRONMENT, stdio: ["pipe", "pipe", "inherit"] });
    let lines = 0;
    agent.stdout.on("data", (chunk: Buffer) => {
      for (let end = chunk.indexOf(10); end !== -1; end = chunk.indexOf(10, end + 1)) lines++;
    });
    agent.stdin.end(bytes);
    await once(agent, "close");
    if (lines !== answers) throw new Error(`${answers} answers were due, and ${lines} came`);
    total += lines;
  }
  return (1000 * total) / (performance.now() - start);
}

export async function measure() {
  const seeds = Array.from({ length: GAMES }, () => `${Math.random()}`);
  const walks = seeds.flatMap((seed) => {
    const actions = longWalk(seed);
    return actions === null ? [] : [inputOf(seed, actions)];
  });
  if (walks.length === 0) throw new Error("no hero lived through the long walk");
  const games = seeds.map((seed) => inputOf(seed, botActions(seed)));
  return [
    { name: "agent, 100,000 steps a process", value: await rateOf(walks), unit: "observations/s" },
    { name: "agent, one bot game a process", value: await rateOf(games), unit: "observations/s" },
  ];
}
