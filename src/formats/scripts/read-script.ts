import { roles } from "../../content/roles.js";
import { rulesets } from "../../content/rulesets.js";
import { fail, InputError, withOrigin } from "../../core/input-error.js";
import { NameIndex, unknownName } from "../../core/names.js";
import { readHeat } from "../../play/start/heat.js";
import { checkSeed } from "../../play/start/seed.js";
import { parseAction, VERBS } from "../actions/parse-action.js";
import { QUOTED, unquoted } from "../actions/quoting.js";
import { splitRepeat } from "../actions/repeat.js";
import { readExpectation } from "./expectation.js";
import { type ActionLine, type ExpectLine, SCRIPT_LIMITS, type Script, type ScriptSettings } from "./script.js";

const keys = NameIndex.ofWords("setting", ["seed", "role", "rules", "heat", "map", "version"] as const);
const firstWords = new Set([...VERBS, "expect"]);

/** A quote opens, and a comment starts, only at the start of a word. */
const QUOTE_OR_COMMENT = new RegExp(`(?<![^\\s:=])(?:${QUOTED.source})|(?<!\\S)(#.*)`, "gsu");

function withoutComment(text: string): string {
  return text.includes("#") ? text.replace(QUOTE_OR_COMMENT, (found, comment) => (comment ? "" : found)) : text;
}

function readSetting(settings: ScriptSettings, name: string, written: string, line: number): void {
  const key = keys.get(name);
  if (key in settings) fail(`"${key}" is set twice`);
  if (written === "") fail(`"${key}" needs a value; put it in quotes if it starts with #`);
  const value = unquoted(written);
  if (key === "seed") settings.seed = checkSeed(value);
  else if (key === "role") settings.role = roles.get(value);
  else if (key === "rules") settings.rules = rulesets.get(value);
  else if (key === "heat") settings.heat = readHeat(value);
  else if (key === "version") settings.version = value;
  else settings.map = { path: value, line };
}

function readStep(text: string, line: number): ActionLine | ExpectLine {
  const first = /^[a-z]*/i.exec(text)?.[0].toLowerCase() ?? "";
  if (keys.find(first)) fail(`a setting needs a colon, as in "${first}: ..."`);
  if (first !== "" && !firstWords.has(first)) fail(unknownName("action", first, [...firstWords]));
  if (first !== "expect") {
    const once = splitRepeat(text);
    return { line, ...once, action: parseAction(once.text) };
  }
  const claim = text.replace(/^expect\s*:?\s*/i, "");
  if (claim === "") fail('"expect" needs a subject, as in "expect hp < 20"');
  return { line, text: claim, check: readExpectation(claim) };
}

/** Reads a whole script before any of it runs, or throws an `InputError` with the file, line and cause. */
export function readScript(source: string, file?: string): Script {
  if (source.length > SCRIPT_LIMITS.bytes)
    throw new InputError(`a script is at most ${SCRIPT_LIMITS.bytes >> 20} MiB`, { file });
  const settings: ScriptSettings = {};
  const lines: (ActionLine | ExpectLine)[] = [];
  let actions = 0;

  function readLine(typed: string, line: number): void {
    if (typed.length > SCRIPT_LIMITS.lineLength) fail(`a line is at most ${SCRIPT_LIMITS.lineLength} characters long`);
    if (typed.includes("\0")) fail("this is not UTF-8 text; save it as UTF-8");
    const text = withoutComment(typed).trim();
    if (text === "") return;
    const [, name, value = ""] = /^(?!expect)([a-z]+)\s*[:=]\s*(.*)$/is.exec(text) ?? [];
    if (name !== undefined) {
      readSetting(settings, name, value, line);
      if (lines.length > 0) fail(`settings come first: move this one above line ${lines[0]?.line}`);
      return;
    }
    const step = readStep(text, line);
    lines.push(step);
    actions += "action" in step ? step.repeats : 0;
    if (actions > SCRIPT_LIMITS.actions)
      fail(`a script has at most ${SCRIPT_LIMITS.actions} actions, repeats included`);
  }

  source.split(/\r\n?|\n/).forEach((typed, index) => {
    withOrigin({ file, line: index + 1 }, () => readLine(typed, index + 1));
  });
  // An empty file, as a failed export leaves, must not pass for a script that holds.
  if (lines.length === 0 && Object.keys(settings).length === 0)
    throw new InputError("there is no setting, action or expectation here", { file, line: 1 });
  return { file, settings, lines };
}
