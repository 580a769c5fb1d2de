import type { Square } from "../../core/grid.js";
import type { Creature, Game, Threat } from "../state.js";

export function commit(game: Game, monster: Creature, threat: Threat, mark: Square): void {
  monster.threat = threat;
  monster.mark = mark;
  game.onEvent?.({ type: "threatened", who: monster, threat });
}

export function dropIntent(game: Game, monster: Creature): void {
  game.probe?.changing(monster);
  monster.threat = null;
  monster.mark = 0;
}
