import { NameIndex } from "../../core/names.js";
import type { Knack } from "../../engine/knack.js";
import { BLAST_KNACKS } from "./blasts.js";
import { HIT_KNACKS } from "./hits.js";
import { MIND_KNACKS } from "./minds.js";
import { PACTS } from "./pacts.js";
import { PATH_KNACKS } from "./paths.js";
import { SHOT_KNACKS } from "./shots.js";

export const KNACKS: readonly Knack[] = [
  ...PATH_KNACKS,
  ...HIT_KNACKS,
  ...SHOT_KNACKS,
  ...BLAST_KNACKS,
  ...MIND_KNACKS,
  ...PACTS,
];

export const knacks = NameIndex.of("knack", KNACKS);
