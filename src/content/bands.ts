import type { FightingArea } from "./areas.js";
import type { Band, Rank } from "./band.js";
import * as r from "./ranks.js";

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
const { kobolds, wizards, shamans, wights, brigands, gnomeWith, hobgoblinWith, soldierWith } = r;

/** For each chamber of an area, the bands that may be there. Each mixes kinds whose answers conflict. */
// biome-ignore format: a table
export const BANDS: Readonly<Record<FightingArea, readonly (readonly Band[])[]>> = {
  "the Dungeons": [
    [[jackals(4), kobolds()], [rats(4), kobolds()]],
    [[flies(), jackals(2), hobgoblins(2), kobolds(), gnomeWith("magic missile")], [rats(3), hobgoblins(2), kobolds(), r.chieftain], [jackals(4), r.peddler, kobolds()]],
    [[jackals(2), flies(), hobgoblins(2), kobolds(2)], [jackals(3), flies(), kobolds(), gnomeWith("cold")], [rats(3), flies(), kobolds(), gnomeWith("fire")]],
  ],
  "the Caves": [
    [[spores(2), gnomes(4), wizards()], [jackals(4), spores(2), wizards()]],
    [[ants(2), spores(2), gnomes(2), wizards(), gnomeWith("fire")], [flies(2), spores(2), gnomes(3), r.peddler, wizards(), r.chieftain]],
    [[flies(2), jackals(3), spores(2), wizards(), gnomeWith("lightning")], [ants(2), rats(2), spores(2), wizards(2), gnomeWith("cold")]],
  ],
  "the Zoo": [
    [[jackals(3), hobgoblins(2), kobolds()], [rats(4), kobolds(), r.chieftain]],
    [[jackals(3), ants(2), wolves(), kobolds(2)], [rats(3), flies(2), yetis(), wolves(), kobolds(2)]],
    [[jackals(3), flies(2), wolves(), kobolds(), r.peddler], [ants(2), jackals(3), kobolds(), hobgoblinWith("fire")]],
  ],
  "the Hedge Garden": [
    [[flies(), gnomes(4), wizards(), brigands()], [flies(2), gnomes(3), wizards(2)]],
    [[jackals(4), slimes(), wizards(), brigands()], [flies(2), gnomes(2), spores(2), r.jeweller, wizards()]],
    [[flies(), orcs(4), shamans(2), r.tesla], [flies(2), spores(2), gnomes(3), shamans(2), r.tesla]],
  ],
  "Grund's Stronghold": [
    [[jackals(2), orcs(2), flies(), shamans(), r.sentry, hobgoblinWith("fire")]],
    [[orcs(4), r.shieldBearer, shamans(2), soldierWith("lightning")], [jackals(4), flies(), shamans(2), soldierWith("fire"), soldierWith("sleep")]],
    [[flies(), orcs(3), r.grund, shamans(), soldierWith("cold")], [orcs(4), r.grund, shamans(), soldierWith("fire"), hobgoblinWith("magic missile")]],
  ],
  "the Flooded Isle": [
    [[eels(2), flies(2), soldiers(3), shamans(2), brigands()], [eels(2), orcs(5), shamans(2), brigands(2)]],
    [[eels(), r.electricEel, soldiers(4), r.troll, shamans(), soldierWith("fire")], [eels(2), flies(2), orcs(3), shamans(), r.naga, brigands(2)]],
    [[eels(2), flies(2), orcs(4), shamans(2), brigands(), r.cyclops]],
  ],
  "the Catacombs": [
    [[flies(2), rats(3), wights(2), brigands()], [slimes(), soldiers(4), wights(2)]],
    [[slimes(2), jackals(3), wights(2), soldierWith("fire")], [flies(2), spores(2), orcs(4), r.peddler, r.lich]],
    [[slimes(), flies(2), rats(3), wights(2), r.lich], [flies(), orcs(4), r.troll, wights(), r.ghoulMage]],
  ],
  "the Ice Queen's Realm": [
    [[yetis(3), orcs(2), wolves(2), shamans(2)], [imps(3), orcs(2), wolves(2), shamans(2)]],
    [[yetis(3), imps(2), wights(), r.ghoulMage, r.frostGiant], [yetis(2), soldiers(3), wolves(2), shamans(), r.troll, r.naga]],
    [[imps(3), yetis(2), wights(), wolves(), r.frostDemon], [yetis(3), imps(2), shamans(), r.frostGiant, r.lich]],
  ],
  "the Hall of Mirrors": [
    [[flies(2), soldiers(3), r.shieldBearer, shamans(2)], [flies(3), soldiers(2), shamans(), soldierWith("cold")]],
    [[flies(2), soldiers(3), r.shieldBearer, shamans(), r.naga, soldierWith("fire")], [flies(3), orcs(2), r.jeweller, shamans(), soldierWith("lightning")]],
    [[flies(), soldiers(4), wights(), r.silverDragon, r.naga], [flies(2), orcs(3), shamans(), r.silverDragon, r.vampire]],
  ],
  Sheol: [
    [[flies(), yetis(2), wolves(2), wights(2)], [imps(3), r.archangel, wolves(), wights()]],
    [[yetis(2), imps(2), r.armedArchangel, r.lich], [r.archangel, imps(3), wights(), r.frostGiant]],
    [[r.archangel, imps(3), wights(), r.frostDemon], [r.archangel, yetis(2), r.blueDragon, r.demilich]],
  ],
  Gehennom: [
    [[ants(3), soldiers(2), hounds(), wights()], [spores(2), soldiers(2), hounds(2), shamans(2)]],
    [[ants(2), orcs(2), hounds(), r.fireGiant, r.ghoulMage], [soldiers(4), r.rakshasa, r.vampire]],
    [[soldiers(4), wights(2), r.orcus]],
  ],
  "the Iron City of Dis": [
    [[hounds(3), soldiers(3), wights(), r.naga, soldierWith("lightning")], [ants(3), soldiers(3), wights(), r.ghoulMage, soldierWith("cold")]],
    [[hounds(3), ants(2), wights(), r.fireGiant, r.nalfeshnee], [ants(3), hounds(), r.shieldBearer, r.rakshasa, r.ghoulMage]],
    [[hounds(2), soldiers(3), wights(2), soldierWith("cold"), r.dispater]],
  ],
  "Asmodeus's Rings": [
    [[imps(4), hounds(2), r.troll, wights(2)], [soldiers(3), imps(2), hounds(2), wights(), r.naga]],
    [[imps(3), hounds(2), r.fireGiant, r.vampire], [soldiers(3), hounds(), r.frostDemon, r.ghoulMage]],
    [[imps(3), hounds(2), wights(), r.ghoulMage, r.asmodeus]],
  ],
  "Demogorgon's Lair": [[[ants(3), wights(), r.demogorgon]]],
};

/** Who comes when Demogorgon raises his second ward, and his third. */
export const COURT: readonly Band[] = [
  [spores(3), r.stormBearer, imps(3), wights()],
  [hounds(2), soldiers(2), wights(2), soldierWith("cold")],
];

/** Joins every band at heat 1. */
export function extraShaman(depth: number): Rank {
  return depth < 3 ? kobolds() : depth < 6 ? shamans() : wights();
}
