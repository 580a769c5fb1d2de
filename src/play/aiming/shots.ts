import { latest } from "../../core/memo.js";
import { finish, Job, type Work } from "../../core/work.js";
import type { Aim, Refusal } from "../../engine/action.js";
import type { View } from "../../engine/view.js";
import { type Oddsmaker, PATIENCE } from "../../odds/exact.js";
import { previewer } from "../../odds/preview.js";
import { assessing, type Preview } from "./preview.js";
import { type AimOption, harmsEnemy, shotsThatHit, surveying } from "./survey.js";
import { type Aimable, beltOf } from "./weapons.js";

// What is known of one turn's shots. Each piece is worked out once, whether while the player thinks or on demand.

export interface Survey {
  readonly maker: Oddsmaker;
  readonly options: readonly AimOption[];
  /** The options that hit, best first. */
  readonly hits: readonly AimOption[];
}

/** A rough survey estimates more, and is enough to choose a weapon by. */
type SurveyDepth = "full" | "rough";

const workOn = latest((view: View) => ({
  maker: previewer(view),
  full: new Map<string, Job<Survey>>(),
  rough: new Map<string, Job<Survey>>(),
  close: new Map<string, Job<Preview | Refusal>>(),
}));

function jobIn<Result>(jobs: Map<string, Job<Result>>, name: string, begin: () => Work<Result>): Job<Result> {
  const job = jobs.get(name) ?? new Job(begin());
  jobs.set(name, job);
  return job;
}

function* survey(view: View, weapon: Aimable, depth: SurveyDepth): Work<Survey> {
  const { maker, rough } = workOn(view);
  const patience = depth === "full" ? PATIENCE.survey : PATIENCE.glance;
  const options = yield* surveying(view, weapon.action, maker, patience, rough.get(weapon.name)?.result?.options);
  return { maker, options, hits: shotsThatHit(options) };
}

export function surveyJob(view: View, weapon: Aimable, depth: SurveyDepth): Job<Survey> {
  return jobIn(workOn(view)[depth], weapon.name, () => survey(view, weapon, depth));
}

/** Every aim of a weapon. */
export function surveyOf(view: View, weapon: Aimable): Survey {
  const job = surveyJob(view, weapon, "full");
  return job.result ?? finish(job.working());
}

export function aimKey(aim: Aim): string {
  return aim.type === "direction" ? aim.direction.name : aim.type === "square" ? `${aim.x},${aim.y}` : aim.type;
}

/** One aim, with far more patience than a survey has for it. */
export function closeLook(view: View, weapon: Aimable, aim: Aim): Job<Preview | Refusal> {
  const { maker, close } = workOn(view);
  return jobIn(close, `${weapon.name} ${aimKey(aim)}`, () => assessing(view, weapon.action(aim), maker));
}

/** The best that is known of one aim now. If that is an estimate, `closeLook` may do better. */
export function quickLook(view: View, weapon: Aimable, aim: Aim): Preview | Refusal {
  const { maker, options } = surveyOf(view, weapon);
  return (
    closeLook(view, weapon, aim).result ??
    options.find((option) => aimKey(option.aim) === aimKey(aim))?.preview ??
    finish(assessing(view, weapon.action(aim), maker, PATIENCE.survey))
  );
}

/** A weapon must be this much better to be taken up in place of the one last used, or the first in the belt. */
const CLEARLY_BETTER = 1.25;

/** The charges of a stick or a runed wand are better saved, so their shots count for these shares of their worth. */
const SHARE = { stick: 0.6, runed: 0.75 } as const;
/** A shot that costs more than it gains comes after all that pay, but before one that harms no enemy. */
const LEAST_WORTH = 1e-3;

function* worthOf(view: View, weapon: Aimable): Work<number> {
  const [best] = (yield* surveyJob(view, weapon, "rough").working()).hits;
  if (best === undefined || !harmsEnemy(best)) return 0;
  return best.worth > LEAST_WORTH
    ? best.worth * (weapon.isScarce ? SHARE.stick : weapon.isRuned ? SHARE.runed : 1)
    : LEAST_WORTH * Math.exp(best.worth);
}

function* choosing(view: View, last: string | undefined): Work<Aimable | undefined> {
  const belt = beltOf(view).filter(({ backfires }) => !backfires);
  const light = belt.filter(({ isScarce }) => !isScarce);
  const usual = light.find(({ name }) => name === last) ?? light[0] ?? belt[0];
  if (usual === undefined) return undefined;
  const unlike = [usual, ...belt].filter(
    ({ effect }, at, all) => all.findIndex((other) => other.effect === effect) === at,
  );
  let best = { weapon: usual, worth: -1 };
  for (const weapon of unlike) {
    const worth = (yield* worthOf(view, weapon)) * (weapon === usual ? CLEARLY_BETTER : 1);
    if (worth > best.worth) best = { weapon, worth };
  }
  return best.weapon;
}

/** The weapon with the best shot. `last` is the name of the one last fired. */
export function bestWeapon(view: View, last: string | undefined): Aimable | undefined {
  return finish(choosing(view, last));
}

/** Works out what aiming would show, in the order in which the player is likely to want it. */
export function* aimingAhead(view: View, last: string | undefined, onShotsFound?: () => void): Work {
  const best = yield* choosing(view, last);
  if (best === undefined) return;
  const belt = beltOf(view);
  for (const weapon of belt) yield* surveyJob(view, weapon, "rough").working();
  if (belt.some((weapon) => surveyJob(view, weapon, "rough").result?.hits.length)) onShotsFound?.();
  for (const weapon of [best, ...belt]) yield* surveyJob(view, weapon, "full").working();
  const [shot] = surveyOf(view, best).hits;
  if (shot?.preview.odds.isExact === false) yield* closeLook(view, best, shot.aim).working();
}
