import { jsonLines } from "../../support/json-lines.js";
import { recordedGames } from "../games.js";
import { timeCommand } from "../harness.js";

export async function measure() {
  const files = recordedGames();
  const { seconds, output } = await timeCommand(["replay", ...files, "--verify", "--json"]);
  const actions = jsonLines(output).reduce((sum, verdict) => sum + verdict.actions, 0);
  const what = `\`replay --verify\` of ${files.length} games`;
  return [{ what, value: actions / seconds, unit: "actions/s", against: "nethack", atLeast: 0.7 }];
}
