import { Appraisal } from "../bots/judgement.js";
import { Memory } from "../bots/memory.js";
import { endOfStep } from "../bots/route.js";
import { distance } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import type { View } from "../engine/view.js";
import { formatAction } from "../formats/actions/format-action.js";
import { itemUsed } from "../play/aiming/preview.js";
import { type TurnTrial, tryTurn } from "../play/trial.js";
import { capitalised } from "../text/names.js";
import { hinders, isShot, type ShotForecast, totalOf } from "./forecast.js";
import type { Critic, Decision, TurningPoint, ViewAt } from "./turning-point.js";
import { prospects, targetOf } from "./wording.js";

// The tactician's valuation says where to look. It is a rule of thumb, so a choice is blamed only if trying both it and
// the better one in the engine shows a gap that the player can be told in figures.

/** In HP. A smaller gap is a matter of taste. */
const LEAST_GAP = 8;
const LEAST_LIFE_SAVED = 0.2;
/** What a shot that may well kill the hero costs, in multiples of the hero's full HP. */
const RASH = 4;
/** To be better by its damage, a shot must do this many times as much. */
const CLEARLY_MORE = 1.5;
/** How many of the worst choices are tried, and how many of the last before a death. */
const SUSPECTS = 5;
const LAST_ACTIONS = 4;
/** Two mistakes nearer together than this are one lesson. */
const SAME_FIGHT = 12;
/** A step this many actions before a shot may have been lining it up. */
const LINING_UP = 3;
/** With no enemy this near to where it ends and nothing aimed, a step costs nothing. */
const PRESSING = 2;

interface Suspect {
  readonly index: number;
  readonly action: Action;
  readonly better: Action;
  readonly regret: number;
  /** True if it led to a shot, or was not meant to do damage. It is then blamed only for the harm that it let in. */
  hadOtherAim: boolean;
}

const isKnown = (view: View, action: Action): boolean => action.verb !== "ready" && !itemUsed(view, action)?.appearance;

const isStep = (view: View, action: Action): boolean =>
  action.verb === "wait" || (action.verb === "move" && targetOf(view, action.direction) === undefined);

function isPressed(view: View, action: Action): boolean {
  const end = isStep(view, action) ? endOfStep(view, action) : view.hero.square;
  return view.monsters.some(
    ({ threat, alertness, species, square }) =>
      threat !== null || (alertness === "awake" && !species.traits.inert && distance(view, square, end) <= PRESSING),
  );
}

/** Whether the enemies have too few HP for any shot to do clearly more than this one. */
function isHardToBetter({ monsters }: View, forecast: ShotForecast | null): boolean {
  const dealt = totalOf(forecast?.marks ?? [], "damage");
  const hp = monsters.reduce((sum, who) => sum + (who.species.traits.inert ? 0 : who.hp), 0);
  return hp < Math.max(CLEARLY_MORE * dealt, dealt + LEAST_GAP);
}

/** Another way to die is no advice. */
const HOPELESS = 0.9;

function isClearlyBetter(better: TurnTrial, chosen: TurnTrial, suspect: Suspect): boolean {
  // A potion or a scroll that was kept can still be used, so only a life is reason enough to have spent it.
  if (suspect.better.verb === "quaff" || suspect.better.verb === "read") return false;
  if (better.death >= HOPELESS) return false;
  const gained = better.dealt - chosen.dealt;
  const hit = !suspect.hadOtherAim && better.dealt >= CLEARLY_MORE * chosen.dealt ? gained : Math.min(0, gained / 2);
  const spared = chosen.taken - better.taken;
  return better.death <= chosen.death && hit + spared >= LEAST_GAP && spared > -LEAST_GAP / 2;
}

/** Finds the choice that gave up most, and in a lost game the last one that could have changed the end. */
export class Coach implements Critic {
  private readonly suspects: Suspect[] = [];
  private memory: Memory | undefined;

