import { basename } from "node:path";
import { isOnGrid, pointOf } from "../../../core/grid.js";
import { creatureAt } from "../../../engine/creature.js";
import { propertyNames } from "../../../engine/property.js";
import { activeStatuses } from "../../../engine/status.js";
import { isSolid, terrainAt, terrainName } from "../../../engine/terrain.js";
import { pathGlyphs } from "../../../play/scene/flashes.js";
import type { Scene } from "../../../play/scene/scene.js";
import { percent } from "../../../text/names.js";
import { clamp } from "../../geometry.js";
import { INK } from "../../palette.js";
import { glyphOf, MARKS, monsterLook } from "../../scene/looks.js";
import { drawCursor, drawScene } from "../../scene/map.js";
import { drawOdds, ODDS_KEY } from "../../scene/odds.js";
import type { Canvas } from "../../terminal/canvas.js";
import { spansOf, type Text, textWidth, truncate } from "../../terminal/text.js";
import { drawHints, type Hint } from "../../widgets/hints.js";
import { doubtCaption } from "./doubts.js";
import type { Lab } from "./lab.js";
import type { LabFile } from "./lab-file.js";
import type { Lens } from "./lens.js";
import type { Command } from "./mode.js";
import { COMPASS_HEIGHT, commandRows, creatureName, drawCompass, oddsRows, shotRows } from "./panel.js";
import { BLANK, drawPanelRows } from "./rows.js";
import type { Study } from "./study.js";

const PANEL = { least: 30, most: 44 } as const;
const LEAST_KEYS = 12;
const CAPTION = 3;
const HINTS = 2;
const LABELS_KEY = { text: "Under each square is the chance, in percent, that the shot reaches it.", ...INK.muted };
/** Nothing is unseen in the lab. */
const MARKS_KEY = spansOf(ODDS_KEY).filter(({ text }) => !/^\?$|unseen/.test(text));
const WELCOME =
  "Move the cursor with the arrows. Shift and a direction aims, and so does a right click. Drag a creature to move it.";

function drawTitle(line: Canvas, { map, mode }: Lab, file: LabFile): void {
  line.fill(" ", INK.bar);
  const name = file.path === undefined ? "no file" : basename(file.path);
  const right = truncate(`${name}${file.hasEdits ? " (edited)" : ""} ${map.width}x${map.height} `, line.width >> 1);
  const left = [
    { text: " Lab", ...INK.title },
    { text: map.name ? `  ${map.name}` : "", ...INK.strong },
    { text: mode ? `  ${mode.title}` : "", ...INK.warning },
  ];
  const room = line.width - textWidth(right) - 1;
  line.text(0, 0, truncate(mode && textWidth(left) > room ? left.toSpliced(1, 1) : left, room), INK.bar);
  line.textRight(0, right, { ...INK.bar, ...INK.muted });
}

/** All that is on the cursor's square, in a line. */
function describeCursor({ cursor, square, study }: Lab): string {
  const place = `${cursor.x},${cursor.y}`;
  if (square === undefined) return `${place} outside the map`;
  const { game, odds } = study;
  const { level } = game;
  const who = creatureAt(game, square);
  const here = <T extends { readonly square: number }>(things: readonly T[]) =>
    things.filter((thing) => thing.square === square);
  const reached = typeof odds === "string" ? 0 : (odds.squares.get(square) ?? 0);
  const parts = [
    `${place} ${terrainName(terrainAt(level, square))}`,
    ...(reached > 0 ? [`reached ${percent(reached)}`] : []),
    ...(who === null ? [] : [`${creatureName(who)}: HP ${who.hp}`, `AC ${who.ac}`, `level ${who.level}`]),
    ...(who === null ? [] : [...propertyNames(who.properties), ...Object.keys(activeStatuses(who.statuses))]),
    ...here(level.items).map(({ item }) => item.kind.name),
    ...here(level.engravings).map(({ text }) => `"${text}"`),
    ...here(level.sites).map(({ kind }) => kind),
  ];
  return parts.join(", ");
}

/** Arrows on the sides where the map goes on. */
function drawScrollMarks({ canvas, origin, columns, rows, grid }: Lens): void {
  const mark = (isMore: boolean, x: number, y: number, glyph: string, key: string): void => {
    if (!isMore) return;
    canvas.put(x, y, glyph, INK.selected);
    canvas.region(x, y, 1, 1).clickAs(key);
  };
  mark(origin.x > 0, 0, canvas.height >> 1, "◄", "ctrl-left");
  mark(origin.x + columns < grid.width, canvas.width - 1, canvas.height >> 1, "►", "ctrl-right");
  mark(origin.y > 0, canvas.width >> 1, 0, "▲", "ctrl-up");
  mark(origin.y + rows < grid.height, canvas.width >> 1, canvas.height - 1, "▼", "ctrl-down");
}

function drawChances(lens: Lens, scene: Scene, { game, odds, element }: Study): void {
  if (typeof odds === "string") return;
  drawOdds(lens, scene, odds, element);
  if (!lens.hasLabels) return;
  const lines = pathGlyphs(odds);
  for (const [square, chance] of odds.squares) {
    if (!isOnGrid(odds.grid, square)) continue;
    const point = pointOf(odds.grid, square);
    lens.label(point.x, point.y, chance);
    // With the chance written out, a digit above it would only say the same again.
    const isBare = !isSolid(terrainAt(game.level, square)) && creatureAt(game, square) === null;
    if (isBare && !odds.terrain.has(square) && !odds.blasts.has(square)) lens.stamp(point, lines.get(square) ?? "*");
  }
}

