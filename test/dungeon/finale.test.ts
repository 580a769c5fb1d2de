import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { squareAt } from "../../src/core/grid.js";
import { act } from "../../src/engine/act.js";
import { relocate, setStatus } from "../../src/engine/creature.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { newGame } from "../../src/play/start/new-game.js";
import { named } from "./support.js";

const arena = readMap(`${readFileSync("maps/vaults/arena.toml", "utf8")}\n[hero]\nhp = 5000\n`, "arena.toml");

it("a penned dragon can be baited into breathing on Demogorgon", () => {
  const game = newGame({ seed: "bait", map: arena });
  const [demogorgon] = named(game.level, "Demogorgon");
  const [dragon] = named(game.level, "silver dragon");
  const pen = dragon.square;
  for (const monster of game.level.monsters) if (monster !== dragon) setStatus(game, monster, "paralysed", 100);
  relocate(game, demogorgon, squareAt(game.level, 25, 5));
  relocate(game, game.hero, squareAt(game.level, 25, 7));
  for (let turn = 0; turn < 60; turn++) act(game, { verb: "wait" });
  expect(demogorgon.hp).toBeLessThan(demogorgon.maxHp);
  expect(dragon.square).toBe(pen);
});
