import { d } from "../../core/dice.js";
import { causeOf, harmOf } from "../effects/harm.js";
import { suffer } from "../effects/strike.js";
import { seesCreature } from "../sight/sight.js";
import type { Creature, Game } from "../state.js";
import { identify, revealBlessing } from "./identity.js";
import { copyItem, type Item, type ItemKind, isLightWand, isStick } from "./item.js";
import { replaceItem, useUp } from "./pack.js";

const BACKFIRE_CHANCE = 1 / 100;
const WRESTING_CHANCE = 1 / 121;
const DIGGING_BURST_SIDES = 6;

/** Takes a charge, which shows its user whether the wand is cursed. A wand that had none turns to dust. */
export function drawCharge(game: Game, user: Creature, wand: Item): void {
  if (wand.letter === "") return;
  if (wand.charges === 0) {
    game.onEvent?.({ type: "turned-to-dust", who: user, kind: wand.kind });
    useUp(game, user, wand, 1);
    return;
  }
  const spent = copyItem(wand);
  spent.charges--;
  revealBlessing(game, user, replaceItem(game, user, wand, spent));
}

/** As `drawCharge`, for a use that also shows onlookers what the wand is. */
export function spendCharge(game: Game, user: Creature, wand: Item): void {
  if (seesCreature(game, user)) identify(game, wand.kind);
  drawCharge(game, user, wand);
}

/** Whether an empty wand may still be tried. */
export function canWrest({ rules }: Pick<Game, "rules">, user: Pick<Creature, "isHero">, wand: Item): boolean {
  return rules.wrestsCharges && user.isHero && isLightWand(wand.kind);
}

/** The hero's try at an empty wand. Returns whether it works. */
export function wrests(game: Game, { kind }: Item): boolean {
  const works = game.fate.happens(WRESTING_CHANCE);
  game.onEvent?.(works ? { type: "wrested", who: game.hero, kind } : { type: "nothing-happened", who: game.hero });
  return works;
}

/** The die that a wand explodes with in recharging or engraving. */
export function burstSidesOf({ discharge }: ItemKind): number {
  return discharge?.shape === "ray" ? discharge.burstSides : DIGGING_BURST_SIDES;
}

/** It is a mercy that only a curse which is already known can backfire on the hero. */
export function mayBackfire({ rules }: Pick<Game, "rules">, user: Creature, wand: Item): boolean {
  return wand.blessing < 0 && !isStick(wand.kind) && (wand.blessingKnown || !user.isHero || !rules.mercies);
}

/** A cursed wand's chance to explode, for two more of these dice than `charges`. Returns whether it did. */
export function backfires(game: Game, user: Creature, wand: Item, sides: number, charges: number): boolean {
  if (!mayBackfire(game, user, wand) || !game.fate.happens(BACKFIRE_CHANCE)) return false;
  game.onEvent?.({ type: "backfired", who: user, kind: wand.kind });
  game.probe?.struck(user);
  useUp(game, user, wand, 1);
  suffer(game, user, harmOf(d(charges + 2, sides)), causeOf(user, "exploding wand"));
  return true;
}
