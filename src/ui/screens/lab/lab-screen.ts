import type { Square } from "../../../core/grid.js";
import { InputError } from "../../../core/input-error.js";
import { isOccupied } from "../../../formats/maps/edit-map.js";
import { keyLabel } from "../../../storage/key-names.js";
import { Keymap } from "../../../storage/keymap.js";
import type { App } from "../../app/app.js";
import type { Screen } from "../../app/screen.js";
import { clamp, isSamePoint } from "../../geometry.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { InputEvent, MouseEvent } from "../../terminal/events.js";
import { askText } from "../../widgets/dialogs.js";
import type { Hint } from "../../widgets/hints.js";
import { aside, type MenuItem } from "../../widgets/menu.js";
import type { Draft } from "./draft.js";
import { drawLab } from "./drawing.js";
import { editCommands, editHere, puzzleCommands } from "./edit-commands.js";
import { exportShot } from "./export.js";
import { Lab } from "./lab.js";
import { LabFile } from "./lab-file.js";
import type { Lens } from "./lens.js";
import type { Command } from "./mode.js";
import { CarryMode } from "./modes/carry.js";
import { aimAtCursor, shotCommands } from "./shot-commands.js";

const USUAL_KEYS = new Keymap();
const WHEEL_ROWS = 3;
const PAGES = [
  ["left", -1, 0],
  ["right", 1, 0],
  ["up", 0, -1],
  ["down", 0, 1],
] as const;
const GESTURES = [
  "Direction keys move the cursor; with Shift they aim",
  "Click to select, and again to edit; drag a creature",
  "Right-click to aim; the wheel and Ctrl-arrows scroll",
  "Paste a NetHack screen to open it",
];

type Group = readonly [heading: string, commands: readonly Command[]];

/** The ways to another map, in place of this one. */
export interface LabExits {
  choose(): void;
  paste(text: string): void;
}

/** The lab on one map. */
export class LabScreen implements Screen {
  readonly lab: Lab;
  readonly file: LabFile;
  private lenses: readonly Lens[] = [];
  /** The button that is down, whether it went down on the cursor, and the square of any creature that it went down on. */
  private press: { readonly button: MouseEvent["button"]; isSecond: boolean; held?: Square | undefined } | undefined;

  constructor(
    private readonly app: App,
    draft: Draft,
    path: string | undefined,
    private readonly exits: LabExits,
  ) {
    this.lab = new Lab(app, draft);
    this.file = new LabFile(this.lab, path);
  }

  draw(canvas: Canvas): void {
    // A change on disk waits for any dialog to close, since a form must not outlive the position that it edits.
    if (this.app.top === this) this.file.catchUp();
    this.file.keepEdits();
    this.lenses = drawLab(canvas, this.lab, this.file, this.hints(), this.commands());
  }

  handle(event: InputEvent): void {
    const { lab } = this;
    if (event.type === "key" || event.type === "click") lab.notice = undefined;
    lab.attempt(() => {
      if (event.type === "key") this.pressKey(event.key, event);
      else if (event.type === "paste") this.exits.paste(event.text);
      else if (this.press === undefined && lab.mode?.handle?.(event)) return;
      else if (event.type === "wheel") lab.camera.scroll(0, event.step * WHEEL_ROWS, lab.map);
      else this.useMouse(event);
    });
  }

  onExit(): string | undefined {
    return this.file.keepEditsNow();
  }

  onClose(): void {
    this.lab.enter(undefined);
    this.file.close();
  }

  private groups(): Group[] {
    const { lab, file } = this;
    const { mode } = lab;
    const leave = () => file.leave(() => this.app.pop(this));
    const view: Command[] = [
      { key: "+", label: "Zoom in", run: () => lab.camera.zoomBy(1) },
      { key: "-", label: "Zoom out", run: () => lab.camera.zoomBy(-1) },
      ...PAGES.map(([name, dx, dy]) => ({ key: `ctrl-${name}`, label: "", run: () => this.turnPage(dx, dy) })),
      { key: "?", label: "", run: () => this.listCommands() },
    ];
    const own: Group[] = mode === undefined ? [] : [[mode.title, mode.commands]];
    const draw = (canvas: Canvas) => drawLab(canvas, lab, file, [], []);
    const share = { key: "e", label: "Export a picture or a cast", run: () => exportShot(lab, file.path, draw) };
    if (mode !== undefined && !mode.edits) return [...own, ["View", [...view, share]]];
    const files: Command[] = [
      { key: "S", label: "Save", hint: "save", run: () => file.save() },
      { key: "ctrl-s", label: "", run: () => file.save() },
      { key: "A", label: "Save under another name", run: () => file.saveAs() },
      share,
      { key: "o", label: "Open an example or a file", run: () => file.leave(() => this.exits.choose()) },
      { key: "q", label: "Leave the lab", run: leave },
      { key: "escape", label: "", run: () => this.listCommands() },
    ];
    const goTo = { key: "G", label: "Go to a square by its x,y", run: () => this.askSquare() };
    return [
      ...own,
      ["Shoot", shotCommands(lab)],
      ["Arrange", editCommands(lab)],
      ["Puzzle", puzzleCommands(lab)],
      ["View", [goTo, ...view]],
      ["Files", files],
    ];
  }

