import { expect, it } from "vitest";
import { items } from "../../src/content/items.js";
import { notePrice } from "../../src/engine/items/identity.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { encodeGame } from "../../src/formats/stored/encode.js";
import { Oddsmaker } from "../../src/odds/exact.js";
import { scenario } from "../support/scenario.js";

it("counts a reflected ray as banked", () => {
  // The troll is behind the hero, and there is no wall within reach, so only the dragon can send the ray to it.
  const room = scenario(
    ["..............t@d.............."],
    `[hero]\nproperties = ["fire resistance"]\n[legend.d]\nmonster = "silver dragon"\nac = 11
[legend.t]\nmonster = "troll"\nac = 11\nhp = 500`,
  );
  room.play("zap fire e");
  expect(room.game.deeds.bankedDamage).toBeGreaterThan(0);
  expect(room.game.deeds.bankedDamage).toBe(room.game.deeds.rayDamage);
});

it("keeps from the view which unidentified kinds have been priced", () => {
  const room = scenario(
    ["@."],
    `[hero]\ninventory = [{ item = "wand of fire", identified = false }, { item = "wand of cold", identified = false }]`,
  );
  notePrice(room.game, items.get("wand of fire"));
  expect([room.game.sheet.priced.size, room.view().sheet.priced.size]).toEqual([1, 0]);
});

it("undoes all that working out the odds changes, engravings included", () => {
  const { game } = scenario(
    ["@.PIj"],
    `rules = "nethack-3.6.7"\n[legend."@"]\nengraving = "Elbereth"\n[legend.j]\nmonster = "jackal"
[hero]\ninventory = ["wand of fire"]`,
  );
  const before = encodeGame(game);
  expect(new Oddsmaker(game).odds(parseAction("zap a e"))).toBeTypeOf("object");
  expect(encodeGame(game)).toEqual(before);
});
