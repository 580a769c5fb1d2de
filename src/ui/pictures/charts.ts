import { scaleBand, scaleLinear } from "d3-scale";
import { InputError } from "../../core/input-error.js";
import { figureTitle } from "../report/figure-titles.js";
import { type DamageSpread, spreadTitle } from "../report/histogram.js";
import { type Column, isChance, type Sweep } from "../report/sweep.js";
import { type Block, FAINT_INK, label, picture, RULE_INK, shape, textBlock, textWidth } from "./svg.js";

/** Dark enough for white paper, and told apart with the common kinds of colour blindness. */
const SERIES_INKS = ["#0b62a4", "#d55e00", "#00815c", "#a03c8c", "#8a6d00", "#1b1b1f", "#3d9bd4", "#80808a"];
const DASHES = ["none", "7 3", "2 3", "10 3 2 3"];
const PLOT = { left: 52, right: 620, top: 28, bottom: 208 };
const MOST_PANELS = 6;
const MOST_BARS = 60;
const MOST_DOTS = 30;

type Tick = readonly [x: number, text: string];

/** A titled frame with its axes. `draw` is given the height on the page of each value. */
function panel(
  title: string,
  axis: { readonly name: string; readonly ticks: readonly Tick[] },
  scale: { readonly highest: number; readonly isChance: boolean },
  draw: (heightOf: (value: number) => number) => string[],
): Block {
  const y = scaleLinear([0, scale.highest || 1], [PLOT.bottom, PLOT.top]).nice(5);
  const format = y.tickFormat(5, scale.isChance ? "%" : "f");
  const widest = Math.max(...axis.ticks.map(([, text]) => textWidth(text, 12)));
  const isSlanted = widest * axis.ticks.length > PLOT.right - PLOT.left;
  const foot = PLOT.bottom + (isSlanted ? 0.6 * widest + 20 : 18) + 20;
  const small = { "font-size": 12, fill: FAINT_INK };
  const shapes = [
    label(title, 0, 14, { "font-weight": "bold" }),
    ...y.ticks(5).flatMap((value) => [
      shape("line", {
        x1: PLOT.left,
        x2: PLOT.right,
        y1: y(value),
        y2: y(value),
        stroke: value ? RULE_INK : FAINT_INK,
      }),
      label(format(value), PLOT.left - 6, y(value) + 4, { ...small, "text-anchor": "end" }),
    ]),
    ...draw(y),
    ...axis.ticks.map(([x, text]) =>
      label(text, x, PLOT.bottom + 17, {
        ...small,
        "text-anchor": isSlanted ? "end" : "middle",
        ...(isSlanted && { transform: `rotate(-35 ${x.toFixed(1)} ${PLOT.bottom + 17})` }),
      }),
    ),
    label(axis.name, (PLOT.left + PLOT.right) / 2, foot, { "text-anchor": "middle" }),
  ];
  return { width: Math.max(PLOT.right + 10, 1.1 * textWidth(title)), height: foot + 4, shapes };
}

function bar(x: number, width: number, top: number, fill: string): string {
  return shape("rect", { x, width, y: top, height: PLOT.bottom - top, fill });
}

function wholeNumberAxis(lowest: number, highest: number): { x: (value: number) => number; ticks: Tick[] } {
  const x = scaleLinear([lowest - 0.5, highest + 0.5], [PLOT.left, PLOT.right]);
  const whole = x.ticks(10).filter(Number.isInteger);
  return { x, ticks: whole.map((value) => [x(value), `${value}`]) };
}

const highestOf = (values: readonly number[]): number =>
  values.reduce((most, value) => Math.max(most, value), -Infinity);
const inkOf = (series: number): string => SERIES_INKS[series] ?? FAINT_INK;

export function histogramChart(title: string, subtitle: string, spreads: readonly DamageSpread[]): string {
  const panels = spreads.map((spread) => {
    const { chances, hp } = spread;
    const { x, ticks } = wholeNumberAxis(chances[0]?.[0] ?? 0, chances.at(-1)?.[0] ?? 0);
    const width = Math.min(40, 0.86 * (x(1) - x(0)));
    const name = chances.at(-1)?.[0] === hp ? "HP lost (the last bar is death)" : "HP lost";
    const scale = { highest: highestOf(chances.map(([, chance]) => chance)), isChance: true };
    return panel(spreadTitle(spread), { name, ticks }, scale, (y) =>
      chances.map(([total, chance]) => bar(x(total) - width / 2, width, y(chance), inkOf(total === hp ? 1 : 0))),
    );
  });
  return picture(title, subtitle, panels.length > 0 ? panels : [textBlock("Nobody can take damage.", 13)]);
}

