import { clamp } from "../geometry.js";
import type { Canvas } from "../terminal/canvas.js";
import { type InputEvent, keyOf } from "../terminal/events.js";
import { glyphsOf, textWidth } from "../terminal/text.js";

/** One line of editable text. */
export class TextField {
  private before: string[] = [];
  private after: string[] = [];

  constructor(
    initial = "",
    private readonly limit = 200,
  ) {
    this.insert(initial);
  }

  get value(): string {
    return this.before.join("") + this.after.join("");
  }

  draw(canvas: Canvas): void {
    const line = canvas.region(0, 0, canvas.width, 1);
    const cursor = textWidth(this.before.join(""));
    const hidden = Math.max(0, cursor + textWidth(this.after[0] ?? " ") - line.width);
    line.fill(" ", { underline: true });
    line.text(-hidden, 0, this.value, { underline: true });
    line.tint(cursor - hidden, 0, { inverse: true, underline: false });
  }

  /** Returns whether the event was meant for the field. Enter, Esc and Tab are left to its owner. */
  handle(event: InputEvent): boolean {
    const key = keyOf(event);
    if (event.type === "paste") this.insert(event.text.replace(/^[\r\n]+|[\r\n]+$/g, "").replace(/[\r\n\t]+/g, " "));
    else if (key === "space") this.insert(" ");
    else if ([...key].length === 1) this.insert(key);
    else if (key === "backspace") this.before.pop();
    else if (key === "delete" || key === "ctrl-d") this.after.shift();
    else if (key === "left") this.move(-1);
    else if (key === "right") this.move(1);
    else if (key === "home" || key === "ctrl-a") this.move(-this.limit);
    else if (key === "end" || key === "ctrl-e") this.move(this.limit);
    else if (key === "ctrl-u") this.before = [];
    else if (key === "ctrl-k") this.after = [];
    else if (key === "ctrl-w") this.before = glyphsOf(this.before.join("").replace(/\S*\s*$/, ""));
    else return false;
    return true;
  }

  private insert(text: string): void {
    this.before = glyphsOf(this.before.join("") + text).slice(0, this.limit - this.after.length);
  }

  private move(steps: number): void {
    const glyphs = [...this.before, ...this.after];
    this.after = glyphs.splice(clamp(this.before.length + steps, 0, glyphs.length));
    this.before = glyphs;
  }
}