  private commands(): Command[] {
    return this.groups().flatMap(([, commands]) => commands);
  }

  private hints(): Hint[] {
    const groups = this.groups().filter(([heading]) => this.lab.mode === undefined || heading !== "Shoot");
    const hints = groups.flatMap(([, commands]) =>
      commands.flatMap(({ key, hint }): Hint[] => (hint ? [[key, hint]] : [])),
    );
    return [["?", "keys"], ...hints];
  }

  private listCommands(): void {
    // Enter and the arrows work the list itself, so they are named but not bound.
    const itemOf = ({ key, label, run }: Command): MenuItem =>
      /^(enter|escape|up|down|end)$/.test(key) ? { label, run, note: keyLabel(key) } : { key, label, run };
    this.lab.showMenu("The lab", [
      ...GESTURES.map(aside),
      ...this.groups().flatMap(([label, commands]) => [
        { label },
        ...commands.filter((each) => each.label).map(itemOf),
      ]),
    ]);
  }

  private askSquare(): void {
    askText(this.app, {
      title: "Go to",
      prompt: "A square, as x,y:",
      onSubmit: (text) => {
        const [, x, y] = /^\s*(-?\d+)\s*[, ]\s*(-?\d+)\s*$/.exec(text) ?? [];
        if (x === undefined) throw new InputError("type two numbers, such as 10,4");
        this.lab.moveCursor({ x: Number(x), y: Number(y) });
      },
    });
  }

  private turnPage(dx: number, dy: number): void {
    const { lab } = this;
    const { columns = 0, rows = 0 } = this.lenses[0] ?? {};
    lab.camera.scroll(dx * (columns >> 1), dy * (rows >> 1), lab.map);
    if (lab.mode !== undefined && !lab.mode.edits) return;
    const within = (at: number, by: number, length: number) => (by === 0 ? at : clamp(at + by, 0, length - 1));
    lab.moveCursor({
      x: within(lab.cursor.x, dx * (columns >> 1), lab.map.width),
      y: within(lab.cursor.y, dy * (rows >> 1), lab.map.height),
    });
  }

  private pressKey(key: string, event: InputEvent): void {
    const { lab } = this;
    const { mode } = lab;
    this.press = undefined;
    const directionOf = (gait: "move" | "run") =>
      this.app.settings.keymap.direction(key, gait) ?? USUAL_KEYS.direction(key, gait);
    const command = this.commands().find((each) => each.key === key);
    const [step, aim] = [directionOf("move"), directionOf("run")];
    if (command !== undefined) command.run();
    else if (mode?.handle?.(event)) return;
    else if (step !== undefined && mode?.move) mode.move(step);
    else if (step !== undefined) lab.stepCursor(step);
    else if (aim !== undefined && (mode === undefined || mode.edits)) lab.aim({ type: "direction", direction: aim });
  }

  private useMouse(event: MouseEvent): void {
    const { lab } = this;
    const { mode, cursor: was } = lab;
    const point = this.lenses.map((lens) => lens.locate(event)).find((found) => found !== undefined);
    if (event.type === "click") this.press = point && { button: event.button, isSecond: isSamePoint(point, was) };
    const { press } = this;
    if (event.type === "release") this.press = undefined;
    if (press === undefined || (mode !== undefined && mode.mouse === undefined)) return;
    if (event.type !== "release") {
      if (point === undefined || (event.type === "drag" && isSamePoint(point, was))) return;
      lab.moveCursor(point);
      lab.camera.holdOn(lab.cursor);
      press.isSecond &&= event.type === "click";
    }
    if (press.button === "right") {
      if (event.type !== "release" && (mode === undefined || mode.edits)) aimAtCursor(lab, press);
    } else if (mode !== undefined) mode.mouse?.(event, was);
    else if (event.type === "release" && press.isSecond) editHere(lab);
    else if (event.type === "click")
      press.held = lab.square !== undefined && isOccupied(lab.map, lab.square) ? lab.square : undefined;
    else if (event.type === "drag" && press.held !== undefined) {
      lab.enter(new CarryMode(lab, press.held));
      lab.mode?.mouse?.(event, was);
    }
  }
}
