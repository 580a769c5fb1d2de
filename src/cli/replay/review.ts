import { printable } from "../../core/safe-text.js";
import { formatAction } from "../../formats/actions/format-action.js";
import type { Recording } from "../../formats/recordings/read.js";
import { reviewOf } from "../../review/review.js";
import { reviewLines } from "../../ui/report/review-lines.js";
import { printJson, printLine } from "../output.js";

/** Prints a game's turning points. */
export function printReview(file: string, recording: Recording, asJson: boolean): void {
  const review = reviewOf(recording);
  const points = review.points.map(({ kind, index, turn, text, better }) => {
    const { number, action } = recording.steps[index + 1] ?? {};
    return { kind, turn, number, action, better: better === undefined ? null : formatAction(better), text };
  });
  if (asJson) printJson({ file, points, caveat: review.caveat });
  else for (const line of [`${file}:`, ...reviewLines(review).map((text) => `  ${text}`)]) printLine(printable(line));
}
