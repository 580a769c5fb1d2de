import { labelOf } from "../../core/grid.js";
import type { Game } from "../../engine/state.js";
import type { Figures } from "../../odds/figures.js";
import { percent } from "../../text/names.js";
import type { Look } from "../terminal/look.js";
import { finePercent } from "./numbers.js";
import { bestChances, shadedMap } from "./shaded-map.js";
import { table } from "./table.js";

const MOST_TARGETS = 3;
const LEAST_KILL = 0.005;
const KEY = "Pack is the chance of losing any one item that the ray can harm.";

const chance = (value = 0): string => (value === 0 ? "-" : finePercent(value));

function targets({ level }: Game, { creatures }: Figures): string[] {
  const all = level.monsters
    .map(({ species, square }) => ({
      name: `${species.name} ${labelOf(level, square)}`,
      ...creatures[labelOf(level, square)],
    }))
    .map(({ name, hit = 0, killed = 0 }) => ({ name, hit, killed }))
    .filter(({ hit, killed }) => hit + killed > 0)
    .sort((a, b) => b.hit - a.hit)
    .map(
      ({ name, hit, killed }) =>
        `${name} ${percent(hit)}${killed >= LEAST_KILL || hit === 0 ? `, kills ${percent(killed)}` : ""}`,
    );
  return all.length > MOST_TARGETS + 1 ? [...all.slice(0, MOST_TARGETS), `and ${all.length - MOST_TARGETS} more`] : all;
}

/** A row for each direction: the risk to the hero and to their pack, and what it hits. */
export function glanceReport(
  game: Game,
  directions: Readonly<Record<string, Figures>>,
  packRisks: Readonly<Record<string, number>>,
  look: Look,
): string[] {
  const rows = Object.entries(directions).flatMap(([way, figures]) => {
    const own = figures.creatures[labelOf(game.level, game.hero.square)];
    const [first = "-", ...others] = targets(game, figures);
    const risks = [own?.hit, own?.killed, own?.blindChance, packRisks[way]].map(chance);
    return [[way, ...risks, first], ...others.map((target) => ["", ...risks.map(() => ""), target])];
  });
  return [
    "",
    ...shadedMap(game, bestChances(Object.values(directions)), look),
    "",
    ...table([["Way", "Hits you", "Kills", "Blinds", "Pack", "Also hits"], ...rows], [0, 5]),
    KEY,
  ];
}
