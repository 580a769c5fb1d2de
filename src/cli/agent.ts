import { Agent } from "../game/agent/agent.js";
import { newGame, type Setup } from "../game/new-game.js";
import { LONGEST_ACTION } from "../game/parse-action.js";
import { KIB } from "../storage/read-text.js";
import { print } from "./output.js";

/** About what a pipe holds. */
const BATCH = 60 * KIB;

/** Writing blocks while the reader is behind, so memory stays flat however many lines were sent ahead. */
function answerAll(agent: Agent, lines: readonly string[]): void {
  for (const line of lines) {
    agent.answer(line);
    if (agent.outbox.length >= BATCH) print(agent.outbox.take());
  }
  print(agent.outbox.take());
}

/** Plays over standard input and output until the input ends. It never waits for input while it holds an answer. */
export async function serveAgent(setup: Setup): Promise<void> {
  const agent = new Agent(newGame(setup));
  print(agent.outbox.take());
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = `${unfinished}${chunk}`.split("\n");
    // Of an endless line, only enough is kept to know that it is too long.
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_ACTION + 1);
    answerAll(agent, lines);
  }
  if (unfinished !== "") answerAll(agent, [unfinished]);
}
