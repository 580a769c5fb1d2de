import { crc32 } from "node:zlib";
import * as v from "valibot";
import { HIGHEST_HEAT } from "../../engine/heat.js";
import { seed, whole, words } from "../stored/checks.js";
import { hexOf } from "../stored/digest.js";

// A recording is lines of fields between tabs, each line starting with its own checksum. See docs/formats.md.

export const RECORDING_VERSION = 1;
export const RECORDING_EXTENSION = ".rec";
export const PACKED_EXTENSION = ".rec.gz";

export const RECORDING_LIMITS = {
  bytes: 256 << 20,
  lines: 1_000_000,
  lineLength: 16 << 20,
  /** The scene and the state are stored in full at least this often, which bounds the work of a seek. */
  stepsPerFull: 128,
  /** Of a script that is recorded in memory, to be watched or exported. */
  scriptActions: 100_000,
  /** Of one action. The earliest of any more are not stored. */
  messages: 500,
  flashes: 2000,
} as const;

export const aboutSchema = v.object({
  seed,
  role: v.nullable(words),
  rules: words,
  heat: v.optional(whole(0, HIGHEST_HEAT), 0),
  /** The name of the map that the game began on, or null for the dungeon. */
  map: v.nullable(words),
  scored: v.boolean(),
  /** A bot's name, or null for a person. */
  player: v.nullable(words),
  /** The name that all copies of one run share. */
  run: v.optional(v.nullable(words), null),
  /** The release that began the recording. The first did not say. */
  release: v.optional(words, "0.1.0"),
});

/** The first line of a recording. */
export type About = v.InferOutput<typeof aboutSchema>;

/** Release 0.1.0 did not name its runs, so taking one of its games over unranks all that began alike. */
export function runOf({ run, seed, role, rules }: About): string {
  return run ?? `${seed} ${role} ${rules}`;
}

export type Standing = "playing" | "won" | "died";

/** One action and what came of it. Step 0 is the start, and has no action. The last four fields are unparsed JSON. */
export interface Step {
  /** Whether `scene` and `state` are whole. If not, they are patches on the step before. */
  readonly isFull: boolean;
  readonly number: number;
  readonly turn: number;
  readonly depth: number;
  readonly standing: Standing;
  readonly hash: string;
  readonly action: string;
  readonly messages: string;
  readonly flashes: string;
  readonly scene: string;
  readonly state: string;
}

function lineOf(...fields: (string | number)[]): string {
  const body = fields.join("\t");
  return `${hexOf(crc32(body))}\t${body}\n`;
}

/** `mapText` is the map that the game began on, in the format of map files. */
export function openingLines(about: About, mapText: string | null): string {
  const first = lineOf("brainfire", RECORDING_VERSION, JSON.stringify(about));
  return mapText === null ? first : first + lineOf("map", JSON.stringify(mapText));
}

export function stepLine(step: Step): string {
  const { isFull, number, turn, depth, standing, hash, action, messages, flashes, scene, state } = step;
  return lineOf(isFull ? "full" : "step", number, turn, depth, standing, hash, action, messages, flashes, scene, state);
}

/** Whether text that starts like this is a recording, even one whose first line is damaged. */
export function looksLikeRecording(start: string): boolean {
  return /(^\uFEFF?|\n)[0-9a-f]{8}\t(brainfire|full|step)\t/.test(start);
}
