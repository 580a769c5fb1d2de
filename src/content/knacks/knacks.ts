import { NameIndex } from "../../core/names.js";
import type { Knack } from "../../engine/knack.js";

export const KNACKS: readonly Knack[] = [];

export const knacks = NameIndex.of("knack", KNACKS);
