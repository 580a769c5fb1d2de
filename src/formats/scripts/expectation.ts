import { labelOf } from "../../core/grid.js";
import { foldName, NameIndex } from "../../core/names.js";
import { ALERTNESSES, type Creature, type Game } from "../../engine/state.js";
import { surfaceName, terrainAt, terrainName } from "../../engine/terrain.js";
import { quoted } from "../actions/quoting.js";
import { allSpecies } from "../maps/all-species.js";
import { terrains } from "../maps/read-fields.js";
import { stateHash } from "../stored/hash.js";
import { type AfterAction, type Check, type CheckResult, itemised, negatedIf, squareOf } from "./check.js";
import {
  ANY,
  type CheckReader,
  type CheckSubject,
  CREATURE_SUBJECTS,
  deniable,
  figure,
  position,
} from "./creature-checks.js";
import { oddsCheck } from "./odds-check.js";
import { Words } from "./words.js";

/** Holds if one of the texts contains the rest of the line, whatever the letter case and spacing. */
function mention(name: string, textsOf: (moment: AfterAction) => readonly string[]): CheckSubject {
  const read: CheckReader = (words) => {
    const part = foldName(words.text());
    return (moment) => {
      const texts = textsOf(moment);
      return {
        holds: texts.some((text) => foldName(text).includes(part)),
        found: itemised(texts.map(quoted), `no ${name}`),
      };
    };
  };
  return [name, deniable(read)];
}

function terrain(words: Words): Check {
  const before = words.square();
  const isNegated = words.negation();
  const wanted = words.name(terrains, "a terrain");
  const point = before ?? words.square() ?? words.lack('a square, as in "terrain 3,1 ice"');
  return negatedIf(isNegated, ({ game }) => {
    const there = terrainAt(game.level, squareOf(game, point));
    return { holds: there === wanted || surfaceName(there) === terrainName(wanted), found: terrainName(there) };
  });
}

const monsterSubjects = new NameIndex<CheckReader>("fact about a monster", [
  ...CREATURE_SUBJECTS,
  ...ALERTNESSES.map(
    (state): CheckSubject => [state, () => (_, who) => ({ holds: who.alertness === state, found: who.alertness })],
  ),
]);

/** Counts the living monsters that fit a species, a square and a fact, each of which may be left out. */
function monster(words: Words): Check {
  const before = words.square();
  const isUnnamed = /^($|[\d<>=!]|not?$)/i.test(words.peek()) || monsterSubjects.find(words.peek()) !== undefined;
  const species = isUnnamed ? undefined : words.name(allSpecies(), "a monster", monsterSubjects);
  const point = before ?? words.square();
  const compare = words.comparison() ?? ANY;
  const fact = words.isEmpty ? undefined : deniable((rest) => rest.name(monsterSubjects, "a fact")(rest))(words);
  return (moment) => {
    const { level } = moment.game;
    const square = point && squareOf(moment.game, point);
    const living = level.monsters.filter(({ hp }) => hp > 0);
    const meant = living.filter(
      (who) => (species ?? who.species).name === who.species.name && (square ?? who.square) === who.square,
    );
    const describe = (who: Creature): string =>
      `${who.species.name} at ${labelOf(level, who.square)}${fact ? ` (${fact(moment, who).found})` : ""}`;
    return {
      holds: compare(meant.filter((who) => fact?.(moment, who).holds ?? true).length),
      found: itemised((meant.length > 0 ? meant : living).map(describe), "no monsters"),
    };
  };
}

function ending(name: string, isSo: (game: Game) => boolean): CheckSubject {
  const check: Check = ({ game }) => {
    const { outcome, hero } = game;
    if (outcome === null) return { holds: isSo(game), found: `alive, with hp ${hero.hp}` };
    return { holds: isSo(game), found: outcome.type === "won" ? "won" : `dead (${outcome.means})` };
  };
  return [name, () => check];
}

function hash(words: Words): Check {
  const wanted = words.take(/^[\da-f]+$/i)?.toLowerCase() ?? words.lack("a hash, as --verify prints it");
  return ({ game }) => ({ holds: stateHash(game) === wanted, found: `hash ${stateHash(game)}` });
}

function refused({ refusal }: AfterAction): CheckResult {
  return { holds: refusal !== null, found: refusal === null ? "no refusal" : `refused (${refusal})` };
}

const subjects = new NameIndex<CheckReader>("expectation", [
  mention("message", ({ messages }) => messages),
  ...CREATURE_SUBJECTS,
  figure("turn", (game) => game.turn),
  figure("depth", (game) => game.level.place.depth),
  figure("gold", (game) => game.sheet.gold),
  figure("mana", (game) => game.sheet.mana),
  ["monster", monster],
  ["monsters", monster],
  ["terrain", terrain],
  ["hash", deniable(hash)],
  ["odds", oddsCheck],
  mention("area", ({ game }) => [game.level.place.area]),
  mention("engraving", ({ game }) =>
    game.level.engravings.filter(({ square }) => square === game.hero.square).map(({ text }) => text),
  ),
  ending("alive", ({ outcome }) => outcome?.type !== "died"),
  ending("dead", ({ outcome }) => outcome?.type === "died"),
  ending("won", ({ outcome }) => outcome?.type === "won"),
  ["refused", () => refused],
]);

function subject(words: Words): Check {
  if (/^\d+\s*,/.test(words.peek())) return position(words);
  const read =
    words.findName(subjects) ??
    (words.isEmpty ? words.lack('a subject, such as "hp < 20"') : subjects.get(words.peek()));
  return read(words);
}

/** Reads what follows the word "expect". */
export function readExpectation(text: string): Check {
  const words = new Words(text);
  const check = deniable(subject)(words);
  return words.isEmpty ? check : words.lack("nothing more");
}
