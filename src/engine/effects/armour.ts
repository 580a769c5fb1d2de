import { refreshGear } from "../creature.js";
import { canBurn, changed, type Item, type Slot } from "../items/item.js";
import { replaceItem, wornIn } from "../items/pack.js";
import type { Creature, Game } from "../state.js";

const LIMB_SLOTS: readonly Slot[] = ["helmet", "shield", "gloves", "boots"];

/**
 * Where the armour roll can stop, besides the torso. Picking again after an empty or unburnable slot comes to the same
 * as picking evenly among these and the torso.
 */
export function burnableLimbPieces(wearer: Creature): Item[] {
  return wearer.inventory.filter(
    (item) => item.worn && canBurn(item) && LIMB_SLOTS.includes(item.kind.gear?.slot ?? "hand"),
  );
}

export function torsoPiece(wearer: Creature): Item | undefined {
  return wornIn(wearer, "cloak") ?? wornIn(wearer, "suit");
}

/** Burns one piece, if any can burn. Returns whether the roll stopped on the torso. */
export function armourRoll(game: Game, who: Creature): boolean {
  const limbPieces = burnableLimbPieces(who);
  const limbPiece = limbPieces[game.dice.below(limbPieces.length + 1)];
  const piece = limbPiece ?? torsoPiece(who);
  if (piece !== undefined && canBurn(piece)) {
    game.onEvent?.({ type: "burnt", who, kind: piece.kind });
    game.probe?.burnt(who, piece);
    replaceItem(game, who, piece, changed(piece, { burns: piece.burns + 1 }));
    game.aftermath.push(() => refreshGear(who));
  }
  return limbPiece === undefined;
}
