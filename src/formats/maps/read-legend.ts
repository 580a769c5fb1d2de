import { NameIndex } from "../../core/names.js";
import { printable, quote } from "../../core/safe-text.js";
import { LONGEST_ENGRAVING } from "../../engine/hero/engraving.js";
import { needsMark } from "../../engine/monsters/commitment.js";
import { ALERTNESSES, SITE_KINDS, type SiteKind, THREATS } from "../../engine/state.js";
import { isSolid, type Terrain } from "../../engine/terrain.js";
import type { TomlValue } from "../toml/read.js";
import { speciesOf } from "./all-species.js";
import type { MapItem, MapMonster } from "./map-file.js";
import { MAP_LIMITS } from "./map-file.js";
import { CREATURE_KEYS, readCreature, readItems, terrains } from "./read-fields.js";

const MONSTER_KEYS = [...CREATURE_KEYS, "alertness", "has_zapped", "threat", "mark"] as const;
const LEGEND_KEYS = [...MONSTER_KEYS, "monster", "items", "engraving", "burned", "site", "stock"] as const;
export const alertnesses = NameIndex.ofWords("alertness", ALERTNESSES);
export const threats = NameIndex.ofWords("threat", THREATS);
export const sites = NameIndex.ofWords("site", SITE_KINDS);

/** What one square holds. */
export interface LegendEntry {
  readonly terrain: Terrain | undefined;
  readonly monster: Omit<MapMonster, "square"> | undefined;
  readonly items: readonly MapItem[];
  readonly engraving: { readonly text: string; readonly burned: boolean } | undefined;
  readonly site: { readonly kind: SiteKind; readonly stock: readonly MapItem[] } | undefined;
}

export function readFooting(value: TomlValue | undefined): Terrain | undefined {
  const terrain = value?.name(terrains);
  return terrain !== undefined && isSolid(terrain) ? value?.fail("nobody can stand inside solid terrain") : terrain;
}

function readThreat(value: TomlValue, aim: TomlValue | undefined): Pick<MapMonster, "threat" | "mark"> {
  const threat = value.name(threats);
  const mark = aim?.list(2).map((offset) => offset.whole(-MAP_LIMITS.side, MAP_LIMITS.side));
  if (mark?.length !== 2 && (mark !== undefined || needsMark(threat)))
    (aim ?? value).fail("this needs a mark, in squares right and down from the monster, as in mark = [-1, 0]");
  return { threat, mark };
}

export function readLegendEntry(glyph: string, value: TomlValue): LegendEntry {
  if ([...glyph].length !== 1) value.fail(`a legend key is one character, and ${quote(glyph)} is not`);
  const fields = value.table(LEGEND_KEYS);
  if (glyph === "@") fields.monster?.fail('"@" is the hero; give the monster another character');
  for (const key of MONSTER_KEYS)
    if (key !== "terrain" && !fields.monster) fields[key]?.fail(`"${key}" needs a "monster" beside it`);
  if (!fields.threat) fields.mark?.fail('"mark" needs a "threat" beside it');
  if (!fields.site) fields.stock?.fail('"stock" needs a "site" beside it');
  if (!fields.engraving) fields.burned?.fail('"burned" needs an "engraving" beside it');
  return {
    terrain: fields.monster || glyph === "@" ? readFooting(fields.terrain) : fields.terrain?.name(terrains),
    monster: fields.monster && {
      ...readCreature(fields),
      species: speciesOf(fields.monster),
      alertness: fields.alertness?.name(alertnesses) ?? "awake",
      ...(fields.has_zapped?.flag() && { hasZapped: true }),
      ...(fields.threat && readThreat(fields.threat, fields.mark)),
    },
    items: fields.items ? readItems(fields.items) : [],
    engraving: fields.engraving && {
      text: printable(fields.engraving.text(LONGEST_ENGRAVING)),
      burned: fields.burned?.flag() ?? false,
    },
    site: fields.site && { kind: fields.site.name(sites), stock: fields.stock ? readItems(fields.stock) : [] },
  };
}
