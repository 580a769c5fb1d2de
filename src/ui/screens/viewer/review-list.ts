import type { Review } from "../../../review/review.js";
import type { TurningPoint } from "../../../review/turning-point.js";
import { INK } from "../../palette.js";
import { pointHeading } from "../../report/review-lines.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import { type Text, wrap } from "../../terminal/text.js";
import type { Content } from "../../widgets/dialog.js";

const INDENT = 2;

export function pointText(point: TurningPoint): Text {
  const ink = point.kind === "best shot" ? INK.good : point.kind === "luck" ? INK.heading : INK.warning;
  return [{ text: `${pointHeading(point)}. `, ...ink, bold: true }, point.text];
}

/** A review's turning points, each opened by its number or a click. */
export class ReviewList implements Content {
  readonly width = 76;

  constructor(
    private readonly review: Review,
    private readonly open: (point: TurningPoint) => void,
  ) {}

  heightAt(width: number): number {
    return this.paragraphs().reduce((sum: number, text) => sum + 1 + wrap(text, width - INDENT).length, -1);
  }

  draw(canvas: Canvas): void {
    const gap = this.heightAt(canvas.width) <= canvas.height ? 1 : 0;
    let y = 0;
    for (const [index, text] of this.paragraphs().entries()) {
      const end = canvas.region(INDENT, 0).paragraph(y, text);
      if (index < this.review.points.length) {
        canvas.text(0, y, `${index + 1}`, INK.key);
        canvas.region(0, y, canvas.width, end - y).clickAs(`${index + 1}`);
      }
      y = end + gap;
    }
  }

  handle(event: InputEvent): boolean {
    const point = this.review.points.find((_, index) => keyOf(event) === `${index + 1}`);
    if (point !== undefined) this.open(point);
    return point !== undefined;
  }

  private paragraphs(): Text[] {
    const { points, caveat } = this.review;
    return [...points.map(pointText), ...(caveat === null ? [] : [{ text: caveat, ...INK.muted }])];
  }
}
