import { memo } from "../core/memo.js";
import { RandomStream } from "../core/random.js";
import { elementOf } from "../engine/discharge.js";
import type { ItemKind } from "../engine/items/item.js";
import type { Exit, Place, RunSettings } from "../engine/state.js";
import { IN_GEHENNOM, ROUTE, TOWN } from "./areas.js";
import { RUNED_WANDS } from "./runes.js";

const WARDEN_CHANCE = 2 / 5;

/** The runed wand that a place's warden has, if it has a warden. The first level always has, so that each run soon has a shot of its own. */
export function prizeAt({ seed, rules }: Pick<RunSettings, "seed" | "rules">, { depth, area }: Place): ItemKind | null {
  if (!rules.knacks || area === TOWN || depth >= ROUTE.length) return null;
  const dice = RandomStream.of(seed, `prize ${depth} ${area}`);
  if (depth > 1 && !dice.chance(WARDEN_CHANCE)) return null;
  const resistsFire = IN_GEHENNOM.some((each) => each === area);
  const wands = RUNED_WANDS.filter(({ discharge }) => !resistsFire || (discharge && elementOf(discharge)) !== "fire");
  return dice.pick(wands);
}

/** The stairs tell of it, so that which to take is a new question in each run. */
export const prizeBehind = memo(
  ({ to }: Exit, settings: Pick<RunSettings, "seed" | "rules">) => prizeAt(settings, to)?.name ?? null,
);
