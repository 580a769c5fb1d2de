import { InputError } from "../../core/input-error.js";
import { checked, parseJson } from "../stored/checks.js";
import { type About, aboutSchema, RECORDING_LIMITS, RECORDING_VERSION, type Step } from "./format.js";
import { type Line, readLine, stepOf } from "./line.js";

/** The first thing found wrong with a recording. */
export interface RecordingDamage {
  readonly line: number;
  readonly reason: string;
}

/** What is whole in a recording's text. */
export interface Recording {
  /** Null if the first line is damaged. */
  readonly about: About | null;
  /** The map that the game began on, in the format of map files. */
  readonly mapText: string | null;
  /** Each is full, or follows the one before it with nothing lost between. */
  readonly steps: readonly Step[];
  readonly damage: RecordingDamage | null;
  /** How many lines could not be used. */
  readonly strayLines: number;
}

class Reader {
  about: About | null = null;
  mapText: string | null = null;
  readonly steps: Step[] = [];
  damage: RecordingDamage | null = null;
  line = 1;
  private sinceFull = 0;

  take(line: Line | null, isEnded: boolean): void {
    if (line === null) this.spoil(isEnded ? "its checksum is wrong" : "the file is cut short");
    else if (line.fields[1] === "brainfire" && this.about === null) this.takeAbout(line.fields);
    else if (line.fields[1] === "map" && this.mapText === null) this.mapText = parseText(line.fields[2]);
    else this.takeStep(stepOf(line));
  }

  spoil(reason: string): void {
    this.damage ??= { line: this.line, reason };
  }

  private takeAbout([, , version, about = ""]: readonly string[]): void {
    if (Number(version) > RECORDING_VERSION) throw new InputError("this was recorded by a newer release of Brainfire");
    this.about = checked("the description of the game", aboutSchema, parseJson(about));
  }

  private takeStep(step: Step | null): void {
    const expected = (this.steps.at(-1)?.number ?? -1) + 1;
    if (this.about === null) this.spoil("the first line is missing");
    if (step === null) this.spoil("it is no part of a recording");
    else if (step.number < expected) this.spoil(`action ${step.number} is out of order`);
    else {
      if (step.number > expected) this.spoil(expected === 0 ? "the start is missing" : `action ${expected} is missing`);
      const follows = step.number === expected && expected > 0 && this.sinceFull < RECORDING_LIMITS.stepsPerFull;
      if (!step.isFull && !follows) this.spoil("it has no full step to build on");
      else {
        this.sinceFull = step.isFull ? 1 : this.sinceFull + 1;
        this.steps.push(step);
      }
    }
  }
}

function parseText(field = ""): string {
  const text = parseJson(field);
  if (typeof text !== "string") throw new InputError("the map is not text");
  return text;
}

const BYTE_ORDER_MARK = Buffer.from("\uFEFF");
const NEWLINE = 10;
const RETURN = 13;
const WHITE_SPACE = new Set(Buffer.from("\n\r\t\v\f "));

/** Calls `visit` with each line that is not blank, less its trailing white space, its number, and whether it is ended. */
function forEachLine(bytes: Buffer, visit: (line: Line | null, number: number, isEnded: boolean) => void): void {
  const mark = BYTE_ORDER_MARK.length;
  let start = BYTE_ORDER_MARK.equals(bytes.subarray(0, mark)) ? mark : 0;
  const lineEnd = bytes.includes(NEWLINE) ? NEWLINE : RETURN;
  for (let number = 1; start < bytes.length; number++) {
    if (number > RECORDING_LIMITS.lines)
      throw new InputError(`a recording is at most ${RECORDING_LIMITS.lines} lines long`);
    const next = bytes.indexOf(lineEnd, start) + 1 || bytes.length;
    let end = next;
    while (end > start && WHITE_SPACE.has(bytes[end - 1] ?? 0)) end--;
    if (end > start) visit(readLine(bytes, start, end), number, bytes[next - 1] === lineEnd);
    start = next;
  }
}

/** Checks every line's checksum, but parses no scene and no state. Damage is skipped, up to the next full step. */
export function readRecording(source: Buffer | string): Recording {
  const reader = new Reader();
  let lines = 0;
  forEachLine(typeof source === "string" ? Buffer.from(source) : source, (line, number, isEnded) => {
    reader.line = number;
    reader.take(line, isEnded);
    lines++;
  });
  if (reader.steps.length === 0) reader.spoil(lines === 0 ? "the file is empty" : "no step is whole");
  const { about, mapText, steps, damage } = reader;
  const used = steps.length + Number(about !== null) + Number(mapText !== null);
  return { about, mapText, steps, damage, strayLines: lines - used };
}

export function describeDamage({ line, reason }: RecordingDamage): string {
  return `line ${line} is damaged: ${reason}`;
}
