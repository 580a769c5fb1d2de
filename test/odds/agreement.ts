import { PSI_BOLT_MESSAGES } from "../../src/text/phrases.js";

/** Every number in a set of figures, by its path, such as "creatures/3,1/lost/potion of oil". */
function flatten(figures, path = "") {
  return Object.entries(figures).flatMap(([key, value]) =>
    typeof value === "object" ? flatten(value, `${path}${key}/`) : [[path + key, value]],
  );
}

/** The most that a figure can be in one trial. */
function ceilingOf(room, path, exact) {
  const [, square, field, name] = path.split("/");
  if (path === "chargesGained") return 8;
  if (!path.startsWith("creatures/")) return 1;
  const { hp, inventory } = room.at(...square.split(",").map(Number));
  if (field === "damage") return hp;
  if (field === "burnt") return 3;
  // A flash blinds for far longer than vapours do.
  if (field === "blinded") return exact > 0 && exact <= 15 * room.blindChances[square] ? 20 : 300;
  if (field !== "lost") return 1;
  const { itemClass } = room.game.world.items.find((kind) => kind.name === name);
  return inventory.reduce((total, { kind, count }) => total + (kind.itemClass === itemClass ? count : 0), 0);
}

/** Each figure on which `odds` and `simulate` are further apart than chance allows. */
export function disagreements(room, action, trials) {
  const { messages, ...sampled } = room.simulate(action, trials);
  const { spellRolls: _rolls, psiMessagesPerBolt: _perBolt, estimated: _estimated, ...odds } = room.odds(action);
  // The odds name spells only for a plain cast, and the only messages that they count are psi bolt's.
  if (odds.spells === undefined) delete sampled.spells;
  else sampled.psiMessages = Object.fromEntries(PSI_BOLT_MESSAGES.map((text) => [text, messages[text] ?? 0]));
  const blindChances = Object.fromEntries(Object.entries(odds.creatures).map(([at, own]) => [at, own.blindChance]));
  const [exact, seen] = [odds, sampled].map((figures) => new Map(flatten(figures)));
  return [...new Set([...exact.keys(), ...seen.keys()])].flatMap((path) => {
    const [mean, sample] = [exact.get(path) ?? 0, seen.get(path) ?? 0];
    const ceiling = ceilingOf({ ...room, blindChances }, path, mean);
    // A number from 0 to the ceiling varies no more than one that is always at either end.
    const spread = Math.sqrt((Math.abs(mean) * Math.abs(ceiling - mean)) / trials);
    const allowed = mean === 0 ? 0 : 5.5 * spread + (4 * ceiling) / trials;
    return Math.abs(mean - sample) <= allowed ? [] : `${path}: odds ${mean}, simulate ${sample}`;
  });
}
