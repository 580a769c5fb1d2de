import type { Roll } from "../../core/dice.js";
import { type Direction, directionTo } from "../../core/direction.js";
import { distance } from "../../core/grid.js";
import type { Action, Aim } from "../../engine/action.js";
import { engravingAt } from "../../engine/elbereth.js";
import { blowChance, blowDamage } from "../../engine/hero/melee.js";
import { diceDistribution } from "../../odds/distribution.js";
import type { ValuedAction } from "../situation.js";
import type { Arm } from "./arms.js";
import type { Lineup } from "./lineup.js";
import { judge, upshotOf } from "./outcome.js";

export const AT_SELF: Aim = { type: "self" };

/** What a shot is worth by its odds. */
export function weigh(lineup: Lineup, arm: Arm, aim: Aim): number {
  const worthOf = (towards: Aim): number => {
    const odds = lineup.oddsOf(arm.ask(towards));
    if (odds === undefined) return -Infinity;
    const after = lineup.movedBy(odds);
    return after.worthOf(upshotOf(lineup.battle, odds, true)) + lineup.harm - after.harm;
  };
  const worth = worthOf(aim);
  return (arm.curse === 0 ? worth : (1 - arm.curse) * worth + arm.curse * worthOf(AT_SELF)) - arm.price;
}

function killChance({ count, sides, bonus }: Roll, hp: number): number {
  if (hp > count * sides + bonus) return 0;
  return diceDistribution(count, sides).reduce((sum, chance, rolled) => sum + (rolled + bonus >= hp ? chance : 0), 0);
}

/** What a blow at each foe beside the hero is worth. */
export function blowsFrom(lineup: Lineup): ValuedAction[] {
  const { view, foes } = lineup.battle;
  const blows: ValuedAction[] = [];
  if (view.sheet.pending !== null) return blows;
  const isSmudged = lineup.warded > 0 && (view.rules.strictElbereth || !engravingAt(view, lineup.square)?.burned);
  foes.forEach((foe, index) => {
    const square = lineup.squares[index] ?? 0;
    if (foe.care <= 0 || distance(view, lineup.square, square) !== 1) return;
    const chance = blowChance(view, foe.who);
    const { hp } = foe.who;
    const killed = chance * killChance(blowDamage(view.hero, view.sheet), hp) * Math.sign(foe.blow);
    const injury = { hit: 1, damage: Math.min(foe.blow, chance * hp), killed, statuses: [] };
    const { gain, stop } = judge(lineup.battle, foe, injury);
    const stops = foes.map((_, other) => (other === index ? stop : 0));
    const action: Action = { verb: "move", direction: directionTo(view, lineup.square, square) as Direction };
    blows.push({ action, value: lineup.worthOf({ gain, cost: 0, damage: isSmudged ? lineup.warded : 0, stops }) });
  });
  return blows;
}
