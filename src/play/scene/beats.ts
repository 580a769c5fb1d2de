import { pointOf } from "../../core/grid.js";
import type { GameEvent } from "../../engine/events.js";
import { seesCreature } from "../../engine/sight/sight.js";
import type { Creature, Game } from "../../engine/state.js";
import { nounOf } from "../../text/narrate.js";
import type { Watcher } from "../play.js";
import { type Beat, collectFlashes, type Flash } from "./flashes.js";

/** A psi bolt takes this many frames. Each frame's glyph is its number. */
export const PSI_FRAMES = 6;

/** Adds to `flashes` what the hero sees of an action: its effects in flight, and what they do to those they reach. */
export function watchFlashes(game: Game, flashes: Flash[]): Required<Watcher> {
  const collect = collectFlashes(game, flashes);
  const add = (who: Creature, beat: Beat, text = "", element = "", glyph = ""): void => {
    if (!who.isHero && !seesCreature(game, who)) return;
    flashes.push({ element, glyph, squares: [pointOf(game.level, who.square)], begins: false, beat, text });
  };
  return {
    onDetail(detail) {
      collect(detail);
      if (detail.type === "hurt" && detail.who.hp > 0) add(detail.who, "hit", `${detail.amount}`);
    },
    onEvent(event: GameEvent, message) {
      if (event.type === "died" || event.type === "drowned") add(event.who, "kill");
      else if (event.type === "destroyed") {
        const { who, kind, element } = event;
        add(who, who.isHero ? "loss" : "burst", nounOf(game, kind), element, kind.itemClass);
      } else if (event.type === "psi-bolt") {
        for (let frame = 0; frame < PSI_FRAMES; frame++) add(game.hero, "psi", message?.text, "magic", `${frame}`);
      }
    },
  };
}
