import type { RandomStream } from "../core/random.js";
import type { Heat } from "../engine/heat.js";
import { Property } from "../engine/property.js";
import type { FightingArea } from "./areas.js";
import type { Band, Rank } from "./band.js";
import * as r from "./ranks.js";
import { monsters } from "./species.js";

const {
  jackals,
  rats,
  hobgoblins,
  gnomes,
  orcs,
  soldiers,
  ants,
  flies,
  spores,
  yetis,
  wolves,
  hounds,
  imps,
  eels,
  slimes,
} = r;
const {
  kobolds,
  wizards,
  shamans,
  wights,
  lords,
  brigands,
  sappers,
  boars,
  bulls,
  gnomeWith,
  hobgoblinWith,
  soldierWith,
} = r;

/** Its bands are listed by tribe, in rounds, and one tribe holds the whole level, so that runs differ from their first fight. */
export const TRIBAL_AREA: FightingArea = "the Dungeons";

/** For each chamber of an area, the bands that may be there. Each mixes kinds whose answers conflict. */
// biome-ignore format: a table
export const BANDS: Readonly<Record<FightingArea, readonly (readonly Band[])[]>> = {
  "the Dungeons": [
    [[rats(4), kobolds()], [gnomes(3), wizards()], [hobgoblins(3), kobolds()], [jackals(4), kobolds()]],
    [[flies(2), rats(3), kobolds()], [spores(2), flies(2), gnomes(2), wizards()], [flies(2), hobgoblins(2), kobolds(), r.chieftain], [flies(2), jackals(2), boars(), kobolds()],
      [rats(2), flies(), r.oozes(), sappers(), kobolds()], [gnomes(3), spores(), flies(), gnomeWith("magic missile")], [hobgoblins(2), flies(), brigands(), kobolds()], [jackals(3), ants(), boars(2)]],
    [[rats(2), flies(2), kobolds(2), sappers()], [spores(2), flies(), gnomes(2), wizards(2), gnomeWith("cold")], [flies(), hobgoblins(2), r.peddler, kobolds(2), hobgoblinWith("fire")], [r.oozes(2), flies(2), kobolds(2)]],
  ],
  "the Caves": [
    [[flies(), spores(2), gnomes(3), wizards(), boars()], [flies(), jackals(3), spores(2), wizards(), r.chieftain]],
    [[ants(2), spores(2), gnomes(2), wizards(), gnomeWith("fire")], [flies(2), spores(2), gnomes(3), r.peddler, wizards(), brigands()]],
    [[flies(2), jackals(3), spores(2), shamans(), boars(), gnomeWith("lightning")], [ants(2), rats(2), spores(2), shamans(), sappers(), gnomeWith("cold")]],
  ],
  "the Zoo": [
    [[flies(2), jackals(2), hobgoblins(2), kobolds(), boars()], [flies(2), rats(3), shamans(), r.chieftain, gnomeWith("magic missile")]],
    [[jackals(3), ants(2), wolves(2), kobolds(2)], [rats(3), flies(2), slimes(), wolves(2), kobolds(2)]],
    [[jackals(3), flies(2), wolves(), shamans(), r.peddler, boars()], [slimes(), ants(2), jackals(2), wolves(), kobolds(), hobgoblinWith("fire")]],
  ],
  "the Hedge Garden": [
    [[flies(), gnomes(4), wizards(), boars()], [flies(2), gnomes(3), wizards(2), gnomeWith("fire")]],
    [[jackals(4), slimes(), wizards(), brigands(), sappers()], [slimes(), flies(), gnomes(2), spores(2), r.jeweller, wizards(), brigands()]],
    [[flies(), orcs(4), shamans(2), sappers(), r.tesla], [flies(), spores(2), gnomes(3), shamans(2), boars(), r.tesla]],
  ],
  "Grund's Stronghold": [
    [[orcs(3), flies(), shamans(), boars(), r.sentry, r.doorkeeper]],
    [[orcs(3), r.shieldBearer, shamans(), brigands(), soldierWith("lightning")], [jackals(3), flies(), r.shieldBearer, shamans(), soldierWith("fire"), soldierWith("sleep")]],
    [[flies(), orcs(3), r.grund, shamans(2), boars(), soldierWith("cold")], [orcs(4), r.grund, shamans(), soldierWith("fire"), r.mortar]],
  ],
  "the Flooded Isle": [
    [[eels(2), flies(2), soldiers(3), shamans(2), brigands(), sappers()], [eels(2), orcs(4), shamans(2), brigands(2)]],
    [[eels(), r.electricEel, soldiers(3), r.troll, shamans(2), soldierWith("fire"), r.mortar], [eels(2), flies(2), orcs(3), r.naga, shamans(), brigands(2), r.mortar]],
    [[eels(2), flies(2), orcs(3), shamans(), lords(2), brigands(2), boars(), r.cyclops]],
  ],
  "the Catacombs": [
    [[slimes(), flies(2), rats(2), wights(2), brigands(), sappers()], [slimes(2), soldiers(3), wights(2), soldierWith("cold")]],
    [[slimes(2), lords(2), boars(), soldierWith("fire"), r.ossuary], [flies(2), spores(2), r.peddler, sappers(), r.lich, r.ossuary]],
    [[slimes(), flies(2), rats(3), lords(3), brigands(2), r.lich], [flies(), orcs(4), r.troll, lords(2), soldierWith("lightning"), r.ghoulMage, r.mortar]],
  ],
  "the Ice Queen's Realm": [
    [[yetis(2), orcs(2), boars(), wolves(2), lords(2)], [imps(3), orcs(2), wolves(2), lords(2), sappers()]],
    [[yetis(2), imps(2), boars(), lords(), r.ghoulMage, r.frostGiant], [yetis(), soldiers(3), wolves(2), lords(), r.troll, sappers(), r.naga]],
    [[imps(3), yetis(), lords(2), wolves(2), r.frostDemon, r.mortar], [yetis(2), boars(), wolves(), lords(), r.frostGiant, r.lich, r.mortar]],
  ],
  "the Hall of Mirrors": [
    [[flies(2), soldiers(3), r.shieldBearer, lords(2), bulls()], [flies(2), soldiers(3), brigands(), lords(2), soldierWith("cold")]],
    [[slimes(), flies(2), soldiers(2), r.shieldBearer, r.naga, soldierWith("fire"), r.mortar], [flies(2), r.shieldBearer, r.jeweller, lords(2), soldierWith("lightning"), r.ossuary]],
    [[flies(), soldiers(4), lords(), bulls(), r.silverDragon, r.naga, r.mortar], [flies(2), orcs(3), lords(2), brigands(), r.silverDragon, r.vampire]],
  ],
  Sheol: [
    [[flies(), yetis(2), wolves(2), lords(2)], [imps(3), wolves(2), lords(), sappers()]],
    [[yetis(), wolves(), r.archangel, r.lich, r.ossuary], [r.archangel, lords(), r.frostGiant, r.ossuary]],
    [[r.archangel, imps(2), lords(), r.frostDemon], [r.archangel, yetis(), r.blueDragon, r.demilich]],
  ],
  Gehennom: [
    [[slimes(2), ants(3), hounds(), lords(), bulls()], [spores(2), soldiers(2), hounds(2), lords(2)]],
    [[ants(2), hounds(2), r.fireGiant, r.ghoulMage, r.mortar], [slimes(), soldiers(2), r.rakshasa, r.vampire, r.mortar]],
    [[soldiers(3), hounds(), lords(2), r.orcus]],
  ],
  "the Iron City of Dis": [
    [[hounds(3), lords(2), r.naga, soldierWith("lightning"), r.ossuary], [ants(3), sappers(), bulls(), r.ghoulMage, soldierWith("cold"), r.ossuary]],
    [[hounds(3), ants(2), lords(2), sappers(), r.fireGiant, r.nalfeshnee], [slimes(2), ants(2), hounds(), r.shieldBearer, bulls(), r.rakshasa, r.ghoulMage, r.mortar]],
    [[hounds(2), soldiers(2), bulls(), lords(2), r.naga, soldierWith("cold"), r.dispater, r.mortar]],
  ],
  "Asmodeus's Rings": [
    [[imps(3), hounds(2), r.troll, lords(), r.frostDemon, r.mortar], [imps(2), hounds(2), lords(2), bulls(), r.naga, r.mortar]],
    [[hounds(3), lords(), sappers(), r.fireGiant, r.vampire, r.ossuary], [hounds(3), lords(2), r.frostDemon, r.ghoulMage, r.ossuary]],
    [[imps(3), hounds(2), lords(2), bulls(), sappers(), r.ghoulMage, r.asmodeus]],
  ],
  "Demogorgon's Lair": [[[ants(2), hounds(), bulls(), lords(2), sappers(), r.demogorgon]]],
};

/** A veil on a firefly or a gas spore would be a chore and no threat. */
const LEAST_VEILED_HP = 9;

/** Only a plain member is veiled, as the others already pose a problem of their own. */
export function withOneVeiled(band: Band, dice: RandomStream): Band {
  const isPlain = ({ species, hp, properties, pack }: Rank): boolean => {
    const { traits, properties: own } = monsters.get(species);
    const isSpecial = traits.swims || traits.rooted || traits.unique || hp < LEAST_VEILED_HP;
    return !isSpecial && properties === undefined && pack === undefined && !(own & Property.Reflection);
  };
  const [chosen] = dice.shuffled(band.filter(isPlain));
  return band.flatMap((rank) =>
    rank === chosen ? [{ ...rank, count: rank.count - 1 }, r.veiled({ ...rank, count: 1 })] : rank,
  );
}

/** Who a heat adds to a level's last band. */
export function reinforcementsOf(heat: Heat, depth: number): Rank[] {
  const shaman = depth < 3 ? kobolds() : depth < 5 ? shamans() : lords();
  const siege = [sappers(), depth < 5 ? boars() : bulls()];
  return [...(heat.shamanAtStairs ? [shaman] : []), ...(heat.siegeAtStairs ? siege : [])];
}
