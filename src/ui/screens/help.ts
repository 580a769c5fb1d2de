import fights from "../../../assets/help-fights.txt?raw";
import rays from "../../../assets/help-rays.txt?raw";
import { DIRECTIONS } from "../../core/direction.js";
import { keyLabel } from "../../storage/key-names.js";
import { GAME_COMMANDS, type GameCommand, type Keymap } from "../../storage/keymap.js";
import type { App } from "../app/app.js";
import type { Screen } from "../app/screen.js";
import { arrowOf, directionToward } from "../geometry.js";
import { INK } from "../palette.js";
import { type Appearance, DUNGEON_LOOKS, glyphOf, ITEM_LOOKS, MARKS } from "../scene/looks.js";
import { ODDS_KEY } from "../scene/odds.js";
import type { Canvas } from "../terminal/canvas.js";
import { type InputEvent, keyOf } from "../terminal/events.js";
import { type Span, type Text, textWidth } from "../terminal/text.js";
import { withKeys } from "../widgets/key-text.js";
import { Pager } from "../widgets/pager.js";
import { drawPanel } from "../widgets/panel.js";

type HelpCell = readonly (string | Span)[];

const WIDTH = 80;
const COLUMN = 37;
const HINTS = [
  ["tab", "next page"],
  ["down", "scroll"],
  ["escape", "close"],
] as const;

const heading = (text: string): Span => ({ text, ...INK.heading });
const padded = (cell: HelpCell, width: number): HelpCell => [...cell, " ".repeat(Math.max(1, width - textWidth(cell)))];

/** Cells read down each column, and then across. */
function columns(cells: readonly HelpCell[], count: number, width: number): Text[] {
  const height = Math.ceil(cells.length / count);
  return Array.from({ length: height }, (_, row) =>
    cells.filter((_cell, index) => index % height === row).flatMap((cell) => padded(cell, width)),
  );
}

function keysOf(keymap: Keymap, command: GameCommand): Span {
  return { text: keymap.binding(command).keys.map(keyLabel).join(" ") || "(no key)", ...INK.key };
}

function compass(keymap: Keymap): Text[] {
  const cell = (x: number, y: number): HelpCell => {
    const way = directionToward({ x: 0, y: 0 }, { x, y });
    return way === undefined ? [] : [`${arrowOf(x, y)} `, keysOf(keymap, `move-${way.name}`)];
  };
  return [-1, 0, 1].map((y) => [-1, 0, 1].flatMap((x) => padded(cell(x, y), 20)));
}

function commandCells(bindings: readonly (readonly [keys: Span, description: string])[]): HelpCell[] {
  const width = Math.max(...bindings.map(([keys]) => textWidth(keys)));
  return bindings.map(([keys, description]) => [...padded([keys], width + 1), description]);
}

function keyRows(keymap: Keymap): Text[] {
  const commands = GAME_COMMANDS.filter((command) => !/^(move|run)-/.test(command));
  const bindings = [
    ...commands.map((command) => [keysOf(keymap, command), keymap.binding(command).description] as const),
    [{ text: "Ctrl-C", ...INK.key }, "Save and leave at once"] as const,
  ];
  const half = Math.ceil(bindings.length / 2);
  const cells = [bindings.slice(0, half), bindings.slice(half)].flatMap(commandCells);
  const fitsAcross = cells.every((cell) => textWidth(cell) < COLUMN);
  return [
    ...(fitsAcross ? columns(cells, 2, COLUMN) : commandCells(bindings)),
    heading("Move, attack, open a door or aim"),
    ...compass(keymap),
    heading("Run"),
    DIRECTIONS.flatMap(({ name, dx, dy }) => {
      const [key] = keymap.binding(`run-${name}`).keys;
      return key === undefined ? [] : [`${arrowOf(dx, dy)} `, { text: `${keyLabel(key)}   `, ...INK.key }];
    }),
  ];
}

function glyphRows(ascii: boolean): Text[] {
  const cell = (look: Appearance): HelpCell => [{ text: glyphOf(look, ascii), ...look.style }, ` ${look.name}`];
  const looks = [MARKS, DUNGEON_LOOKS, ITEM_LOOKS].flatMap((table) => Object.values(table));
  return [
    ...columns(
      [...looks.map(cell), ...(ascii ? [] : [["■ pillar"]]), [{ text: "0", ...INK.strong }, " mirror"]],
      3,
      24,
    ),
    "",
    "Letters, ; and & are monsters. A red one has committed to an attack.",
    "A red line is that attack's path, and O is where a caster will warp.",
    "",
    heading("While you aim, the chance of reaching each square"),
    ODDS_KEY,
  ];
}

function prose(text: string, keymap: Keymap): Text[] {
  return text
    .trim()
    .split("\n")
    .flatMap((line) => [withKeys(line, keymap), ""])
    .slice(0, -1);
}

class HelpScreen implements Screen {
  readonly overlay = true;
  private readonly pages: readonly { readonly name: string; readonly pager: Pager }[];
  private page = 0;

  constructor(private readonly app: App) {
    const { keymap, ascii } = app.settings;
    this.pages = [
      { name: "Keys", pager: new Pager(keyRows(keymap)) },
      { name: "Map", pager: new Pager(glyphRows(ascii)) },
      { name: "Fights", pager: new Pager(prose(fights, keymap)) },
      { name: "Rays", pager: new Pager(prose(rays, keymap)) },
    ];
  }

  draw(canvas: Canvas): void {
    const tabs = this.pages.map(({ name }, index) => ({
      text: ` ${name} `,
      ...(index === this.page ? INK.selected : INK.muted),
    }));
    const inside = drawPanel(canvas.centred(WIDTH, 24), ["Help ", ...tabs], HINTS);
    this.pages[this.page]?.pager.draw(inside);
  }

  handle(event: InputEvent): void {
    if (this.pages[this.page]?.pager.handle(event)) return;
    const key = keyOf(event);
    const count = this.pages.length;
    if (["tab", "right", "?"].includes(key)) this.page = (this.page + 1) % count;
    else if (["shift-tab", "left"].includes(key)) this.page = (this.page + count - 1) % count;
    else if (["escape", "enter", "q"].includes(key)) this.app.pop(this);
  }
}

export function showHelp(app: App): void {
  app.push(new HelpScreen(app));
}
