import { type Point, squareAt } from "../../../core/grid.js";
import { effectOf } from "../../../play/aiming/weapons.js";
import { travelTo } from "../../../play/travel/plans.js";
import { describeSquare } from "../../../text/describe/square.js";
import type { Screen } from "../../app/screen.js";
import { isSamePoint, nearestFirst } from "../../geometry.js";
import { INK } from "../../palette.js";
import { drawCursor } from "../../scene/map.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import { showText } from "../../widgets/dialogs.js";
import type { Hint } from "../../widgets/hints.js";
import { itemRow, showItems } from "./item-menus.js";
import { USES } from "./item-uses.js";
import { cycled, hintFor, movementHints, nudged } from "./keys.js";
import { chooseSpell, zap } from "./shooting.js";
import type { Stage } from "./stage.js";

const LEAP = 5;

/** A cursor on the map, for looking at squares or for choosing one to travel to. It costs no turn. */
export class LookScreen implements Screen {
  private cursor: Point;

  constructor(
    private readonly stage: Stage,
    private readonly purpose: "look" | "travel",
    at?: Point,
  ) {
    const { hero, monsters, exits } = stage.scene;
    this.cursor = at ?? nearestFirst<Point>(purpose === "look" ? monsters : exits, hero)[0] ?? hero;
  }

  draw(canvas: Canvas): void {
    const { keymap } = this.stage.app.settings;
    const isLooking = this.purpose === "look";
    const hints: Hint[] = [
      ...movementHints(keymap, "move"),
      ["tab", "next"],
      ["enter", isLooking ? "more" : "go there"],
      ...(isLooking ? [...hintFor(keymap, "zap", "aim here"), ...hintFor(keymap, "travel", "go")] : []),
      ["escape", "done"],
    ];
    const caption = this.description().map((text, index) => (index === 0 ? { text, ...INK.strong } : text));
    drawCursor(this.stage.draw(canvas, { caption, hints, focus: this.cursor }).map, this.cursor);
  }

  handle(event: InputEvent): void {
    const { app, view, scene, frame } = this.stage;
    const { keymap } = app.settings;
    const key = keyOf(event);
    const command = keymap.command(key);
    const walk = keymap.direction(key);
    const direction = walk ?? keymap.direction(key, "run");
    const clicked = event.type === "click" ? frame?.map.locate(event) : undefined;
    const isAgain = isSamePoint(clicked, this.cursor);
    const isChosen = key === "enter" || isAgain || command === "wait" || command === "pick-up";
    if (key === "escape" || command === "look") app.pop(this);
    else if (command === "travel" || (isChosen && this.purpose === "travel")) {
      app.pop(this);
      this.stage.travel(travelTo(this.square));
    } else if (isChosen)
      showText(app, { title: `Square ${this.cursor.x},${this.cursor.y}`, paragraphs: this.description() });
    else if (clicked !== undefined) this.cursor = clicked;
    else if (direction !== undefined) this.cursor = nudged(view, this.cursor, direction, walk ? 1 : LEAP);
    else if (key.endsWith("tab")) this.cursor = cycled(this.sights(), this.cursor, key) ?? this.cursor;
    else if (command === "descend") this.cursor = cycled(scene.exits, this.cursor, "tab") ?? this.cursor;
    else if (command === "zap") this.aimHere();
    else if (command === "cast") chooseSpell(this.stage, this.cursor, () => app.pop(this));
  }

  private get square(): number {
    return squareAt(this.stage.view, this.cursor.x, this.cursor.y);
  }

  private description(): string[] {
    return describeSquare(this.stage.view, this.square);
  }

  /** The squares that Tab visits, each once. */
  private sights(): Point[] {
    const { hero, monsters, items, exits, sites } = this.stage.scene;
    const all = [...nearestFirst(monsters, hero), ...nearestFirst<Point>([...items, ...exits, ...sites], hero), hero];
    return [...new Map(all.map((point) => [`${point.x},${point.y}`, point])).values()];
  }

  private aimHere(): void {
    const { stage } = this;
    const rows = stage.view.hero.inventory
      .filter((item) => USES.zap.suits(item, stage.view) && !item.bagged)
      .map((wand) => ({
        ...itemRow(wand, () => {
          stage.app.pop(this);
          zap(stage, wand, this.cursor);
        }),
        note: effectOf(wand),
      }));
    showItems(stage.app, rows.length > 0 ? rows : [{ label: USES.zap.lack }], { title: "Aim what at this square?" });
  }
}
