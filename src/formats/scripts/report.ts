import { version } from "../../../package.json";
import { labelOf, pointOf } from "../../core/grid.js";
import { printable, quote } from "../../core/safe-text.js";
import type { Game } from "../../engine/state.js";
import { pictureOf } from "../../play/scene/picture.js";
import { terrainRows } from "../../play/scene/rows.js";
import { REFUSALS } from "../../text/refusals.js";
import { itemised } from "./check.js";
import type { Failure, ScriptResult } from "./run-script.js";
import type { Script } from "./script.js";

const MOST_NOTES = 5;

/** The level as it truly is, between rulers that help to read off a square. */
function ruledMap({ level, hero }: Game): string[] {
  const monsters = level.monsters.map(({ square, species }) => ({ ...pointOf(level, square), glyph: species.glyph }));
  const terrain = terrainRows(level).map((row) => row.replace(/(?<!-)-(?!-)/g, "|"));
  const columns = Array.from({ length: level.width }, (_, x) => x);
  const tens = columns.map((x) => (x % 10 === 0 && x > 0 ? (x / 10) % 10 : " ")).join("");
  const rulers = [tens, columns.map((x) => x % 10).join("")].filter((ruler) => ruler.trim() !== "");
  return [
    ...rulers.map((ruler) => `    ${ruler}`),
    ...pictureOf(terrain, monsters, pointOf(level, hero.square)).map((row, y) => `${`${y}`.padStart(3)} ${row}`),
  ].map((row) => row.trimEnd());
}

/** Why a script that once held may no longer do so. It is null for a script that names no version. */
export function likelyCause({ settings }: Script): string | null {
  if (settings.version === undefined) return null;
  return settings.version === version
    ? `this version (${version}) made the script, so its settings, its actions or its map have changed since`
    : `version ${printable(settings.version)} made the script, and this is ${version}, whose rules or dungeon may differ`;
}

export function failureReport(script: Script, { line, expected, found }: Failure, game: Game): string {
  const { level, hero } = game;
  const creatures = level.monsters.map(({ species, square }) => `${species.name} at ${labelOf(level, square)}`);
  const cause = likelyCause(script);
  return [
    `${script.file}:${line}: expectation failed`,
    `  expected: ${printable(expected.replaceAll("\t", " "))}`,
    `  found:    ${printable(found)}`,
    ...(cause === null ? [] : [`  cause:    ${cause}`]),
    ...ruledMap(game),
    `T:${game.turn}  HP:${hero.hp}(${hero.maxHp})  hero at ${labelOf(level, hero.square)}; ${itemised(creatures, "no monsters")}`,
  ].join("\n");
}

/** What a script's writer would want to know of the actions that did nothing. */
export function refusalNotes(file: string, { refusals }: ScriptResult): string[] {
  const surprises = refusals.filter(({ expected }) => !expected);
  const refused = surprises.filter(({ refusal }) => refusal !== "game over");
  const notes = refused
    .slice(0, MOST_NOTES)
    .map(({ line, refusal }) => `${file}:${line.line}: note: ${quote(line.text)} was refused: ${REFUSALS[refusal]}`);
  if (refused.length > MOST_NOTES)
    notes.push(`${file}: note: ${refused.length} lines in all were refused; --print shows them`);
  const late = surprises.find(({ refusal }) => refusal === "game over");
  if (late) notes.push(`${file}:${late.line.line}: note: the game is over, so actions from here on did nothing`);
  return notes;
}

/** One action of a plain transcript: its turn and its text, and then its messages, indented. */
export function transcriptOf(turn: number, action: string, messages: readonly { readonly text: string }[]): string[] {
  return [`T:${turn} ${action}`, ...messages.map(({ text }) => `  ${text}`)].map(printable);
}
