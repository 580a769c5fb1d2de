import { blockAround, pointOf, type Square } from "../core/grid.js";
import { memo } from "../core/memo.js";
import { perform } from "../engine/act.js";
import type { Knack } from "../engine/knack.js";
import { LiveFate } from "../engine/live-fate.js";
import { parseAction } from "../formats/actions/parse-action.js";
import { readMap } from "../formats/maps/read-map.js";
import { MIDDLING_DICE } from "../odds/middling-dice.js";
import { rayGlyph } from "./scene/flashes.js";
import { newGame } from "./start/new-game.js";

const CAST = `
[hero]
hp = 500
level = 20
inventory = [{ item = "wand of fire", charges = 0 }]
[legend]
d = { monster = "jackal", hp = 9 }
a = { monster = "fire ant", hp = 12 }
D = { monster = "troll", hp = 28 }
o = { monster = "hill orc", hp = 60 }
k = { monster = "kobold shaman", hp = 12, level = 6 }
z = { monster = "hill orc", hp = 40, inventory = ["wand of cold"], threat = "wand", mark = [-1, 0] }`;

/**
 * The knack's example as the engine plays it on middling dice: `@` is the hero, lines are a ray or bolt, `*` is a blast,
 * `x` is a kill and `!` is a monster that reels.
 */
export function drawExample(knack: Knack, hasKnack: boolean): string[] {
  const cast = hasKnack ? CAST.replace("[hero]", `[hero]\nknacks = ["${knack.name}"]`) : CAST;
  const game = newGame({
    seed: knack.name,
    map: readMap(`grid = '''\n${knack.example.rows.join("\n")}\n'''${cast}`, "example.toml"),
  });
  const { level, hero } = game;
  const marks = new Map<Square, string>();
  game.dice = MIDDLING_DICE;
  game.fate = new LiveFate(game.dice);
  game.onDetail = (detail) => {
    if (detail.type === "step") marks.set(detail.square, rayGlyph(detail.dx, detail.dy));
    if (detail.type === "blast") for (const square of blockAround(level, detail.centre)) marks.set(square, "*");
  };
  const starts = level.monsters.map(({ square, species }) => [square, species.glyph] as const);
  for (const action of knack.example.actions) perform(game, parseAction(action));
  // One that is thrown is drawn where it stood, as well as where it ends.
  for (const [square, glyph] of starts) marks.set(square, glyph);
  for (const { square, hp, statuses, species } of level.monsters)
    marks.set(square, hp === 0 ? "x" : statuses.stunned > 0 ? "!" : species.glyph);
  marks.set(hero.square, "@");
  const rows = knack.example.rows.map((row) => [...row.replace(/[^#+P]/g, ".")]);
  for (const [square, mark] of marks) {
    const { x, y } = pointOf(level, square);
    const row = rows[y];
    if (row?.[x] === "." || row?.[x] === "P") row[x] = mark;
  }
  return rows.map((row) => row.join(""));
}

export const knackDiagram = memo((knack: Knack) => drawExample(knack, true));
