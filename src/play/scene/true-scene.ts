import { cloneCreature } from "../../engine/creature.js";
import { OpenSight } from "../../engine/sight/sight.js";
import type { Creature, Game } from "../../engine/state.js";
import { statusesOf } from "../../engine/status.js";
import { viewOf } from "../../engine/view.js";
import { type Scene, sceneOf } from "./scene.js";

function unveiled(creature: Creature): Creature {
  const copy = cloneCreature(creature);
  copy.statuses = statusesOf({ ...creature.statuses, blind: 0, deaf: 0, hallucinating: 0, invisible: 0 });
  return copy;
}

/** The game as it would be to a hero who saw every square. It is only for reading, and holds until the game changes. */
export function allSeeing(game: Game): Game {
  const level = { ...game.level, memory: game.level.terrain, rememberedItems: game.level.items };
  const sight = new OpenSight(level);
  // The border too, so that the lab can show a bounce off the edge of the map.
  sight.lines.fill(1);
  return { ...game, level, sight, hero: unveiled(game.hero) };
}

/** A scene of everything, hidden or not. */
export function trueScene(game: Game): Scene {
  const seeing = allSeeing(game);
  const monsters = game.level.monsters.map((monster) => (monster.statuses.invisible > 0 ? unveiled(monster) : monster));
  return sceneOf(viewOf({ ...seeing, level: { ...seeing.level, monsters } }));
}
