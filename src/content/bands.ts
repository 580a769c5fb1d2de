import type { FightingArea } from "./areas.js";
import type { Band, Rank } from "./band.js";
import * as r from "./ranks.js";

const { jackals, rats, hobgoblins, gnomes, orcs, soldiers, ants, spores, yetis, wolves, hounds, imps, eels, slimes } =
  r;
const { kobolds, wizards, shamans, wights, brigands, gnomeWith, hobgoblinWith, soldierWith } = r;

/** For each chamber of an area, the bands that may be there. Each mixes kinds whose answers conflict. */
// biome-ignore format: a table
export const BANDS: Readonly<Record<FightingArea, readonly (readonly Band[])[]>> = {
  "the Dungeons": [
    [[jackals(3), kobolds()], [rats(3), kobolds()]],
    [[jackals(2), hobgoblins(2), gnomeWith("magic missile")], [rats(2), hobgoblins(2), r.chieftain], [jackals(3), r.peddler, kobolds()]],
    [[jackals(2), hobgoblins(2), kobolds(2)], [jackals(3), kobolds(), gnomeWith("cold")], [rats(3), kobolds(), gnomeWith("fire")]],
  ],
  "the Caves": [
    [[spores(2), gnomes(3), wizards()], [jackals(3), spores(2), wizards()]],
    [[spores(2), ants(2), gnomes(2), gnomeWith("fire")], [spores(3), gnomes(2), r.peddler, r.chieftain]],
    [[spores(2), jackals(3), wizards(), gnomeWith("lightning")], [spores(2), ants(2), wizards(2), gnomeWith("cold")]],
  ],
  "the Zoo": [
    [[jackals(3), hobgoblins(), kobolds()], [rats(3), kobolds(), r.chieftain]],
    [[jackals(3), ants(2), kobolds()], [rats(3), yetis(), wolves()]],
    [[jackals(3), wolves(), kobolds(), r.peddler], [ants(2), jackals(2), kobolds(), hobgoblinWith("fire")]],
  ],
  "the Hedge Garden": [
    [[gnomes(3), wizards(), brigands()], [ants(2), gnomes(2), wizards()]],
    [[jackals(3), slimes(), wizards(), brigands()], [ants(2), spores(2), r.jeweller, wizards()]],
    [[orcs(3), shamans(), r.tesla], [spores(2), gnomes(2), ants(2), r.tesla]],
  ],
  "Grund's Stronghold": [
    [[orcs(2), shamans(), r.sentry, hobgoblinWith("fire")]],
    [[orcs(2), r.shieldBearer, shamans(), soldierWith("lightning")], [jackals(3), soldierWith("fire"), soldierWith("sleep")]],
    [[orcs(2), r.grund, shamans(), soldierWith("cold")], [orcs(2), r.grund, soldierWith("fire"), hobgoblinWith("magic missile")]],
  ],
  "the Flooded Isle": [
    [[eels(2), soldiers(3), shamans()], [eels(2), orcs(3), brigands()]],
    [[eels(), r.electricEel, soldiers(2), r.troll, soldierWith("fire")], [eels(2), orcs(3), r.naga, brigands()]],
    [[eels(2), orcs(3), shamans(), r.cyclops]],
  ],
  "the Catacombs": [
    [[rats(3), wights(2)], [slimes(), soldiers(2), wights()]],
    [[slimes(2), jackals(2), wights(), soldierWith("fire")], [spores(2), orcs(3), r.lich]],
    [[slimes(), rats(3), wights(), r.lich], [orcs(3), r.troll, r.ghoulMage]],
  ],
  "the Ice Queen's Realm": [
    [[yetis(2), wolves(), shamans()], [imps(2), orcs(2), wolves()]],
    [[yetis(2), imps(), r.frostGiant], [soldiers(2), wolves(2), r.troll]],
    [[imps(2), wights(), r.frostDemon], [yetis(2), r.frostGiant, r.lich]],
  ],
  "the Hall of Mirrors": [
    [[soldiers(3), r.shieldBearer, shamans()], [ants(3), soldierWith("cold")]],
    [[soldiers(2), r.shieldBearer, r.naga, soldierWith("fire")], [ants(2), r.jeweller, shamans(), soldierWith("lightning")]],
    [[soldiers(3), r.silverDragon, r.naga], [orcs(3), r.silverDragon, r.vampire]],
  ],
  Sheol: [
    [[r.archangel, wolves(2), wights()], [imps(2), r.archangel, wights()]],
    [[yetis(2), r.armedArchangel, r.demilich], [r.archangel, imps(2), r.frostGiant]],
    [[r.archangel, imps(2), wights(), r.frostDemon], [r.archangel, yetis(2), r.blueDragon, r.demilich]],
  ],
  Gehennom: [
    [[ants(3), hounds(), wights()], [spores(2), hounds(2), shamans()]],
    [[ants(2), hounds(), r.fireGiant, r.ghoulMage], [soldiers(3), r.rakshasa, r.vampire]],
    [[soldiers(3), wights(), r.orcus]],
  ],
  "the Iron City of Dis": [
    [[hounds(2), soldiers(2), soldierWith("lightning")], [ants(3), r.ghoulMage, soldierWith("cold")]],
    [[hounds(2), r.fireGiant, r.nalfeshnee], [ants(3), r.shieldBearer, r.rakshasa, r.ghoulMage]],
    [[hounds(2), soldierWith("cold"), r.dispater]],
  ],
  "Asmodeus's Rings": [
    [[imps(3), r.troll, wights()], [soldiers(3), hounds(), r.naga]],
    [[imps(2), hounds(), r.fireGiant, r.vampire], [soldiers(2), r.frostDemon, r.ghoulMage]],
    [[imps(3), r.ghoulMage, r.asmodeus]],
  ],
  "Demogorgon's Lair": [[[ants(2), r.demogorgon]]],
};

/** Who comes when Demogorgon raises his second ward, and his third. */
export const COURT: readonly Band[] = [
  [spores(3), r.stormBearer, imps(2)],
  [hounds(2), wights(), soldierWith("cold")],
];

/** Joins every band at heat 1. */
export function extraShaman(depth: number): Rank {
  return depth < 3 ? kobolds() : depth < 6 ? shamans() : wights();
}
