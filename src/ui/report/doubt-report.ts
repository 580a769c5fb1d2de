import { formatAction } from "../../formats/actions/format-action.js";
import { type Holding, holdingText } from "../../formats/screens/holding.js";
import type { Doubt } from "../../formats/screens/read-screen.js";
import type { FigureChange, LiveDoubt } from "../../play/doubts.js";
import { capitalised, listed } from "../../text/names.js";
import { plainText, wrap } from "../terminal/text.js";
import { finePercent } from "./numbers.js";

const WIDTH = 78;
const MOST_IN_FULL = 4;
const MOST_NAMED = 4;

const label = ({ point }: Doubt): string => `${point.x},${point.y}`;

function some(names: readonly string[], most = MOST_NAMED): string {
  return listed(names.length > most + 1 ? [...names.slice(0, most), `${names.length - most} more`] : names);
}

/** The ground under a creature is said only where it is what is in doubt. */
export function readingName(reading: Holding, rival: Holding): string {
  return holdingText(reading.who === rival.who || reading.who === undefined ? reading : { who: reading.who });
}

function changeText({ action, stake, at, figure, assumed, other }: FigureChange): string {
  const isChance =
    stake === "path" || stake === "terrain" || /^(hit|killed|statuses|blindChance|packLoss|moved)/.test(figure);
  const asChance = (value: number, digits: number) =>
    digits === 1 ? finePercent(value) : `${(100 * value).toFixed(digits)}%`;
  const shown = (digits: number) =>
    [other, assumed].map((value) => (isChance ? asChance(value, digits) : value.toFixed(digits)));
  const [then, now] = [1, 2, 3, 4].map(shown).find(([a, b]) => a !== b) ?? shown(6);
  const who = stake === "you" ? "you" : `the monster at ${at}`;
  const effects: Readonly<Record<string, string>> = {
    hit: `hits ${who} ${then}`,
    killed: `kills ${who} ${then}`,
    damage: `costs ${who} ${then} HP`,
  };
  const effect =
    stake === "path"
      ? `reaches ${at} ${then}`
      : stake === "terrain"
        ? `turns ${at} into ${figure} ${then}`
        : (effects[figure] ?? `gives ${who} ${figure.replace(".", " ")} ${then}`);
  return `"${formatAction(action)}" ${effect} instead of ${now}`;
}

export const isAboutHero = ({ doubts, other }: LiveDoubt): boolean =>
  other.who === "you" && doubts[0]?.assumed.who !== "you";

/** What was assumed, and what the other reading gives. */
export function doubtText(doubt: LiveDoubt, isWhole = true): string {
  const { doubts, other, change } = doubt;
  const [first] = doubts;
  if (first === undefined) return `The walls were read as ordinary ones. In the Mines, ${changeText(change)}.`;
  const what = first.shown === " " ? "blank" : first.shown;
  const places = some(doubts.map(label));
  if (isAboutHero(doubt)) {
    return `Another @ may be you: ${places}. If you are at ${label(first)}, ${changeText(change)}.`;
  }
  const subject = doubts.length > 1 ? `each ${what} at ${places}` : `the ${what} at ${places}`;
  const assumed = readingName(first.assumed, other) + (first.shown === " " ? ", but may be unexplored" : "");
  const otherName = readingName(other, first.assumed);
  const rest = first.others.filter((each) => each !== other).map((each) => readingName(each, first.assumed));
  const besides = rest.length === 0 || !isWhole ? "" : ` Other readings: ${some(rest, 3)}.`;
  return `${capitalised(subject)} was read as ${assumed}. If ${label(first)} is ${otherName}, ${changeText(change)}.${besides}`;
}

function settlement({ doubts: [first], other }: LiveDoubt): string {
  if (first === undefined) return "--mines or --no-mines";
  const name = readingName(other, first.assumed);
  return `--at ${label(first)}=${/^[\w-]+$/.test(name) ? name : `"${name}"`}`;
}

export function paragraph(text: string, indent = ""): string[] {
  return wrap(text, WIDTH - indent.length).map((line) => indent + plainText(line).trimEnd());
}

/** The worst doubts in full, and the squares of the rest. */
export function doubtReport(all: readonly LiveDoubt[]): string[] {
  if (all.length === 0) return [];
  const rest = all.slice(MOST_IN_FULL).map(({ doubts }) => doubts.map(label).join(" ") || "the Mines");
  const inFull = all.slice(0, MOST_IN_FULL).flatMap((doubt) => {
    const [first = "", ...others] = paragraph(doubtText(doubt), "  ");
    const { doubts } = doubt;
    const forAll = doubts.length > MOST_NAMED && !" @'".includes(doubts[0]?.shown ?? " ");
    const together = forAll ? `, or for them all --at '${doubts[0]?.shown}=${holdingText(doubt.other)}'` : "";
    return [`-${first.slice(1)}`, ...others, `  Settle it with ${settlement(doubt)}${together}`];
  });
  const smaller = rest.length === 0 ? [] : paragraph(`Smaller doubts, which --json gives in full: ${rest.join("; ")}.`);
  return ["", "The screen leaves doubts that can change this answer:", ...inFull, ...smaller];
}

export function doubtJson(doubt: LiveDoubt): object {
  const { doubts, other, change } = doubt;
  const [first] = doubts;
  return {
    squares: doubts.map(label),
    shown: first?.shown,
    assumed: first ? holdingText(first.assumed) : "wall",
    other: first ? holdingText(other) : "mine wall",
    readings: first?.others.map(holdingText),
    change: { ...change, action: formatAction(change.action) },
    settle: settlement(doubt),
    text: doubtText(doubt),
  };
}
