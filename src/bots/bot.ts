import { distance } from "../core/grid.js";
import { RandomStream } from "../core/random.js";
import type { Action, Refusal } from "../engine/action.js";
import { heatOf } from "../engine/heat.js";
import { isHunted } from "../engine/hero/descending.js";
import { NOTICING } from "../engine/monsters/waking.js";
import type { Pending } from "../engine/state.js";
import { NO_STATUSES } from "../engine/status.js";
import type { SeenCreature, View } from "../engine/view.js";
import { Errands } from "./errands.js";
import { wayOut } from "./explorer.js";
import { BATTLEFIELD, SIEGE } from "./fight/battle.js";
import { perilOf } from "./fight/remedies.js";
import { bestOf, Tactics } from "./fight/tactics.js";
import { answer } from "./items/chores.js";
import { Memory } from "./memory.js";
import { endOfStep, stepTo, wayTo } from "./route.js";
import type { Situation, ValuedAction } from "./situation.js";
import { lossOf } from "./stakes.js";
import type { BotStyle } from "./style.js";

/** For how many turns a bot steps and waits for an attack before it grows restless. */
const PATIENCE = 6;
/**
 * What getting on with the level is worth in a turn: when nothing is after the hero, when something is, and when a wand
 * can be fetched against something that would take more than `HOPELESS` attacks.
 */
const PROGRESS = { calm: 0.3, hunted: -1, outgunned: 12 } as const;
const HOPELESS = 10;
/** After this many turns on a level, as on an Elbereth that never fails, a rare blow no longer counts as progress. */
const DEADLOCK = 800;
/** What is left behind by a hero who runs for the stairs, and what a step toward them is worth to the runner. */
const ABANDONED_LOOT = 60;
const HASTE = 5;

/** Plays one game from what the hero sees and what it remembers, and nothing else. */
export class Bot {
  private readonly duds = new Set<string>();
  /** The letter of the unidentified wand that the last action used, if any. */
  private tried = "";
  private memory: Memory | undefined;
  private errands = new Errands();
  /** About how many turns have gone on footwork since the last attack. */
  private dithering = 0;

  constructor(private readonly style: BotStyle) {}

  choose(view: View): Action {
    if (this.memory?.place !== view.place) {
      this.memory = new Memory(view);
      this.errands = new Errands();
      this.dithering = 0;
    }
    const { memory, style, duds } = this;
    const { hero, sheet } = view;
    memory.update(view);
    const situation = { view, memory, style, duds };
    // Under the real rulesets an empty wand takes a turn, and stays unidentified.
    if (this.tried !== "") duds.add(this.tried);
    for (const letter of duds)
      if (!hero.inventory.some((item) => item.letter === letter && item.appearance !== null)) duds.delete(letter);
    const action = sheet.pending === null ? this.decide(situation) : reply(situation, sheet.pending);
    const wand = action.verb === "zap" ? action.wand : action.verb === "ready" ? action.letter : "";
    this.tried = hero.inventory.find(({ letter, appearance }) => letter === wand && appearance !== null)?.letter ?? "";
    return action;
  }

  private decide(situation: Situation): Action {
    const { hero } = situation.view;
    const { memory } = situation;
    const pacts = hero.inventory.find(({ kind }) => kind.scroll === "pacts");
    if (pacts !== undefined) return { verb: "read", letter: pacts.letter, choice: null };
    const isWell = hero.statuses === NO_STATUSES && hero.hp > 0.6 * hero.maxHp;
    const isAlone = memory.monsters.every((who) => isNoConcern(situation, who));
    if (isAlone) this.dithering = Math.max(0, this.dithering - 0.25);
    return isWell && isAlone ? this.errands.next(situation) : this.weigh(situation);
  }

  /** Nothing shows that an unidentified wand is empty until it is tried. */
  expects(refusal: Refusal): boolean {
    return refusal === "no charges" && this.tried !== "";
  }

