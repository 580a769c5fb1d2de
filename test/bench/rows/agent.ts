import { loadRecording } from "../../../src/index.js";
import { GAMES, recordedGames } from "../games.js";
import { timeCommand } from "../harness.js";

const NEWLINE = 10;
const TAKEN = Buffer.from('"refused":null');

/** Counts the answers, and those among them that are observations of an action that was taken. */
async function countAnswers(output) {
  const counts = { answers: 0, taken: 0 };
  let rest = Buffer.alloc(0);
  for await (const chunk of output) {
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(NEWLINE); end !== -1; end = rest.indexOf(NEWLINE)) {
      counts.answers++;
      if (rest.subarray(0, end).includes(TAKEN)) counts.taken++;
      rest = rest.subarray(end + 1);
    }
  }
  return counts;
}

export async function measure() {
  const files = recordedGames().slice(0, Math.ceil((GAMES * 2) / 3));
  const lines = files.flatMap((file) => {
    const { seed, actions } = loadRecording(file);
    return [`reset ${seed}`, ...actions];
  });
  const { seconds, output } = await timeCommand(["agent"], { input: lines.join("\n"), read: countAnswers });
  if (output.taken !== lines.length + 1) throw new Error(`of ${lines.length} lines, ${output.taken - 1} were taken`);
  const what = `\`agent\` over ${files.length} whole games in one process, with full observations`;
  return [{ what, value: output.answers / seconds, unit: "observations/s", against: "nethack", atLeast: 0.5 }];
}
