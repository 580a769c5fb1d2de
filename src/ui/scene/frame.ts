import type { Direction } from "../../core/direction.js";
import { alarmOf } from "../../play/scene/alarms.js";
import type { Flash } from "../../play/scene/flashes.js";
import type { Scene } from "../../play/scene/scene.js";
import type { Message } from "../../text/message.js";
import { capitalised } from "../../text/names.js";
import { clamp } from "../geometry.js";
import { INK } from "../palette.js";
import type { Canvas } from "../terminal/canvas.js";
import { type Text, textWidth, truncate, wrap } from "../terminal/text.js";
import { drawHints, type Hint, hintsWidth } from "../widgets/hints.js";
import { paletteOf } from "./area-palette.js";
import { intentLines } from "./intents.js";
import { drawLegend } from "./legend.js";
import { drawMap, type MapOptions } from "./map.js";
import { drawMessages } from "./messages.js";
import { drawRows, fitted, type Row } from "./rows.js";
import { type BestShots, sidebarRows } from "./sidebar.js";
import type { Viewport } from "./viewport.js";

export interface FrameOptions extends MapOptions {
  readonly scene: Scene;
  readonly seed: string;
  /** Oldest first. */
  readonly messages: readonly Message[];
  /** How many of the last messages are news. All of them, unless given. */
  readonly fresh?: number | undefined;
  /** Text above the map, such as a puzzle's goal. */
  readonly banner?: Text | undefined;
  /** Clickable keys, on the line above the status line. */
  readonly hints?: readonly Hint[] | undefined;
  /** A line that takes the place of the hints, unless the hero is in mortal danger. */
  readonly notice?: Text | undefined;
  /** What has been shown of the last action. What it destroyed stays in the sidebar, struck out. */
  readonly flashes?: readonly Flash[] | undefined;
  /** Whether the last of those flashes is on show now. */
  readonly isFlashing?: boolean | undefined;
  readonly shots?: BestShots | undefined;
  /** The steps that get clear, when the map cannot show them. */
  readonly cover?: readonly Direction[] | undefined;
  /** Takes the place of the sidebar. */
  readonly sidebar?: ((width: number) => readonly Row[]) | undefined;
  /** Paragraphs that take the place of the messages. */
  readonly caption?: readonly Text[] | undefined;
}

export interface Frame {
  readonly map: Viewport;
  readonly sidebar: Canvas;
  readonly rows: readonly Row[];
  readonly log: Canvas;
}

const USUAL_MAP = { width: 56, height: 18 } as const;
const SIDEBAR = { least: 23, most: 44 } as const;
const LEAST_LOG = 3;
const LEAST_MESSAGES = 2;
const FOOTER = 2;
const LEGEND = 4;
/** From this height on there is room for rules between the parts, and a legend. */
const TALL = 36;

function drawStatusLine(line: Canvas, scene: Scene, seed: string): void {
  const style = INK.bar;
  const turn = `T:${scene.turn}`;
  line.fill(" ", style);
  const area = truncate(capitalised(scene.area), line.width - 44);
  let x = line.text(1, 0, `Depth ${scene.depth}  `, style);
  x = line.text(x, 0, area, { ...style, ...paletteOf(scene.area).wall, bold: true });
  x = line.text(x + 2, 0, scene.heat > 0 ? `${turn}  Heat ${scene.heat}` : turn, style);
  line.textRight(0, truncate(`Seed ${seed} `, line.width - x - 6), { ...style, ...INK.muted });
}

function drawPromptLine(line: Canvas, { scene, notice, hints = [], caption }: FrameOptions): void {
  const alarm = caption === undefined ? alarmOf(scene) : undefined;
  if (alarm !== undefined) {
    const style = { fg: 160, bg: 231, inverse: true, bold: true };
    line.fill(" ", style);
    line.textCentred(0, alarm, style);
  } else if (notice === undefined) drawHints(line.region(1, 0), hints);
  else {
    line.text(1, 0, notice);
    if (textWidth(notice) + hintsWidth(hints) + 5 < line.width) {
      drawHints(line.region(line.width - hintsWidth(hints) - 1, 0), hints);
    }
  }
}

function drawRule(canvas: Canvas, y: number, title: string): void {
  canvas.region(0, y, canvas.width, 1).fill("─", INK.frame);
  canvas.text(1, y, ` ${title} `, INK.heading);
}

/** The whole playing screen: map, sidebar, messages and status line. It needs no terminal and no game. */
export function drawGameFrame(canvas: Canvas, options: FrameOptions): Frame {
  const { scene, caption, flashes = [] } = options;
  const { width, height } = canvas;
  const isTall = height >= TALL;
  const sidebarWidth = clamp(width - USUAL_MAP.width - 2, SIDEBAR.least, SIDEBAR.most);
  const main = canvas.region(0, 0, width - sidebarWidth - (width > 80 ? 2 : 1), height - FOOTER);
  const bottom = clamp(scene.height + (isTall ? 6 : 0), USUAL_MAP.height, main.height - (isTall ? 15 : LEAST_LOG));
  const banner = options.banner === undefined ? [] : wrap(options.banner, main.width - 2);
  const mapBottom = isTall ? Math.max(bottom, main.height >> 1) : bottom;
  for (const [y, row] of banner.entries()) main.text(1, y, row);
  const map = drawMap(main.region(0, banner.length, main.width, mapBottom - banner.length), scene, options);
  const sidebar = canvas.region(width - sidebarWidth, 0, sidebarWidth, isTall ? main.height : mapBottom);
  const lost = flashes.flatMap(({ beat, text = "" }) => (beat === "loss" ? [text] : []));
  const extras = {
    lost,
    shots: options.shots,
    isLosing: options.isFlashing === true && flashes.at(-1)?.beat === "loss",
  };
  const rows = fitted(options.sidebar?.(sidebar.width) ?? sidebarRows(scene, sidebar.width, extras), sidebar.height);
  drawRows(sidebar, rows);
  let log = canvas.region(1, mapBottom, width - 2, main.height - mapBottom);
  if (isTall) {
    canvas.region(main.width, 0, 1, main.height).fill("│", INK.frame);
    drawRule(main, mapBottom, "On the map");
    drawLegend(main.region(1, mapBottom + 1, main.width - 1, LEGEND), scene, options.ascii ?? false);
    drawRule(main, mapBottom + LEGEND + 1, caption === undefined ? "Messages" : "Details");
    log = main.region(1, mapBottom + LEGEND + 2, main.width - 2);
  }
  const prompt = canvas.region(0, height - 2, width, 1);
  const threats = caption === undefined ? intentLines(scene, log.width, options.cover) : [];
  const shown = threats.slice(0, log.height - LEAST_MESSAGES);
  const news = log.region(0, 0, log.width, log.height - shown.length);
  if (caption === undefined) drawMessages(news, options.messages, options.fresh);
  else
    log.box(
      "caption",
      caption.flatMap((text) => wrap(text, log.width)),
    );
  if (shown.length > 0) log.region(0, news.height).box("threats", shown);
  // One more threat matters more than the keys do.
  drawPromptLine(prompt, threats.length > shown.length ? { ...options, notice: threats[shown.length] } : options);
  drawStatusLine(canvas.region(0, height - 1), scene, options.seed);
  return { map, sidebar, rows, log };
}
