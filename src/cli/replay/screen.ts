import { drawGameFrame, type FrameOptions } from "../../ui/scene/frame.js";
import { Canvas } from "../../ui/terminal/canvas.js";
import { lookOf } from "../../ui/terminal/capabilities.js";
import { plainRows } from "../../ui/terminal/print.js";
import { printLine } from "../output.js";

/** Prints the playing screen as it would be at 80x24, in plain text. */
export function printScreen(frame: FrameOptions, ascii: boolean | undefined): void {
  const look = lookOf({ ascii });
  const canvas = Canvas.blank(80, 24);
  drawGameFrame(canvas, { ...frame, ascii: look.ascii });
  printLine(plainRows(canvas, look).join("\n"));
}
