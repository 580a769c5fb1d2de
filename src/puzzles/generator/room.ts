import type { Dice } from "../../core/dice.js";

/** What stands between the hero's end of a room and the rest. */
export type Divider = "none" | "fence" | "moat" | "hedge" | "doors" | "wall";

/** The glyphs that each row of a divider is drawn from. */
const DIVIDER_GLYPHS: Readonly<Record<Divider, string>> = {
  none: ".",
  fence: "FFFFT",
  moat: "}}}}}T",
  hedge: '"""T',
  doors: "+||",
  wall: "|",
};

/** Joins up a room's walls, and turns those with no ground beside them to stone. */
function drawWalls(rows: readonly (readonly string[])[]): string[] {
  const isGround = (x: number, y: number) => (rows[y]?.[x] ?? "|") !== "|";
  const around = [-1, 0, 1];
  return rows.map((row, y) =>
    row
      .map((glyph, x) => {
        if (glyph !== "|") return glyph;
        if (!around.some((dy) => around.some((dx) => isGround(x + dx, y + dy)))) return " ";
        return (isGround(x - 1, y) || isGround(x + 1, y)) && !isGround(x, y - 1) && !isGround(x, y + 1) ? "|" : "-";
      })
      .join(""),
  );
}

/** A map's grid: a room small enough for a ray to cross and come back, with corners and pillars to bank off. */
export function drawRoom(dice: Dice, divider: Divider): string {
  const [width, height] = [dice.between(7, 10), dice.between(4, 6)];
  const rows = Array.from({ length: height + 2 }, (_, y) =>
    Array.from({ length: width + 2 }, (_, x): string => (x % (width + 1) === 0 || y % (height + 1) === 0 ? "|" : ".")),
  );
  const put = (x: number, y: number, glyph: string) => rows[y]?.splice(x, 1, glyph);
  const dividerX = dice.between(4, 5);
  for (let y = 1; y <= height; y++) put(dividerX, y, dice.pick([...DIVIDER_GLYPHS[divider]]));
  if (divider === "moat" && dice.oneIn(2)) for (let y = 1; y <= height; y++) put(dividerX + 1, y, "}");
  for (const x of [1, width]) {
    for (const y of [1, height]) {
      const across = dice.pick([0, 0, 1, 2]);
      for (let cut = 0; cut < across; cut++) put(x === 1 ? x + cut : x - cut, y, "|");
    }
  }
  for (let pillars = dice.between(1, 2) + (divider === "none" ? 1 : 0); pillars > 0; pillars--) {
    const [x, y] = [dice.between(2, width - 1), dice.between(1, height)];
    if (rows[y]?.[x] === ".") put(x, y, y === 1 || y === height ? "|" : "T");
  }
  const heroX = divider === "moat" ? dividerX - 1 : dice.between(divider === "none" ? 2 : 1, 3);
  put(heroX, dice.between(2, height - 1), "@");
  if (dice.oneIn(3)) for (const row of rows) row.reverse();
  return drawWalls(rows).join("\n");
}
