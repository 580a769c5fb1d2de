import { type Statement, startsWith, statementsOf } from "./statements.js";

export type TomlData = string | number | boolean | readonly TomlData[] | TomlTable;
export interface TomlTable {
  readonly [key: string]: TomlData | undefined;
}

type KeyPath = readonly string[];

/** A list that would be longer than this gets a line for each entry. */
const LONGEST_LIST = 72;

export function isTable(data: TomlData | undefined): data is TomlTable {
  return typeof data === "object" && !Array.isArray(data);
}

export function isSameData(one: TomlData | undefined, other: TomlData | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function entriesOf(table: TomlTable): [string, TomlData][] {
  return Object.entries(table).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]]));
}

function keyText(key: string): string {
  return /^[\w-]+$/.test(key) ? key : inline(key);
}

function inline(data: TomlData): string {
  if (typeof data !== "object") return JSON.stringify(data).replaceAll("\x7f", "\\u007f");
  if (!isTable(data)) return `[${data.map(inline).join(", ")}]`;
  const pairs = entriesOf(data).map(([key, value]) => `${keyText(key)} = ${inline(value)}`);
  return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
}

function valueText(data: TomlData): string {
  if (typeof data === "string" && data.endsWith("\n")) {
    const isLiteral = !/'''|[^\P{Cc}\n]/u.test(data);
    return isLiteral ? `'''\n${data}'''` : `"""\n${data.replace(/.+/g, (line) => inline(line).slice(1, -1))}"""`;
  }
  const text = inline(data);
  if (!Array.isArray(data) || text.length <= LONGEST_LIST) return text;
  return `[\n${data.map((entry) => `  ${inline(entry)},\n`).join("")}]`;
}

function lookUp(data: TomlTable, path: KeyPath): TomlData | undefined {
  return path.reduce<TomlData | undefined>((inner, key) => (isTable(inner) ? inner[key] : undefined), data);
}

function written(kind: Statement["kind"], table: KeyPath, path: KeyPath, text: string): Statement {
  return { kind, table, path, spelling: [], isInArray: false, head: text, value: "", tail: "\n", comments: [] };
}

/** Whether a default that the text spells out lies in a table that has lost a key, on which it may depend. */
function isOrphan(path: KeyPath, before: TomlTable, after: TomlTable): boolean {
  if (path.length === 0) return false;
  const [old, now] = [lookUp(before, path), lookUp(after, path)];
  if (!isTable(old)) return isOrphan(path.slice(0, -1), before, after);
  return !isTable(now) || entriesOf(old).some(([key]) => now[key] === undefined);
}

/** A statement as it must now read. Comments that lose their place are left on lines of their own. */
function revise(statement: Statement, before: TomlTable, after: TomlTable): Statement[] {
  const { kind, table, path, isInArray, comments, tail } = statement;
  const wanted = lookUp(after, path);
  const isSame = isSameData(lookUp(before, path), wanted);
  if (kind === "remark" || (isSame && (wanted !== undefined || !isOrphan(path, before, after)))) return [statement];
  const remarks = (lines: readonly string[]) => lines.map((line) => written("remark", table, path, line));
  if (wanted === undefined || isInArray) return remarks(comments);
  if (kind === "header") return [statement];
  return [
    ...remarks(tail.includes("#") ? comments.slice(0, -1) : comments),
    { ...statement, value: valueText(wanted) },
  ];
}

/** The keys of a path from `from` on. To TOML, `[Hero]` and `[hero]` are two tables, so the file's own case is used. */
function pathText(all: readonly Statement[], path: KeyPath, from: number): string {
  const spell = (key: string, index: number): string =>
    all.find((one) => one.spelling.length > index && startsWith(one.path, path.slice(0, index + 1)))?.spelling[index] ??
    key;
  return path.map(spell).slice(from).map(keyText).join(".");
}

/** Adds whatever part of `data` is new, and has no statement yet. */
function add(all: Statement[], path: KeyPath, old: TomlData | undefined, data: TomlData): void {
  if (isSameData(old, data)) return;
  const isWithin = (outer: KeyPath) => (one: Statement) => one.kind !== "remark" && startsWith(one.path, outer);
  if (all.some((one) => one.kind === "pair" && startsWith(path, one.path))) return;
  const isHomeOf = (table: KeyPath) => (one: Statement) => isWithin(table)(one) && startsWith(table, one.table);
  const open = (table: KeyPath): void => {
    if (all.at(-1)?.kind !== "remark" || all.at(-1)?.comments.length) all.push(written("remark", table, table, ""));
    all.push(written("header", table, table, `[${pathText(all, table, 0)}]`));
  };
  if (isTable(data) && (isSection(path) || all.some(isWithin(path)))) {
    if (entriesOf(data).length === 0 && !all.some(isWithin(path))) open(path);
    for (const [key, inner] of entriesOf(data)) {
      add(all, [...path, key], isTable(old) ? old[key] : undefined, inner);
    }
    return;
  }
  const parent = path.slice(0, -1);
  if (parent.length > 0 && !all.some(isHomeOf(parent))) open(parent);
  const home = all.findLastIndex(isHomeOf(parent));
  const table = all[home]?.table ?? [];
  const pair = written("pair", table, path, `${pathText(all, path, table.length)} = ${valueText(data)}`);
  // A short key reads better above a block of text than below it.
  const isAbove = parent.length === 0 && /^('''|""")|= ('''|""")/.test(`${all[home]?.value}${all[home]?.head}`);
  all.splice(isAbove ? home : home + 1, 0, pair);
}

/** Whether a new table gets a header of its own, instead of braces. */
function isSection(path: KeyPath): boolean {
  return path.length === 1 || (path.length === 2 && path[0] === "legend");
}

/**
 * Changes TOML that means `before` so that it means `after`. Comments, order and spelling stay as they are wherever
 * the two agree.
 */
export function patchToml(text: string, before: TomlTable, after: TomlTable): string {
  const ended = text === "" || text.endsWith("\n") ? text : `${text}\n`;
  const all = statementsOf(ended).flatMap((statement) => revise(statement, before, after));
  for (const [key, data] of entriesOf(after)) add(all, [key], before[key], data);
  const patched = all.map(({ head, value, tail }) => head + value + tail).join("");
  return patched.trimEnd() + (text === "" ? "\n" : text.slice(text.trimEnd().length));
}
