import { DIRECTIONS } from "../../../core/direction.js";
import { isOnGrid, labelOf } from "../../../core/grid.js";
import type { Creature, Game } from "../../../engine/state.js";
import { STATUSES } from "../../../engine/status.js";
import type { CreatureOdds, Odds } from "../../../odds/odds.js";
import { keyLabel } from "../../../storage/key-names.js";
import type { Keymap } from "../../../storage/keymap.js";
import { percent } from "../../../text/names.js";
import { REFUSALS } from "../../../text/refusals.js";
import { spellFigures } from "../../../text/spell-figures.js";
import { COLOURS, INK } from "../../palette.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { Style } from "../../terminal/style.js";
import { type Span, textWidth, wrap } from "../../terminal/text.js";
import type { Command } from "./mode.js";
import { cell, chanceCell, drawPanelRows, heading, type PanelRow } from "./rows.js";
import type { Study } from "./study.js";
import { aimName, weaponName } from "./weapons.js";

/** With more creatures than this, the table leaves out those that nothing can happen to. */
const MOST_BYSTANDERS = 5;
const FIGURES_WIDTH = 16;
const ROUNDING_ERROR = 1e-9;

export function creatureName(who: Creature): string {
  return who.isHero ? "you" : who.species.name;
}

function oddsFor(odds: Odds | string | undefined, who: Creature | undefined): CreatureOdds | undefined {
  return typeof odds === "object" ? odds.creatures.find(({ id }) => id === who?.id) : undefined;
}

export function shotRows({ game, shot, shooter, aiming }: Study): PanelRow[] {
  const row = (key: string, text: string): PanelRow => ({ key, text: [{ text: key, ...INK.key }, ` ${text}`] });
  const by = shooter === undefined ? "nobody" : `${creatureName(shooter)} at ${labelOf(game.level, shooter.square)}`;
  return [
    row("z", weaponName(shooter, shot)),
    row("s", `by ${by}`),
    ...(aiming === "none" ? [] : [row(aiming === "square" ? "a" : "]", `aimed ${aimName(shot)}`)]),
    row("r", `${game.rules.name} rules`),
  ];
}

function sideEffect(text: string, chance: number, rival = 0): PanelRow {
  const figure = { text: percent(chance), inverse: Math.abs(chance - rival) > ROUNDING_ERROR };
  return { text: [" ".repeat(5 - figure.text.length), figure, { text: ` ${text}`, ...INK.muted }] };
}

function creatureRows(
  game: Game,
  who: Creature,
  own: CreatureOdds | undefined,
  other: CreatureOdds | undefined,
  width: number,
): PanelRow[] {
  const { hit = 0, killed = 0, damage = 0, atRisk } = own ?? {};
  const ink = (value: number, rival = 0): Style => ({
    ...(who.isHero ? INK.danger : INK.good),
    inverse: Math.abs(value - rival) > ROUNDING_ERROR,
  });
  const label = ` ${labelOf(game.level, who.square)}`;
  const place = textWidth(creatureName(who) + label) + FIGURES_WIDTH <= width ? { text: label, ...INK.muted } : "";
  const padded = (span: Span): Span[] => [{ text: span.text.replace(/\S.*/, "") }, { ...span, text: span.text.trim() }];
  return [
    {
      text: [{ text: creatureName(who), fg: COLOURS[who.species.colour] }, place],
      right: [
        chanceCell(hit, ink(hit, other?.hit)),
        chanceCell(killed, ink(killed, other?.killed)),
        damage > 0 ? cell(damage.toFixed(1), 6, ink(damage, other?.damage)) : cell("-", 6, INK.muted),
      ].flatMap(padded),
    },
    ...STATUSES.filter((status) => own?.chanceOf(status)).map((status) =>
      sideEffect(status === "blind" ? "blinded" : status, own?.chanceOf(status) ?? 0, other?.chanceOf(status)),
    ),
    ...[...(atRisk ?? [])].map(([letter, { item, chance }]) =>
      sideEffect(`lose ${item.kind.name}`, chance, other?.atRisk.get(letter)?.chance),
    ),
  ];
}

