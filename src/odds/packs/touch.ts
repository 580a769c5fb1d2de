import { memo } from "../../core/memo.js";
import type { Exposure } from "../../engine/effects/exposure.js";
import type { Item, ItemKind } from "../../engine/items/item.js";
import { SOAK_CHANCE, soaked } from "../../engine/items/soaking.js";
import type { Game } from "../../engine/state.js";
import { damageKey, type Hit } from "../hit.js";

/**
 * A question weights the cases that a pack's damage covers. The chance that this damage leaves the carrier alive is
 * then the answer: a mean or a chance, which counts only what happens in the carrier's lifetime.
 */
export type Question =
  /** Weights each case by how many the stack loses as this kind, and stops the damage just before it. */
  | { readonly type: "lost"; readonly stack: number; readonly kind: ItemKind }
  /** Keeps the cases in which this piece burns, and stops the damage just before it. */
  | { readonly type: "burnt"; readonly stack: number }
  /** Keeps the cases in which nothing of these kinds is lost. */
  | { readonly type: "spared"; readonly kinds: readonly ItemKind[]; readonly stopsBeforeHit: boolean };

export interface Exposing {
  readonly type: "exposure";
  readonly key: string;
  readonly hit: Hit;
  readonly exposure: Exposure;
  readonly question: Question | null;
}

export interface Soaking {
  readonly type: "soak";
  readonly key: string;
  readonly chance: number;
  readonly soaked: (item: Item) => Item | null;
}

/** Something that may get at a pack. Two with the same key do the same to it. */
export type Touch = Exposing | Soaking;

let named = 0;
/** A short name for a record that never changes. */
export const idOf = memo((_: object) => named++);

export function keyOf(touches: readonly Touch[]): string {
  return touches.reduce((all, { key }) => `${all}${key};`, "");
}

/** `dependsOnDamage` is for rules under which the hit's damage limits the losses. */
export function exposing(hit: Hit, exposure: Exposure, dependsOnDamage: boolean): Exposing {
  const key = `${idOf(exposure)}${dependsOnDamage ? ` ${damageKey(hit)}` : ""}`;
  return { type: "exposure", key, hit, exposure, question: null };
}

export function asking(touch: Exposing, question: Question): Exposing {
  let subject: string;
  if (question.type === "spared") subject = `${question.kinds.map((kind) => idOf(kind))} ${question.stopsBeforeHit}`;
  else subject = `${question.stack} ${question.type === "lost" ? idOf(question.kind) : ""}`;
  return { ...touch, key: `${touch.key} ${question.type} ${subject}`, question };
}

/** Whether the question leaves out the damage of the hit that it is asked of. */
export function stopsBeforeHit({ question }: Exposing): boolean {
  return question !== null && (question.type !== "spared" || question.stopsBeforeHit);
}

/** A stack's kind, and what it is after each soaking that changes it. */
export function soakedKinds(item: Item, soak: Soaking["soaked"]): ItemKind[] {
  const wet = soak(item);
  return wet === null ? [item.kind] : [item.kind, ...soakedKinds(wet, soak)];
}

export function soaking({ world }: Game, items: readonly Item[]): Soaking {
  const soak = (item: Item): Item | null => soaked({ world }, item);
  const stages = items.map((item) => soakedKinds(item, soak).map((kind) => idOf(kind)));
  return { type: "soak", key: `soak ${stages.join(" ")}`, chance: SOAK_CHANCE, soaked: soak };
}
