import { crc32 } from "node:zlib";
import { hexOf } from "../stored/digest.js";
import { RECORDING_LIMITS, type Standing, type Step } from "./format.js";

const TAB = 9;
const CHECKSUM_LENGTH = 8;
/** The checksum, and a step's fields as far as its action. */
const SHORT_FIELDS = 8;
const LONGEST_ACTION_FIELD = 1000;

/** A line of a recording whose checksum is right. */
export interface Line {
  /** The checksum, and up to seven fields after it. */
  readonly fields: readonly string[];
  /** The line after its checksum, and where in that any further fields begin. */
  readonly body: Buffer;
  readonly rest: number;
}

/** Null if the line from `start` to `end` fails its checksum. */
export function readLine(bytes: Buffer, start = 0, end = bytes.length): Line | null {
  if (end - start > RECORDING_LIMITS.lineLength) return null;
  const bodyStart = start + CHECKSUM_LENGTH + 1;
  let at = start;
  for (let tabs = 0; at < end; at++) if (bytes[at] === TAB && ++tabs === SHORT_FIELDS) break;
  const fields = bytes.toString("utf8", start, at).split("\t");
  const body = bytes.subarray(bodyStart, end);
  return fields.length > 1 && fields[0] === hexOf(crc32(body)) ? { fields, body, rest: at + 1 - bodyStart } : null;
}

/** Most of a recording is JSON that verifying never reads, so those fields stay bytes until they are asked for. */
class ReadStep implements Step {
  constructor(
    readonly isFull: boolean,
    readonly number: number,
    readonly turn: number,
    readonly depth: number,
    readonly standing: Standing,
    readonly hash: string,
    readonly action: string,
    private readonly body: Buffer,
    private readonly rest: number,
  ) {}

  get messages(): string {
    return this.longField(0);
  }

  get flashes(): string {
    return this.longField(1);
  }

  get scene(): string {
    return this.longField(2);
  }

  get state(): string {
    return this.longField(3);
  }

  private longField(index: number): string {
    const { body } = this;
    const endOf = (start: number): number => (body.indexOf(TAB, start) + 1 || body.length + 1) - 1;
    let start = this.rest;
    for (let skipped = 0; skipped < index; skipped++) start = endOf(start) + 1;
    return body.toString("utf8", start, endOf(start));
  }
}

function countOf(field: string | undefined): number {
  const count = Number(field);
  return count >= 0 && count === (count | 0) ? count : -1;
}

/** Null if the line is not a step. Empty fields at the end may be missing. */
export function stepOf({ fields, body, rest }: Line): Step | null {
  const [, kind, , , , standing, hash = "", action = ""] = fields;
  const number = countOf(fields[2]);
  const turn = countOf(fields[3]);
  const depth = countOf(fields[4]);
  if ((kind !== "full" && kind !== "step") || number < 0 || turn < 0 || depth < 0) return null;
  if (standing !== "playing" && standing !== "won" && standing !== "died") return null;
  if (action.length > LONGEST_ACTION_FIELD) return null;
  return new ReadStep(kind === "full", number, turn, depth, standing, hash, action, body, rest);
}
