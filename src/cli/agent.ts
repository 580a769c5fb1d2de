import { Agent } from "../api/agent/agent.js";
import { LONGEST_ACTION } from "../formats/actions/parse-action.js";
import { newGame, type Setup } from "../play/start/new-game.js";
import { KIB } from "../storage/read-text.js";
import { print, printLine } from "./output.js";
import { tuneForWholeGames } from "./tuning.js";

/** About what a pipe holds. */
const BATCH = 60 * KIB;

/**
 * Answers each whole line, and returns what is left. Writing blocks while the reader is behind, so memory stays flat
 * however many lines were sent ahead.
 */
function answerLines(agent: Agent, text: string): string {
  let start = 0;
  let answers = "";
  for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", start)) {
    answers += `${agent.answer(text.slice(start, end))}\n`;
    if (answers.length >= BATCH) {
      print(answers);
      answers = "";
    }
    start = end + 1;
  }
  print(answers);
  return text.slice(start);
}

/** Plays over standard input and output until the input ends. It never waits for input while it holds an answer. */
export async function serveAgent(setup: Setup): Promise<void> {
  tuneForWholeGames();
  const agent = new Agent(newGame(setup));
  printLine(agent.opening());
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    // Of an endless line, only enough is kept to know that it is too long.
    unfinished = answerLines(agent, unfinished + chunk).slice(0, LONGEST_ACTION + 1);
  }
  if (unfinished !== "") answerLines(agent, `${unfinished}\n`);
}