  /** `fatalIndex` is that of the position in which the hero's last action was taken, if the hero died. */
  constructor(private readonly fatalIndex: number | null) {}

  consider({ index, view, action, forecast }: Decision): void {
    if (isShot(action))
      for (const earlier of this.suspects.slice(-LINING_UP))
        earlier.hadOtherAim ||= !isShot(earlier.action) && index - earlier.index <= LINING_UP;
    if (view.hero.statuses.hallucinating > 0 || !isKnown(view, action)) return;
    if (isShot(action) ? view.monsters.length === 0 : !isPressed(view, action)) return;
    if (this.memory?.place !== view.place) this.memory = new Memory(view);
    const appraisal = new Appraisal(view, this.memory);
    const isRash = (forecast?.self?.killed ?? 0) >= LEAST_LIFE_SAVED;
    const isHarmless = !isRash && appraisal.harmAfter(action) < LEAST_GAP / 2;
    // A step that lets no harm in leaves every shot for later.
    if (isHarmless && isStep(view, action)) return;
    const hadOtherAim = hinders(view, action, forecast);
    if (isHarmless && (hadOtherAim || isHardToBetter(view, forecast))) return;
    // The tactician has no value for a shot that it would never take, as with a cursed stick.
    const worth = appraisal.worthOf(action) ?? (isRash ? -RASH * view.hero.maxHp : undefined);
    if (worth === undefined) return;
    // Only the worst few are tried. The search drops choices by a rough reckoning, so it is asked for half that gap.
    const gap = this.isLate(index) ? LEAST_GAP : (this.worstFirst(false)[SUSPECTS - 1]?.regret ?? LEAST_GAP);
    const best = appraisal.choices(!isHarmless, worth + gap / 2).find((choice) => isKnown(view, choice.action));
    if (best === undefined || best.value - worth < gap || formatAction(best.action) === formatAction(action)) return;
    this.suspects.push({ index, action, better: best.action, regret: best.value - worth, hadOtherAim });
  }

  findings(viewAt: ViewAt): TurningPoint[] {
    const [lateOnes, earlyOnes] = [this.worstFirst(true), this.worstFirst(false).slice(0, SUSPECTS)];
    const [late, early] = [firstProved(viewAt, lateOnes), firstProved(viewAt, earlyOnes)];
    if (early === undefined || late === undefined) return [early ?? late].flatMap((each) => each?.point ?? []);
    const isOneLesson = late.point.index - early.point.index < SAME_FIGHT;
    const isLateWorse = late.riskedLife === early.riskedLife ? late.regret > early.regret : late.riskedLife;
    if (isLateWorse && isOneLesson) return [late.point];
    if (isLateWorse) return [late.point, { ...early.point, kind: "costly choice" }];
    return late.riskedLife ? [early.point, { ...late.point, kind: "last chance" }] : [early.point];
  }

  private isLate(index: number): boolean {
    return this.fatalIndex !== null && index > this.fatalIndex - LAST_ACTIONS;
  }

  private worstFirst(areLate: boolean): Suspect[] {
    return this.suspects.filter(({ index }) => this.isLate(index) === areLate).sort((a, b) => b.regret - a.regret);
  }
}

function firstProved(viewAt: ViewAt, suspects: readonly Suspect[]) {
  for (const suspect of suspects) {
    const { index, action, better, regret } = suspect;
    const view = viewAt(index);
    const [chosen, instead] = [tryTurn(view, action), tryTurn(view, better)];
    if (chosen === null || instead === null || chosen.victory > instead.victory) continue;
    const riskedLife = chosen.death - instead.death >= LEAST_LIFE_SAVED;
    if (!riskedLife && !isClearlyBetter(instead, chosen, suspect)) continue;
    const text = `${capitalised(prospects(view, action, chosen))} Better, ${prospects(view, better, instead)}`;
    const point: TurningPoint = { kind: "costliest choice", index, turn: view.turn, text, better };
    return { point, regret, riskedLife };
  }
  return undefined;
}
