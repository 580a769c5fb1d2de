import { type Point, pointOf, type Square, squareAt } from "../../core/grid.js";
import type { Action, Refusal } from "../../engine/action.js";
import type { Creature, Game } from "../../engine/state.js";
import { STATUSES } from "../../engine/status.js";
import { isSolid, Terrain, terrainAt, terrainRecord } from "../../engine/terrain.js";
import { formatAction } from "../../formats/actions/format-action.js";
import { exactOdds } from "../../odds/exact.js";
import { tidy } from "../../odds/figures.js";
import type { CreatureOdds, Odds } from "../../odds/odds.js";
import { capitalised, percent } from "../../text/names.js";
import { placedName } from "../report/histogram.js";
import { finePercent, meanText } from "../report/numbers.js";
import { creatureGlyph } from "../report/shaded-map.js";
import {
  type Block,
  FAINT_INK,
  label,
  PAPER,
  picture,
  RULE_INK,
  shape,
  TEXT_INK,
  textBlock,
  textWidth,
} from "./svg.js";

const CELL = 36;
const RULER = 22;
/** A larger map is cut down to the squares around the shot. */
const WHOLE_MAP = { width: 24, height: 14 };
const SURROUNDINGS = 2;
const SHOT_INK = "#c2410c";
const SHOT_WASH = "#fb923c";
const SMALL = { "font-size": 10, "text-anchor": "middle" };
const HERO_INK = "#0b62a4";

/** Other terrain is white or, if it is solid, grey, and is told by its glyph. */
const FILLS: Partial<Record<Terrain, string>> = {
  [Terrain.Stone]: "#c4c6cc",
  [Terrain.Wall]: "#62656e",
  [Terrain.MineWall]: "#7a6650",
  [Terrain.Tree]: "#9ccb9c",
  [Terrain.Hedge]: "#d3ecc8",
  [Terrain.Trifid]: "#d3ecc8",
  [Terrain.ClosedDoor]: "#dcb98a",
  [Terrain.Pool]: "#a9d1f5",
  [Terrain.Moat]: "#86b8ea",
  [Terrain.Ice]: "#e0f5fa",
  [Terrain.FrozenMoat]: "#e0f5fa",
  [Terrain.Lava]: "#f59a8c",
};
const UNMARKED = [Terrain.Stone, Terrain.Wall, Terrain.MineWall, Terrain.Floor];

function terrainShapes(terrain: Terrain, x: number, y: number, size: number, hasGlyph: boolean): string[] {
  const fill = FILLS[terrain] ?? (isSolid(terrain) ? "#c4c6cc" : PAPER);
  const { map, stored } = terrainRecord(terrain);
  const type = {
    "font-family": "DejaVu Sans Mono, Menlo, Consolas, monospace",
    "text-anchor": "middle",
    "font-size": Math.min(15, 0.7 * size),
  };
  return [
    shape("rect", { x, y, width: size, height: size, fill, stroke: isSolid(terrain) ? fill : RULE_INK }),
    ...(hasGlyph && !UNMARKED.includes(terrain) ? [label(map[0] ?? stored, x + size / 2, y + size / 2 + 5, type)] : []),
  ];
}