/** The cases that differ only in the key along the bottom. */
interface Series {
  readonly name: string;
  readonly points: { readonly at: string; readonly row: number }[];
}

const strokeOf = (series: number) => ({
  stroke: inkOf(series),
  "stroke-width": 2.2,
  "stroke-dasharray": DASHES[series % DASHES.length] ?? "none",
});

function legend(all: readonly Series[], isLines: boolean): Block {
  const shapes = all.flatMap(({ name }, index) => {
    const y = 18 * index + 8;
    const stroke = isLines ? strokeOf(index) : { stroke: inkOf(index), "stroke-width": 10 };
    return [shape("line", { x1: 0, x2: 30, y1: y, y2: y, ...stroke }), label(name, 38, y + 4)];
  });
  return { width: 38 + highestOf(all.map(({ name }) => textWidth(name))), height: 18 * all.length, shapes };
}

function sweepPanel(
  column: Column,
  key: string,
  places: readonly string[],
  all: readonly Series[],
  isLines: boolean,
): Block {
  const valueAt = (row: number): number => column.values[row] ?? 0;
  const highest = highestOf(all.flatMap(({ points }) => points.map(({ row }) => valueAt(row))));
  const scale = { highest, isChance: isChance(column) };
  if (isLines) {
    const { x, ticks } = wholeNumberAxis(-highestOf(places.map((at) => -at)), highestOf(places.map(Number)));
    return panel(figureTitle(column.name), { name: key, ticks }, scale, (y) =>
      all.flatMap(({ points }, index) => {
        const dots = points.map(({ at, row }) => ({ cx: x(+at), cy: y(valueAt(row)) })).sort((a, b) => a.cx - b.cx);
        const line = dots.map(({ cx, cy }) => `${cx.toFixed(1)},${cy.toFixed(1)}`).join(" ");
        return [
          shape("polyline", { points: line, fill: "none", ...strokeOf(index) }),
          ...(dots.length > MOST_DOTS ? [] : dots.map((dot) => shape("circle", { ...dot, r: 3, fill: inkOf(index) }))),
        ];
      }),
    );
  }
  const x = scaleBand(places, [PLOT.left, PLOT.right]).padding(0.25);
  const width = x.bandwidth() / all.length;
  const ticks = places.map((at): Tick => [(x(at) ?? 0) + x.bandwidth() / 2, at]);
  return panel(figureTitle(column.name), { name: key, ticks }, scale, (y) =>
    all.flatMap(({ points }, index) =>
      points.map(({ at, row }) => bar((x(at) ?? 0) + index * width, width, y(valueAt(row)), inkOf(index))),
    ),
  );
}

/** A panel for each figure. The key with the most values runs along the bottom, and the others give the series. */
export function sweepChart(
  title: string,
  subtitle: string,
  { keys, cases }: Sweep,
  columns: readonly Column[],
): string {
  const valuesByKey = keys.map((_, key) => [...new Set(cases.map(({ settings }) => `${settings[key]}`))]);
  const counts = valuesByKey.map(({ length }) => length);
  const across = counts.indexOf(highestOf(counts));
  const places = valuesByKey[across] ?? [];
  const isLines = cases.every(({ settings }) => typeof settings[across] === "number");
  const byName = new Map<string, Series>();
  cases.forEach(({ settings, refused }, row) => {
    const name = keys
      .flatMap((key, index) => (index === across || counts[index] === 1 ? [] : `${key} = ${settings[index]}`))
      .join(", ");
    const series = byName.get(name) ?? { name, points: [] };
    if (refused === undefined) series.points.push({ at: `${settings[across]}`, row });
    byName.set(name, series);
  });
  const all = [...byName.values()];
  if (all.length > SERIES_INKS.length)
    throw new InputError(`a chart has at most ${SERIES_INKS.length} series, and this sweep has ${all.length}`);
  if (!isLines && places.length > MOST_BARS) throw new InputError(`a chart has at most ${MOST_BARS} names along it`);
  const panels = columns
    .slice(0, MOST_PANELS)
    .map((each) => sweepPanel(each, keys[across] ?? "", places, all, isLines));
  const rest = columns.slice(MOST_PANELS).length;
  const note = rest > 0 ? [textBlock(`${rest} more figures are left out.`, 12, { fill: FAINT_INK })] : [];
  const fixed = keys.flatMap((key, index) => (counts[index] === 1 ? `${key} = ${valuesByKey[index]}` : []));
  return picture(title, [subtitle, ...fixed].join(", "), [
    ...(all.length > 1 ? [legend(all, isLines)] : []),
    ...panels,
    ...note,
  ]);
}