/** What the shot does to each creature and to the ground. Figures that differ under the `rival` are inverted. */
export function oddsRows(study: Study, width: number, rival = study, mostBystanders = MOST_BYSTANDERS): PanelRow[] {
  const { game, odds, shot } = study;
  const { level, hero } = game;
  const rows: PanelRow[] = [];
  if (typeof odds === "string") {
    const text = odds === "no odds" ? "This has no exact odds, but f still does it." : REFUSALS[odds];
    rows.push(...wrap({ text, ...INK.warning }, width).map((line) => ({ text: line })));
  } else {
    const touched = new Set(odds.creatures.filter(({ hit, killed }) => hit + killed > 0).map(({ id }) => id));
    const shown = level.monsters.filter(({ id }) => level.monsters.length <= mostBystanders || touched.has(id));
    rows.push(heading(odds.isExact ? "Odds" : "Estimate", "Hit Kill   Dmg"));
    for (const who of [hero, ...shown])
      rows.push(...creatureRows(game, who, oddsFor(odds, who), oddsFor(rival.odds, who), width));
    if (odds.terrain.size > 0) rows.push(heading("Ground", ""));
    for (const [square, surfaces] of odds.terrain) {
      for (const [surface, chance] of isOnGrid(level, square) ? surfaces : []) {
        const other = typeof rival.odds === "string" ? undefined : rival.odds.terrain.get(square)?.get(surface);
        rows.push(sideEffect(`${labelOf(level, square)} becomes ${surface}`, chance, other));
      }
    }
  }
  const { spells = {} } = shot.verb === "mage spell" && shot.spell === null ? spellFigures(game, shot) : {};
  const { spells: rivals } = rival === study ? { spells } : spellFigures(rival.game, shot);
  rows.push(...Object.entries(spells).map(([spell, chance]) => sideEffect(spell, chance, rivals?.[spell])));
  return rows;
}

export const COMPASS_HEIGHT = 4;

/** For each direction, the best chance of hitting someone else and the risk to the shooter. A click aims that way. */
export function drawCompass(canvas: Canvas, { directions, shooter, shot }: Study, keymap: Keymap): void {
  const third = Math.floor(canvas.width / 3);
  const figure = (chance: number, style: Style): Span =>
    chance > 0 ? { text: percent(chance).replace(/^>|%/g, ""), ...style } : { text: "-", ...INK.muted };
  drawPanelRows(canvas, [heading("Each way", "% to hit / to self")]);
  for (const { name, dx, dy } of DIRECTIONS) {
    const odds = directions.get(name);
    const others = typeof odds !== "object" ? [] : odds.creatures.filter(({ id }) => id !== shooter?.id);
    const place = canvas.region((dx + 1) * third, dy + 2, third, 1);
    place.text(0, 0, name, aimName(shot) === name ? INK.selected : INK.muted);
    place.text(3, 0, [
      figure(Math.max(0, ...others.map(({ hit, killed }) => Math.max(hit, killed))), INK.good),
      { text: "/", ...INK.frame },
      figure(oddsFor(odds, shooter)?.hit ?? 0, INK.danger),
    ]);
    const [key] = keymap.binding(`run-${name}`).keys;
    if (key !== undefined) place.clickAs(key);
  }
}

/** Every command with its key, for a window with room to spare. */
export function commandRows(commands: readonly Command[]): PanelRow[] {
  const rows = commands
    .filter(({ label }) => label !== "")
    .map(({ key, label }) => ({
      key,
      text: [
        { text: keyLabel(key).padEnd(7), ...INK.key },
        { text: label, ...INK.muted },
      ],
    }));
  return [heading("Keys"), ...rows];
}
