import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { type GenericSchema, safeParse } from "valibot";
import { diskTrouble } from "./file-errors.js";
import { syncSoon } from "./sync.js";

// A ledger is a file of JSON lines that only ever grows. Each entry is one append, so two programs need no lock, and
// damage to a line costs only that line.

export interface Ledger<Entry> {
  readonly entries: readonly Entry[];
  /** Why some or all of the file could not be read. */
  readonly problem: string | null;
}

export function appendText(path: string, text: string): string | null {
  return diskTrouble(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, text);
    syncSoon(path);
  });
}

/** The first line break keeps the entry apart from a line that a full disk cut short. */
export function addToLedger(path: string, entry: object): string | null {
  return appendText(path, `\n${JSON.stringify(entry)}\n`);
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function readLedger<Entry>(path: string, schema: GenericSchema<unknown, Entry>): Ledger<Entry> {
  const entries: Entry[] = [];
  const damaged: number[] = [];
  if (!existsSync(path)) return { entries, problem: null };
  const trouble = diskTrouble(path, () => {
    for (const [index, line] of readFileSync(path, "utf8")
      .split(/\r\n?|\n/)
      .entries()) {
      if (line.trim() === "") continue;
      const entry = safeParse(schema, parsed(line.trim()));
      if (entry.success) entries.push(entry.output);
      else damaged.push(index + 1);
    }
  });
  if (trouble !== null || damaged.length === 0) return { entries, problem: trouble };
  const lines = damaged.length === 1 ? "this line is" : `${damaged.length} lines from here on are`;
  const problem = `${path}:${damaged[0]}: ${lines} damaged or from a later release. The rest was read, and the file is kept.`;
  return { entries, problem };
}
