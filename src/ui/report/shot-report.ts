import { labelOf } from "../../core/grid.js";
import type { Creature, Game } from "../../engine/state.js";
import { type CreatureFigures, type Figures, UNTOUCHED } from "../../odds/figures.js";
import { percent } from "../../text/names.js";
import type { Look } from "../terminal/look.js";
import { placedName } from "./histogram.js";
import { finePercent, meanText } from "./numbers.js";
import { bestChances, creatureGlyph, SHADING_KEY, shadedMap } from "./shaded-map.js";
import { table } from "./table.js";

/** Blindness has columns of its own, and being braced only follows from reeling. */
const UNLISTED = ["blind", "braced"];
/** With more creatures than this, the table leaves out those that nothing can happen to. */
const MOST_BYSTANDERS = 12;

function nameOf(game: Game, who: Creature): string {
  return `${creatureGlyph(who)} ${placedName(game, who)}`;
}

function figuresFor(game: Game, figures: Figures, who: Creature): CreatureFigures {
  return figures.creatures[labelOf(game.level, who.square)] ?? UNTOUCHED;
}

function creaturesOfNote(game: Game, all: readonly Figures[]): Creature[] {
  const isTouched = (who: Creature): boolean =>
    all.map((figures) => figuresFor(game, figures, who)).some(({ hit, killed }) => hit + killed > 0);
  const { monsters } = game.level;
  return [game.hero, ...(monsters.length <= MOST_BYSTANDERS ? monsters : monsters.filter(isTouched))];
}

function section(title: string, rows: readonly (readonly string[])[], leftAligned: readonly number[]): string[] {
  return rows.length === 0 ? [] : ["", title, ...table(rows, leftAligned).map((line) => `  ${line}`)];
}

function spellSections({ spells = {}, spellRolls, psiMessages, psiMessagesPerBolt }: Figures): string[] {
  const sideBySide = (headings: string[], ...columns: (Record<string, number> | undefined)[]): string[] => {
    const given = columns.filter((column) => column !== undefined);
    const names = [...new Set(given.toReversed().flatMap(Object.keys))];
    const rows = names.map((name) => [name, ...given.map((column) => finePercent(column[name] ?? 0))]);
    return rows.length === 0 ? [] : ["", ...table([headings.slice(0, given.length + 1), ...rows])];
  };
  return [
    ...sideBySide(["Spell", "As cast", "Of the bare roll"], spells, spellRolls),
    ...sideBySide(["Message", "As cast", "Of each psi bolt"], psiMessages, psiMessagesPerBolt),
  ];
}

/** The shaded map and the tables for one action, exact or simulated. */
export function shotReport(game: Game, figures: Figures, look: Look): string[] {
  const creatures = creaturesOfNote(game, [figures]).map((who) => ({ who, ...figuresFor(game, figures, who) }));
  const rows = creatures.map(({ who, hit, killed, damage, blinded, blindChance, packLoss }) => [
    nameOf(game, who),
    `${who.hp}`,
    finePercent(hit),
    finePercent(killed),
    meanText(damage, 1),
    finePercent(blindChance),
    meanText(blinded, 1),
    finePercent(packLoss),
  ]);
  const losses = creatures.flatMap(({ who, lost, burnt }) => [
    ...Object.entries(lost).map(([item, count]) => [nameOf(game, who), `${item} destroyed`, meanText(count, 3)]),
    ...Object.entries(burnt).map(([item, count]) => [nameOf(game, who), `${item} burnt`, meanText(count, 3)]),
  ]);
  const effects = creatures.flatMap(({ who, statuses, moved }) => [
    ...Object.entries(statuses).flatMap(([status, chance]) =>
      UNLISTED.includes(status) ? [] : [[nameOf(game, who), status, finePercent(chance)]],
    ),
    ...Object.entries(moved).map(([square, chance]) => [nameOf(game, who), `ends on ${square}`, finePercent(chance)]),
  ]);
  const changes = Object.entries(figures.terrain).flatMap(([square, surfaces]) =>
    Object.entries(surfaces).map(([surface, chance]) => [square, `becomes ${surface}`, finePercent(chance)]),
  );
  const messages = Object.entries(figures.messages ?? {})
    .sort(([, a], [, b]) => b - a)
    .map(([text, times]) => [meanText(times, 3), text]);
  return [
    "",
    ...shadedMap(game, figures.squares, look),
    "",
    SHADING_KEY,
    "",
    ...table([["Creature", "HP", "Hit", "Killed", "Damage", "Blinded", "Turns blind", "Loses items"], ...rows]),
    ...spellSections(figures),
    ...section("Effects", effects, [0, 1]),
    ...section("Items, on average", losses, [0, 1]),
    ...section("Terrain", changes, [0, 1]),
    ...section("Messages, on average", messages, [1]),
  ];
}

/** The same action in each direction: a column of chances to hit and to kill for each. */
export function directionReport(game: Game, directions: Readonly<Record<string, Figures>>, look: Look): string[] {
  const all = Object.values(directions);
  const rows = creaturesOfNote(game, all).flatMap((who) => {
    const row = (label: string, cell: (figures: CreatureFigures) => string): string[] => [
      `  ${label}`,
      ...all
        .map((figures) => figuresFor(game, figures, who))
        .map((own) => (own.hit + own.killed === 0 ? "-" : cell(own))),
    ];
    return [
      [nameOf(game, who)],
      row("hit", ({ hit }) => percent(hit)),
      row("killed", ({ killed }) => percent(killed)),
      row("damage", ({ damage }) => meanText(damage, 1)),
    ];
  });
  const key = `${SHADING_KEY}\nEach square shows its best direction.`;
  const heading = ["", ...Object.keys(directions)];
  return ["", ...shadedMap(game, bestChances(all), look), "", key, "", ...table([heading, ...rows])];
}
