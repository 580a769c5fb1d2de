import { parse } from "smol-toml";

/** The keys and list positions that lead to a value. */
export type TomlPath = readonly (string | number)[];

export const TOKEN =
  /'''[\s\S]*?'{3,5}|"""(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#.*|[^\s"'#=,.[\]{}]+|\S|\n/g;

/** A key without its quotes and escapes. */
export function keyOfToken(token: string): string {
  return /^["']/.test(token) ? String(parse(`key = ${token}`).key) : token;
}

/** Finds the line of a value in valid TOML. The parser keeps no positions, and only errors need them. */
export function lineOfPath(text: string, wanted: TomlPath): number {
  const open: { path: TomlPath; index: number | null }[] = [];
  let table: TomlPath = [];
  let key: string[] = [];
  let value: TomlPath = [];
  let expectsKey = true;
  let brackets = 0;
  const lastEntries = new Map<string, number>();
  /** A header's keys lead through the latest entry of each array of tables, and `[[ ]]` adds an entry. */
  const headerPath = (): TomlPath => {
    const path: (string | number)[] = [];
    for (const [index, name] of key.entries()) {
      path.push(name);
      const id = JSON.stringify(path);
      if (brackets === 2 && index === key.length - 1) lastEntries.set(id, (lastEntries.get(id) ?? -1) + 1);
      const entry = lastEntries.get(id);
      if (entry !== undefined) path.push(entry);
    }
    return path;
  };
  let best = { depth: 0, offset: 0 };
  const visit = (path: TomlPath, offset: number): void => {
    const differs = path.findIndex((part, index) => part !== wanted[index]);
    const depth = differs < 0 ? path.length : differs;
    if (depth > best.depth) best = { depth, offset };
  };
  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    const inside = open.at(-1);
    if (token.startsWith("#") || token === ".") continue;
    if (token === "\n") expectsKey ||= inside === undefined;
    else if (token === "}" || (token === "]" && !expectsKey)) {
      open.pop();
      expectsKey = false;
    } else if (token === "," && inside !== undefined) {
      if (inside.index === null) expectsKey = true;
      else inside.index++;
    } else if (expectsKey) {
      if (token === "=") value = [...(inside?.path ?? table), ...key];
      if (token === "]") table = value = headerPath();
      if (token === "=" || token === "]") {
        visit(value, offset);
        key = [];
        brackets = 0;
        expectsKey = false;
      } else if (token === "[") brackets++;
      else key.push(keyOfToken(token));
    } else {
      if (typeof inside?.index === "number") value = [...inside.path, inside.index];
      visit(value, offset);
      if (token === "[" || token === "{") open.push({ path: value, index: token === "[" ? 0 : null });
      expectsKey = token === "{";
    }
  }
  return text.slice(0, best.offset).split("\n").length;
}
