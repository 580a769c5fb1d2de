import { describe, expect, it } from "vitest";
import { scenario } from "../support/scenario.js";
import { kit, openGame, ROOM } from "./support.js";

/** Every cell and style of every preview, by a zap where that is free and by a plan from look mode. */
function previews(rows, rest, opening = [";", "z", "a"]) {
  const { game } = scenario(rows, rest);
  for (const kind of game.appearances.keys()) game.appearances.set(kind, "oak");
  const { screen } = openGame(game);
  const frames = [...opening, ..."kulnjbhy.", "tab"].map((key) => {
    screen.press(key);
    return [screen.text, screen.display.render().join()];
  });
  expect(screen.text).toContain("Aiming");
  return frames;
}

const hall = (end) => [`|${"-".repeat(20)}|`, `|@${".".repeat(11)}${end}|`, `|${"-".repeat(20)}|`];
const FIRE = '"wand of fire"';
const unknown = (name, more = "") => kit(`{ item = "${name}", identified = false${more} }`);
const stick = (blessing) => kit(`{ item = "staff of firebolts", blessing = ${blessing}, blessing_known = false }`);
const standing = (more) => kit(FIRE, "", `monster = "silver dragon"\n${more}`);

describe("previews are the same whatever is hidden", () => {
  it.each([
    ["a monster out of sight", [hall("a......."), standing("")], [hall("........"), standing("")]],
    [
      "an invisible monster",
      [ROOM, standing("statuses = { invisible = 9 }")],
      [ROOM.map((row) => row.replace("a", ".")), standing("")],
    ],
    ["unseen squares", [hall("|......."), kit(FIRE)], [hall("P+......"), kit(FIRE)]],
    ["an unidentified wand", [ROOM, unknown("wand of death", ", charges = 0")], [ROOM, unknown("wand of digging")]],
    ["an unidentified stick", [ROOM, unknown("staff of firebolts")], [ROOM, unknown("wand of ball lightning")]],
    ["a stick's unknown curse", [ROOM, stick(-1)], [ROOM, stick(1)]],
  ])("%s", (_, one, other) => {
    expect(previews(...one)).toEqual(previews(...other));
  });

  it("a light wand's unknown curse, zapped directly", () => {
    const wand = (blessing) => kit(`{ item = "wand of fire", blessing = ${blessing}, blessing_known = false }`);
    expect(previews(ROOM, wand(-1), ["z", "a"])).toEqual(previews(ROOM, wand(0), ["z", "a"]));
  });

  it("but differ with what is known", () => {
    const known = (name) =>
      previews(ROOM, kit(`"wand of ${name}"`))
        .at(-1)[0]
        .match(/p soldier.*/)[0];
    expect(known("death")).not.toEqual(known("magic missile"));
  });
});
