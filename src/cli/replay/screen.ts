import { drawGameFrame, type FrameOptions } from "../../ui/scene/frame.js";
import { Canvas } from "../../ui/terminal/canvas.js";
import { outputLook } from "../../ui/terminal/capabilities.js";
import { plainRows } from "../../ui/terminal/print.js";
import { printLine } from "../output.js";

/** Prints the playing screen as it would be at 80x24, in plain text. */
export function printScreen(frame: FrameOptions, wantsAscii = false): void {
  const look = outputLook();
  const ascii = wantsAscii || look.ascii;
  const canvas = Canvas.blank(80, 24);
  drawGameFrame(canvas, { ...frame, ascii });
  printLine(plainRows(canvas, { ...look, ascii }).join("\n"));
}
