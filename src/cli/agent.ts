import { Agent, LONGEST_LINE } from "../api/agent/agent.js";
import { JsonLines } from "../api/agent/json-lines.js";
import { RecordingFiles } from "../api/agent/recording-files.js";
import { Playthrough } from "../api/playthrough.js";
import { newGame } from "../play/start/new-game.js";
import { checkSeed, freshSeed } from "../play/start/seed.js";
import { KIB } from "../storage/read-text.js";
import { print } from "./output.js";
import { type SetupOptions, setupFromOptions } from "./setup.js";
import { tuneForWholeGames } from "./tuning.js";

export interface AgentOptions extends SetupOptions {
  readonly record?: string;
}

/** About what a pipe holds. */
const BATCH = 60 * KIB;

/** The map is read once. With no seed in the options, each game that names none gets a fresh one. */
function starterFor(options: AgentOptions, files: RecordingFiles | undefined): (seed?: string) => Playthrough {
  const usual = setupFromOptions(options);
  const isPuzzle = usual.map?.puzzle !== undefined;
  const nextSeed = () => (options.seed !== undefined || options.daily ? usual.seed : freshSeed(`${Math.random()}`));
  return (seed = nextSeed()) => {
    const setup = { ...usual, seed: checkSeed(seed) };
    const recorder = files?.start(setup);
    return new Playthrough(recorder?.game ?? newGame(setup), { isPuzzle, perform: recorder?.play.bind(recorder) });
  };
}

/** Plays over standard input and output until the input ends. It never waits for input while it holds an answer. */
export async function serveAgent(options: AgentOptions): Promise<void> {
  tuneForWholeGames();
  const files = options.record === undefined ? undefined : new RecordingFiles(options.record);
  const agent = new Agent(starterFor(options, files));
  const answers = new JsonLines();
  // An action is in its file before it is answered, so a program may end the agent in any way.
  const send = (): void => {
    files?.catchUp();
    print(answers.take());
  };
  // Sending blocks while the reader is behind, so memory stays flat however many lines were sent ahead.
  const answer = (line: string): void => {
    answers.add(agent.answer(line));
    if (answers.length >= BATCH) send();
  };
  answers.add(agent.opening());
  send();
  let unfinished = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = (unfinished + chunk).split("\n");
    // Of an endless line, only enough is kept to know that it is too long.
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE + 1);
    lines.forEach(answer);
    send();
  }
  if (unfinished !== "") answer(unfinished);
  send();
}
