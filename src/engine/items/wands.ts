import { highestOf } from "../../core/dice.js";
import type { Aim, Refusal, WandRef } from "../action.js";
import { refreshGear } from "../creature.js";
import { type Discharge, isMissile } from "../discharge.js";
import { checkAim, endEffect, release, targetOf } from "../effects/aim.js";
import { fly } from "../effects/missile.js";
import { wandBlast } from "../effects/wand-blast.js";
import { note, recall } from "../notes.js";
import { has, Property } from "../property.js";
import { shotOf } from "../shot.js";
import { seesCreature } from "../sight/sight.js";
import type { Creature, Game } from "../state.js";
import { backfires, canWrest, mayBackfire, spendCharge, wrests } from "./charges.js";
import { identify } from "./identity.js";
import { type Item, isStick, itemOf } from "./item.js";
import { itemAt, itemInReach, useUp } from "./pack.js";

const ZAPS_TO_SKILL = 10;
const STRENGTH_TO_BREAK = 10;
const AT_SELF: Aim = { type: "self" };

/** The wand or horn that an action names. One that nobody carries is fully charged, and has no letter. */
export function findWand(game: Game, user: Creature, wand: WandRef): Item | Refusal {
  if (typeof wand !== "string") {
    if (!game.sandbox) return "maps only";
    return wand.charges === null
      ? "not a wand"
      : itemOf(wand, { charges: highestOf(wand.charges), blessingKnown: true });
  }
  const item = itemInReach(user, wand);
  return typeof item === "string" || item.kind.charges !== null ? item : "not a wand";
}

function practise(game: Game): void {
  const { hero } = game;
  if (++game.deeds.zaps < ZAPS_TO_SKILL || !game.rules.wandsNeedSkill || has(hero, Property.WandSkill)) return;
  game.aftermath.push(() => {
    game.probe?.changing(hero);
    hero.innate |= Property.WandSkill;
    refreshGear(hero);
    game.onEvent?.({ type: "gained-skill", who: hero });
  });
}

/** A zap that nothing forbids. `wand` is as it was before its charge is spent. */
export interface Zap {
  readonly user: Creature;
  readonly wand: Item;
  readonly discharge: Discharge;
  readonly aim: Aim;
  /** Whether the charge went already, when the stick was readied. */
  readonly isPaid: boolean;
}

export function planZap(game: Game, user: Creature, ref: WandRef, aim: Aim): Zap | Refusal {
  const wand = findWand(game, user, ref);
  if (typeof wand === "string") return wand;
  const { discharge } = wand.kind;
  const isPaid = user.isHero && game.sheet.pending !== null;
  if (discharge === null) return "not a wand";
  if (wand.charges === 0 && !isPaid && !canWrest(game, user, wand)) return "no charges";
  const isOmegan = isMissile(discharge);
  const refusal = checkAim(game, user, isOmegan, aim);
  if (refusal !== null) return refusal;
  if (aim.type === "cancel" && !isOmegan) return "not a stick";
  return { user, wand, discharge, aim: isOmegan && wand.blessing < 0 ? AT_SELF : aim, isPaid };
}

/** Whether a zap may fail before anything leaves the wand. */
export function mayMisfire(game: Game, { user, wand, isPaid }: Zap): boolean {
  return (wand.charges === 0 && !isPaid) || mayBackfire(game, user, wand);
}

/** Under some rules a monster's first ray from a wand or horn of its own misses everyone. */
function asZappedBy(game: Game, user: Creature, wand: Item, discharge: Discharge): Discharge {
  if (!game.rules.firstZapMisses || user.isHero || recall(user, "zapped") || game.level.inGehennom) return discharge;
  if (discharge.shape !== "ray" || wand.letter === "") return discharge;
  note(game, user, "zapped", 1);
  return { ...discharge, isWild: true };
}

/** The part of a zap that leaves nothing to chance. */
export function payForZap(game: Game, { user, wand, isPaid }: Zap): void {
  game.onEvent?.({ type: "zapped", who: user, kind: wand.kind });
  if (isPaid) game.sheet.pending = null;
  else spendCharge(game, user, wand);
}

export function fireZap(game: Game, { user, wand, discharge, aim, isPaid }: Zap): void {
  if (user.isHero) practise(game);
  release(game, user, asZappedBy(game, user, wand, discharge), aim);
  if (user.isHero && wand.charges === (isPaid ? 0 : 1) && user.hp > 0 && !itemAt(user, wand.letter)?.charges)
    game.onEvent?.({ type: "emptied", who: user, kind: wand.kind });
}

export function zap(game: Game, user: Creature, ref: WandRef, aim: Aim): Refusal | null {
  const plan = planZap(game, user, ref, aim);
  if (typeof plan === "string") return plan;
  const { wand, isPaid } = plan;
  if (wand.charges === 0 && !isPaid && !wrests(game, wand)) return null;
  if (backfires(game, user, wand, 6, wand.charges)) return null;
  payForZap(game, plan);
  fireZap(game, plan);
  return null;
}

/** The first half of zapping a stick: the charge is spent and the type revealed, and the aim comes next. */
export function readyStick(game: Game, wand: Item): Refusal | null {
  if (!isStick(wand.kind)) return "not a stick";
  if (wand.charges === 0) return "no charges";
  spendCharge(game, game.hero, wand);
  game.sheet.pending = { type: "aim", letter: wand.letter };
  return null;
}

/** With an aim, the wand is thrown, and breaks where it lands. */
export function breakWand(game: Game, user: Creature, ref: WandRef, aim?: Aim): Refusal | null {
  const wand = findWand(game, user, ref);
  if (typeof wand === "string") return wand;
  const { kind } = wand;
  if (kind.itemClass !== "wand" || kind.discharge === null) return "not a wand";
  if (isMissile(kind.discharge)) return "too sturdy";
  if (user.isHero && game.sheet.strength < STRENGTH_TO_BREAK) return "too weak";
  const shot = shotOf(game, user, kind.discharge);
  const refusal = aim && (shot.canBeThrown && aim.type !== "cancel" ? checkAim(game, user, true, aim) : "not a potion");
  if (refusal) return refusal;
  game.onEvent?.({ type: aim ? "threw" : "broke", who: user, kind });
  if (seesCreature(game, user)) identify(game, kind);
  if (wand.letter !== "") useUp(game, user, wand, 1);
  for (const hook of shot.atBreak) hook(game, wand);
  const centre = aim ? fly(game, user.square, targetOf(game.level, user.square, aim)) : user.square;
  const charges = Math.max(wand.charges, shot.leastBlastCharges);
  if (charges > 0) wandBlast(game, shot, charges, centre);
  else if (!canWrest(game, user, wand)) game.onEvent?.({ type: "nothing-happened", who: user });
  else if (wrests(game, wand)) wandBlast(game, shot, 1 + game.fate.choose(3), centre);
  endEffect(game);
  return null;
}
