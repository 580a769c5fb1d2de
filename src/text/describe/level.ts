import { ideaOf } from "../../content/areas.js";
import { cultsAt } from "../../content/cults.js";
import { dareAt, type Run } from "../../content/dares.js";
import { twistAt } from "../../content/twists.js";
import { prizeAt, prizeBehind } from "../../content/wardens.js";
import type { Dare } from "../../engine/dare.js";
import { runeOf } from "../../engine/discharge.js";
import type { Exit, Place } from "../../engine/state.js";
import type { View } from "../../engine/view.js";
import { capitalised, withArticle } from "../names.js";

const said = (lines: readonly unknown[]): string[] => lines.filter((line) => typeof line === "string");

export const termsOf = ({ summary, prize }: Dare): string => `${summary}, for ${prize.name}.`;

function dareLine(run: Run, place: Place): string | null {
  const dare = dareAt(run, place);
  return dare && `Dare: ${termsOf(dare)}`;
}

/** What the seed has dealt to a level: its twist, its first cult, and its dare. */
export function newsOf(run: Run, place: Place): string[] {
  const [cult] = cultsAt(run.seed, place);
  return said([twistAt(run.seed, place)?.summary, cult && `Cult: ${cult.summary}`, dareLine(run, place)]);
}

/** What the hero's own level says of itself. */
export function levelNotes(view: View): string[] {
  return said([ideaOf(view.place.area), ...(view.sandbox ? [] : newsOf(view, view.place))]);
}

/** What a staircase says of the level below it. */
export function promisesOf(view: View, exit: Exit): string[] {
  const prize = prizeBehind(exit, view);
  return said([
    ideaOf(exit.to.area),
    twistAt(view.seed, exit.to)?.summary,
    ...cultsAt(view.seed, exit.to).map(({ summary }) => summary),
    prize && `A warden there has ${withArticle(prize)}.`,
    dareLine(view, exit.to),
  ]);
}

/** What the rune on that warden's wand does. */
export function runeBehind(view: View, exit: Exit): string | undefined {
  const rune = runeOf(prizeAt(view, exit.to)?.discharge ?? null);
  return rune === null ? undefined : `${capitalised(rune.name)}: ${rune.summary}`;
}