function drawPosition(canvas: Canvas, lab: Lab, study: Study): Lens {
  const { mode, app } = lab;
  const { ascii } = app.settings;
  const lens = lab.camera.lens(canvas, lab.map, mode?.focus?.() ?? lab.cursor);
  const whole = mode?.scene?.() ?? study.scene;
  const scene = { ...whole, monsters: whole.monsters.filter((monster) => lens.shows(monster)) };
  drawScene(lens, scene, ascii);
  if (mode?.drawPanel === undefined) drawChances(lens, scene, study);
  mode?.drawOver?.(lens, () => {
    for (const monster of scene.monsters) lens.stamp(monster, glyphOf(monsterLook(monster), ascii));
    lens.stamp(scene.hero, glyphOf(MARKS.hero, ascii));
  });
  if (mode?.drawPanel === undefined) drawCursor(lens, lab.cursor);
  drawScrollMarks(lens);
  return lens;
}

function drawSingle(body: Canvas, lab: Lab, commands: readonly Command[]): Lens[] {
  const { study, mode } = lab;
  const width = clamp(Math.floor(body.width * 0.3), PANEL.least, PANEL.most);
  const panel = body.region(body.width - width - 1, 0, width);
  body.region(body.width - width - 3, 0, 1).fill("│", INK.frame);
  const lens = drawPosition(body.region(0, 0, body.width - width - 3), lab, study);
  if (mode?.drawPanel) mode.drawPanel(panel);
  else {
    const rowsWith = (bystanders?: number) => [...shotRows(study), BLANK, ...oddsRows(study, width, study, bystanders)];
    // The eight directions say more than creatures that nothing happens to.
    const rows = rowsWith().length + COMPASS_HEIGHT < panel.height ? rowsWith() : rowsWith(0);
    drawPanelRows(panel, rows);
    let rest = panel.region(0, rows.length + 1);
    if (study.aiming === "direction" && rest.height >= COMPASS_HEIGHT) {
      drawCompass(rest, study, lab.app.settings.keymap);
      rest = rest.region(0, COMPASS_HEIGHT + 1);
    }
    if (width === PANEL.most && rest.height > LEAST_KEYS)
      drawPanelRows(rest, commandRows(commands).slice(0, rest.height));
  }
  return [lens];
}

function drawBoth(body: Canvas, lab: Lab, studies: readonly [Study, Study]): Lens[] {
  const width = (body.width - 3) >> 1;
  const tableWidth = Math.min(width - 1, PANEL.most + 10);
  const tables = studies.map((study, side) => oddsRows(study, tableWidth, studies[1 - side]));
  const tableHeight = Math.min(Math.max(...tables.map(({ length }) => length)), body.height >> 1);
  body.region(width + 1, 0, 1).fill("│", INK.frame);
  return studies.map((study, side) => {
    const pane = body.region(side * (width + 3), 0, width);
    const key = side === 0 ? "r" : "c";
    const [weapon, , aim] = shotRows(study);
    const text = [
      { text: ` ${key} `, ...INK.key },
      { text: study.game.rules.name, ...INK.strong },
    ];
    const shot = side === 0 ? weapon : aim?.key === "r" ? undefined : aim;
    drawPanelRows(pane, [{ key, text, right: truncate(shot?.text ?? "", width - textWidth(text) - 2) }]);
    const below = pane.region((width - tableWidth + 1) >> 1, pane.height - tableHeight, tableWidth);
    drawPanelRows(below, tables[side] ?? []);
    return drawPosition(pane.region(0, 1, width, pane.height - tableHeight - 1), lab, study);
  });
}

function captionOf(lab: Lab, { problem }: LabFile): Text {
  const { notice, mode, map, rival } = lab;
  if (notice !== undefined) return notice;
  if (mode !== undefined) return mode.caption();
  if (problem !== undefined) return [{ text: problem, ...INK.danger }, " The last good position is shown."];
  return rival === undefined
    ? (doubtCaption(lab) ?? map.about ?? WELCOME)
    : "Figures that differ are inverted. Every edit changes both sides.";
}

/** Draws the whole lab, and returns its windows on the map. */
export function drawLab(
  canvas: Canvas,
  lab: Lab,
  file: LabFile,
  hints: readonly Hint[],
  commands: readonly Command[],
): Lens[] {
  const { width, height } = canvas;
  const { study, rivalStudy, mode } = lab;
  const showsOdds = mode?.drawPanel === undefined;
  const ruleY = height - HINTS - CAPTION - 1;
  const body = canvas.region(0, 1, width, ruleY - 1);
  drawTitle(canvas.region(0, 0, width, 1), lab, file);
  const lenses = rivalStudy && showsOdds ? drawBoth(body, lab, [study, rivalStudy]) : drawSingle(body, lab, commands);
  canvas.region(0, ruleY, width, 1).fill("─", INK.frame);
  if (mode?.focus === undefined) canvas.text(1, ruleY, truncate(` ${describeCursor(lab)} `, width - 2), INK.heading);
  const caption = canvas.region(1, ruleY + 1, width - 2, CAPTION);
  const hasRoom = caption.paragraph(0, captionOf(lab, file)) < CAPTION;
  if (hasRoom && showsOdds) caption.text(0, CAPTION - 1, lenses[0]?.hasLabels ? LABELS_KEY : MARKS_KEY);
  drawHints(canvas.region(1, height - HINTS, width - 1), hints);
  return lenses;
}
