import { writeFileSync } from "node:fs";
import { readMap } from "../../src/formats/maps/read-map.js";
import fight from "./fight.toml?raw";
import { filmFight } from "./film.js";
import { animatedSvg } from "./svg.js";

const FILE = "assets/fight.svg";
const TITLE = "A fight in Brainfire: an enemy's aim, a bank shot, a burning pack and a psi bolt";
const SEEDS_TRIED = 200;

const SIGHTS = [
  /hits you \d+%/,
  /bolt of fire bounces and (hits|kills) the/,
  /orc's potions? of oil/,
  /Your brain is on fire!/,
];

function showsEverything({ frames, game }) {
  const isWon = game.hero.hp > 0 && game.level.monsters.length === 0;
  return isWon && SIGHTS.every((sight) => frames.some(({ text }) => sight.test(text)));
}

/** The dice are the game's own, so without a seed this takes the first on which the fight has everything in it. */
export function makeAnimation(givenSeed) {
  const map = readMap(fight);
  const seeds =
    givenSeed === undefined ? Array.from({ length: SEEDS_TRIED }, (_, index) => `${index + 1}`) : [givenSeed];
  for (const seed of seeds) {
    const film = filmFight(map, seed);
    if (givenSeed === undefined && !showsEverything(film)) continue;
    const svg = animatedSvg(film.frames, TITLE);
    writeFileSync(FILE, svg);
    return `${FILE}: seed ${seed}, ${film.frames.length} frames, ${Math.round(svg.length / 1000)} kB`;
  }
  throw new Error(`None of ${SEEDS_TRIED} seeds shows everything. Change build/animation/fight.toml.`);
}
