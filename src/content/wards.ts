import { latest } from "../core/memo.js";
import { RandomStream } from "../core/random.js";
import type { Ward } from "../engine/monsters/wards.js";
import { Property } from "../engine/property.js";
import type { Band, Rank } from "./band.js";
import * as r from "./ranks.js";

const { spores, imps, hounds, soldiers, lords, ants, bulls, mortar } = r;

interface CourtedWard extends Ward {
  /** Who comes when he raises it, with what it calls for. */
  readonly court: Band;
  readonly needs?: string;
  /** They stand far apart, and he cannot be hurt until they are dead. */
  readonly keepers?: Rank;
}

const VEIL: CourtedWard = { name: "veil", properties: Property.Veil, says: "", court: [] };
const MIRROR: CourtedWard = {
  name: "mirror",
  properties: Property.Reflection | Property.Deflection,
  says: "He turns to mirror, and calls his court. Use a blast.",
  needs: "blasts",
  court: [spores(3), r.stormBearer, imps(2), lords(2), mortar],
};
const STORM: CourtedWard = {
  name: "storm",
  properties: Property.ShockResistance | Property.Deflection,
  says: "Now lightning cannot touch him, but cold can.",
  needs: "cold",
  court: [hounds(2), soldiers(2), lords(2), r.frostBearer, mortar],
};
const IDOLS: CourtedWard = {
  name: "idols",
  properties: Property.Shelter,
  says: "Three idols rise. Nothing can hurt him until they fall.",
  court: [ants(2), soldiers(2), lords(2)],
  keepers: r.idols(3),
};
const SHADES: CourtedWard = {
  name: "shades",
  properties: Property.Shelter,
  says: "Three shades of him step out. Nothing can hurt him until they fall.",
  court: [spores(2), imps(3), bulls(), mortar],
  keepers: r.shades(3),
};

/** Keepers never come last, so that the run ends with a shot at him. */
export const wardsOf = latest((seed: string): readonly CourtedWard[] => {
  const dice = RandomStream.of(seed, "wards");
  const second = dice.pick([MIRROR, IDOLS, SHADES]);
  return [VEIL, second, second === MIRROR ? STORM : dice.pick([MIRROR, STORM])];
});