  /** Takes whichever is worth most: an attack, a remedy, footwork, flight, or getting on with the level. */
  private weigh(situation: Situation): Action {
    const restlessness = Math.max(0, this.dithering - PATIENCE);
    const tactics = new Tactics(situation, 0.8 ** restlessness);
    const { footwork, battle, present } = tactics;
    const isOutgunned =
      battle.view.hero.statuses.sliming > 0 ||
      !battle.arms.some(({ way }) => way === "ray") ||
      battle.foes.some((foe) => battle.isAfterHero(foe) && foe.actions > HOPELESS);
    const need =
      battle.menace === 0 ? "calm" : isOutgunned && this.errands.canRearm(situation) ? "outgunned" : "hunted";
    // A restless bot will pay more and more to attack or to walk on, rather than go on dodging.
    const urge = 0.1 * restlessness ** 2;
    const pull = PROGRESS[need] + urge;
    const shot = bestOf(tactics.attacks());
    const attack = shot && { action: shot.action, value: shot.value + urge };
    let best = bestOf([attack, ...tactics.remedies()]);
    best = bestOf([best, this.flight(tactics, best?.value ?? -Infinity), this.advance(tactics)]);
    const toBeat = Math.max(best?.value ?? -Infinity, present.harm === 0 && battle.menace === 0 ? pull : -Infinity);
    if (battle.foes.length > 0) best = footwork.best(toBeat) ?? best;
    if (best === undefined || best.value <= pull) {
      const action = this.onward(tactics);
      const value = pull - this.costOf(tactics, action);
      if (best === undefined && value < 0) best = footwork.best(value);
      if (best === undefined || value > best.value) return action;
    }
    const isDeadlocked = battle.view.turn - situation.memory.arrivedOn > DEADLOCK;
    this.dithering = best === attack && !isDeadlocked ? 0 : this.dithering + 1;
    if (best === attack) situation.memory.forgetUnseen(situation.view);
    return best.action;
  }

  private onward({ battle }: Tactics): Action {
    const { blind, stunned, confused, hallucinating } = battle.view.hero.statuses;
    const isAiling = blind + stunned + confused + hallucinating > 0 && battle.menace === 0;
    return isAiling ? { verb: "wait" } : this.errands.next(battle.situation);
  }

  private costOf(tactics: Tactics, action: Action): number {
    const { view } = tactics.battle;
    if (action.verb === "descend") return isHunted(view) ? missedRest(view) : 0;
    return tactics.costOfStep(endOfStep(view, action));
  }

  /** A step toward an enemy that will never come saves a turn of what it does. */
  private advance(tactics: Tactics): ValuedAction | undefined {
    const { view, situation, foes } = tactics.battle;
    const fixture = foes.find(({ who, isActive }) => isActive && who.species.traits.rooted)?.who;
    if (fixture === undefined || this.style.runs) return undefined;
    const [next] = wayTo(situation, (square) => distance(view, square, fixture.square) === 1, false) ?? [];
    if (next === undefined || tactics.present.squares.includes(next)) return undefined;
    return { action: stepTo(view, next), value: SIEGE - tactics.costOfStep(next) };
  }

  /** A step toward the stairs is worth what the fight would cost, less what running costs. */
  private flight(tactics: Tactics, toBeat: number): ValuedAction | undefined {
    const { battle } = tactics;
    const { view, situation, menace } = battle;
    if (menace === 0 || view.sheet.heldBy !== 0) return undefined;
    const saving = lossOf(view, perilOf(battle)) - ABANDONED_LOOT - missedRest(view);
    const worthOf = (steps: number): number =>
      Math.max(this.style.runs ? HASTE : -Infinity, saving - lossOf(view, 0.3 * menace * steps));
    const mayPay = view.exits.some(({ square }) => worthOf(distance(view, view.hero.square, square)) > toBeat);
    const way = mayPay && (saving > 0 || this.style.runs) ? wayOut(situation) : undefined;
    if (way === undefined) return undefined;
    const worth = worthOf(way.length);
    const [next] = way;
    if (next === undefined) return { action: { verb: "descend" }, value: worth };
    const isBlocked = tactics.present.squares.includes(next);
    return isBlocked ? undefined : { action: stepTo(view, next), value: worth - tactics.costOfStep(next) };
  }
}

/** A mirror, an eel or an unseen dozer that is some way off, or anything too far to reach. */
function isNoConcern({ view }: Situation, { species: { traits }, square, alertness, threat }: SeenCreature): boolean {
  const gap = distance(view, view.hero.square, square);
  const isOutOfMind = alertness === "dozing" && view.visible[square] === 0 && gap > NOTICING.range + 1;
  return isOutOfMind || (traits.inert && threat === null) || gap > (traits.swims ? 2 : BATTLEFIELD);
}

function missedRest(view: View): number {
  const { hp, maxHp } = view.hero;
  return view.sheet.constitution + Math.min(maxHp - hp, heatOf(view).stairHealing * maxHp);
}

/** Bots pick knacks at random, so that the report shows what each is worth. */
function reply(situation: Situation, pending: Pending): Action {
  const { view } = situation;
  if (pending.type === "choice") return { verb: "choose", choice: answer(situation, pending.scroll) };
  if (pending.type === "aim") {
    const shot = bestOf(new Tactics(situation).attacks());
    return shot?.action ?? { verb: "zap", wand: pending.letter, aim: { type: "cancel" } };
  }
  const knack = RandomStream.of(view.seed, `bot's knack ${view.place.depth}`).pick(pending.offers);
  return { verb: "choose", choice: { type: "knack", knack } };
}