/** The squares that the picture shows. A bounce off the map's edge takes in the stone beyond it. */
function windowOf({ level }: Game, odds: Odds): Point[] {
  const touched = [...odds.squares.keys(), ...odds.creatures.map(({ square }) => square)].map((at) =>
    pointOf(level, at),
  );
  const span = (axis: "x" | "y", size: number, whole: number): number[] => {
    const values = touched.map((point) => point[axis]);
    const around = size <= whole ? size : SURROUNDINGS;
    const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
    const first = Math.min(low, Math.max(0, low - around));
    const last = Math.max(high, Math.min(size - 1, high + around));
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  const columns = span("x", level.width, WHOLE_MAP.width);
  return span("y", level.height, WHOLE_MAP.height).flatMap((y) => columns.map((x) => ({ x, y })));
}

function mapBlock(game: Game, odds: Odds, points: readonly Point[]): Block {
  const { level } = game;
  const [first = { x: 0, y: 0 }] = points;
  const cornerOf = (square: Square): Point => {
    const { x, y } = pointOf(level, square);
    return { x: RULER + (x - first.x) * CELL, y: RULER + (y - first.y) * CELL };
  };
  const [ground, marks]: [string[], string[]] = [[], []];
  for (const point of points) {
    const square = squareAt(level, point.x, point.y);
    const { x, y } = cornerOf(square);
    const terrain = terrainAt(level, square);
    const chance = isSolid(terrain) ? 0 : (odds.squares.get(square) ?? 0);
    const who = game.occupants[square];
    const ruler = { "font-size": 10, fill: FAINT_INK, "text-anchor": "middle" };
    if (point.y === first.y && point.x >= 0) ground.push(label(`${point.x}`, x + CELL / 2, RULER - 6, ruler));
    if (point.x === first.x && point.y >= 0) ground.push(label(`${point.y}`, RULER / 2 - 2, y + CELL / 2 + 4, ruler));
    ground.push(...terrainShapes(terrain, x, y, CELL, !who));
    if (chance > 0)
      ground.push(shape("rect", { x, y, width: CELL, height: CELL, fill: SHOT_WASH, opacity: 0.08 + 0.3 * chance }));
    if (who) marks.push(...creatureShapes(who, x + CELL / 2, y + CELL / 2));
    else if (chance > 0) {
      const text = (ink: object = {}) =>
        label(percent(Math.min(1, chance)), x + CELL / 2, y + CELL - 3, { ...SMALL, ...ink });
      marks.push(text({ stroke: PAPER, "stroke-width": 3, "stroke-linejoin": "round", opacity: 0.85 }), text());
    }
  }
  const lines = odds.steps.map(({ from, to, times }) => {
    const [start, end] = [cornerOf(from), cornerOf(to)];
    const strength = Math.min(1, times);
    return shape("path", {
      d: `M${start.x + CELL / 2} ${start.y + CELL / 2}l${end.x - start.x} ${end.y - start.y}`,
      stroke: SHOT_INK,
      "stroke-width": 0.8 + 3.2 * strength,
      "stroke-linecap": "round",
      "stroke-dasharray": strength < 0.05 ? "2 4" : "none",
    });
  });
  const last = cornerOf(squareAt(level, points.at(-1)?.x ?? 0, points.at(-1)?.y ?? 0));
  return { width: last.x + CELL, height: last.y + CELL, shapes: [...ground, ...lines, ...marks] };
}

function creatureShapes(who: Creature, cx: number, cy: number): string[] {
  const ink = who.isHero ? HERO_INK : TEXT_INK;
  const type = { "text-anchor": "middle", "font-size": 15, "font-weight": "bold", fill: ink };
  const disc = shape("circle", { cx, cy, r: 13, fill: PAPER, stroke: ink, "stroke-width": 2 });
  return [disc, label(creatureGlyph(who), cx, cy + 5, type)];
}

/** Names each terrain in the picture, but for the floor. */
function keyBlock({ level }: Game, points: readonly Point[], widest: number): Block {
  const terrains = new Set(points.map(({ x, y }) => terrainAt(level, squareAt(level, x, y))));
  terrains.delete(Terrain.Floor);
  let [x, y] = [0, 0];
  const shapes = [...terrains].flatMap((terrain) => {
    const { name } = terrainRecord(terrain);
    const width = 36 + textWidth(name, 12);
    if (x + width > widest) [x, y] = [0, y + 22];
    x += width;
    const text = label(name, x - width + 23, y + 13, { "font-size": 12, fill: FAINT_INK });
    return [...terrainShapes(terrain, x - width, y, 18, true), text];
  });
  return { width: widest, height: terrains.size > 0 ? y + 18 : 0, shapes };
}

function oddsBlock(game: Game, odds: Odds): Block {
  const rows = [game.hero, ...game.level.monsters].flatMap((who) => {
    const own = odds.creatures.find(({ id }) => id === who.id);
    return who.isHero || (own && own.hit + own.killed > 0) ? { who, own } : [];
  });
  const column = (heading: string, figure: (own: CreatureOdds) => number, text = finePercent): string[] => [
    heading,
    ...rows.map(({ own }) => text(own ? tidy(figure(own)) : 0)),
  ];
  const mean = (damage: number) => meanText(damage, 1);
  const effects = [
    ...STATUSES.filter((status) => status !== "braced").map((status) =>
      column(capitalised(status), (own) => own.chanceOf(status)),
    ),
    column("Loses items", ({ packLoss }) => packLoss),
  ];
  const columns = [
    ["", ...rows.map(({ who }) => `${creatureGlyph(who)} ${placedName(game, who)}`)],
    ["HP", ...rows.map(({ who }) => `${who.hp}`)],
    column("Hit", ({ hit }) => hit),
    column("Killed", ({ killed }) => killed),
    column("Damage", ({ damage }) => damage, mean),
    ...effects.filter((cells) => cells.slice(1).some((cell) => cell !== "0%")),
  ];
  let width = 0;
  const shapes = columns.flatMap((cells, index) => {
    width += Math.max(...cells.map((cell) => textWidth(cell))) + (index > 0 ? 22 : 0);
    return cells.map((cell, row) =>
      label(cell, index > 0 ? width : 0, 20 * row + (row > 0 ? 17 : 13), {
        "text-anchor": index > 0 ? "end" : "start",
        "font-weight": row > 0 ? "normal" : "bold",
      }),
    );
  });
  const rule = shape("line", { x1: 0, x2: width, y1: 20, y2: 20, stroke: RULE_INK });
  return { width, height: 20 * (rows.length + 1), shapes: [...shapes, rule] };
}

/** An SVG picture of one action: its paths over the map, and its odds. */
export function shotPicture(game: Game, action: Action, title: string): { readonly svg: string } | Refusal {
  const odds = exactOdds(game, action);
  if (typeof odds === "string") return odds;
  const points = windowOf(game, odds);
  const map = mapBlock(game, odds, points);
  const note = textBlock("Each square shows the chance that the shot reaches it.", 12, { fill: FAINT_INK });
  const subtitle = `${formatAction(action)} (${game.rules.name} rules, ${odds.isExact ? "exact" : "estimated"})`;
  const key = keyBlock(game, points, Math.max(map.width, note.width));
  return { svg: picture(title, subtitle, [map, key, ...(odds.squares.size > 0 ? [note] : []), oddsBlock(game, odds)]) };
}
