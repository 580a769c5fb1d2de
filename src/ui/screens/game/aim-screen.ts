import { type Point, pointOf } from "../../../core/grid.js";
import type { Action, Aim, Refusal } from "../../../engine/action.js";
import { type Aiming, aimingOf } from "../../../engine/weapon.js";
import { formatAction } from "../../../formats/actions/format-action.js";
import type { Oddsmaker } from "../../../odds/exact.js";
import { previewer } from "../../../odds/preview.js";
import { assessShot, type Shot } from "../../../play/aiming/shot.js";
import { REFUSALS } from "../../../text/refusals.js";
import type { Screen } from "../../app/screen.js";
import { aimToward, compassName, nearestFirst } from "../../geometry.js";
import { INK } from "../../palette.js";
import { drawCursor } from "../../scene/map.js";
import { drawOdds, ODDS_KEY } from "../../scene/odds.js";
import { healthRow, type Row } from "../../scene/sidebar.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import { type Text, wrap } from "../../terminal/text.js";
import type { Hint } from "../../widgets/hints.js";
import { shotRows } from "./aim-panel.js";
import { askDanger } from "./danger.js";
import { cycled, hintFor, movementHints, nudged } from "./keys.js";
import type { Stage } from "./stage.js";

/** Something to aim. */
export interface Weapon {
  readonly title: string;
  readonly effect: string;
  readonly action: (aim: Aim) => Action;
  /** Said under the map for as long as the aiming lasts. */
  readonly remark?: string | undefined;
  /** What cancelling plays, where the charge is already spent. */
  readonly onCancel?: Action | undefined;
}

const SELF: Aim = { type: "self" };

function aimText(aim: Aim): string {
  if (aim.type === "direction") return `Aiming ${compassName(aim.direction)}.`;
  return aim.type === "square" ? `Aiming at ${aim.x},${aim.y}.` : "Aiming at yourself.";
}

/** The live preview of a shot. Nothing is played until it is fired. */
export class AimScreen implements Screen {
  private readonly maker: Oddsmaker;
  /** A ray goes in a direction, a bolt or ball to a square, and a broken wand nowhere. */
  private readonly aiming: Aiming;
  private aim: Aim = SELF;
  private shot: Shot | Refusal = "no odds";
  /** The square that was last picked by Tab, the cursor or the mouse. */
  private target: Point | undefined;
  /** The aim that the player last gave. Giving it again fires. */
  private given = "";
  /** Whether direction keys move the cursor. */
  private isFree: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly weapon: Weapon,
    at?: Point,
  ) {
    const { hero, monsters } = stage.scene;
    this.maker = previewer(stage.view);
    this.aiming = aimingOf(stage.view.hero, weapon.action(SELF));
    this.isFree = at !== undefined && this.aiming === "square";
    const nearest = nearestFirst(monsters, hero);
    const isInLine = ({ x, y }: Point) => x === hero.x || y === hero.y || Math.abs(x - hero.x) === Math.abs(y - hero.y);
    const inLine = this.aiming === "direction" ? nearest.find(isInLine) : undefined;
    if (this.aiming === "none") this.preview(SELF);
    else this.aimAt(at ?? inLine ?? nearest[0] ?? { x: hero.x + 1, y: hero.y });
    if (this.aiming === "direction" && at === undefined && nearest.length === 0) this.target = undefined;
  }

  draw(canvas: Canvas): void {
    const { stage, shot, weapon, target } = this;
    const sidebar = ({ width }: Canvas): Row[] => [
      ...wrap({ text: weapon.title, ...INK.title }, width).map((text) => ({ text })),
      { text: { text: weapon.effect, ...INK.muted } },
      healthRow(stage.scene, width),
      { text: "" },
      ...(typeof shot === "string" ? [] : shotRows(shot, stage.scene, width)),
    ];
    const { map } = stage.draw(canvas, { sidebar, caption: this.caption(), hints: this.hints(), focus: target });
    if (typeof shot !== "string") drawOdds(map, stage.scene, shot.odds, shot.element);
    if (target !== undefined) drawCursor(map, target);
  }

  handle(event: InputEvent): void {
    const key = keyOf(event);
    if (key === "escape" || (event.type === "click" && event.button === "right")) this.cancel();
    else if (key === "enter") this.fire();
    else if (this.aiming === "none") return;
    else if (key !== "") this.steer(key);
    else if (event.type === "click" || event.type === "drag") {
      const square = this.stage.frame?.map.locate(event);
      if (square === undefined) return;
      this.aimAt(square);
      if (event.type === "click") this.fireIfRepeated();
    }
  }

  private steer(key: string): void {
    const { app, scene, view } = this.stage;
    const { keymap } = app.settings;
    const isSquare = this.aiming === "square";
    const walk = keymap.direction(key);
    const nudge = isSquare ? (keymap.direction(key, "run") ?? (this.isFree ? walk : undefined)) : undefined;
    const next = key.endsWith("tab") ? cycled(nearestFirst(scene.monsters, scene.hero), this.target, key) : undefined;
    const point = nudge === undefined ? next : nudged(view, this.landing(), nudge);
    if (point !== undefined) {
      this.aimAt(point);
      this.given = "";
    } else if (walk !== undefined || keymap.command(key) === "wait") {
      this.target = undefined;
      this.preview(walk === undefined ? SELF : { type: "direction", direction: walk });
      this.fireIfRepeated(key);
    } else if (isSquare && keymap.command(key) === "look") {
      this.isFree = !this.isFree;
      this.aimAt(this.landing());
    }
  }

  /** Where a cursor starts from: the target, or else where the shot ends. */
  private landing(): Point {
    const { shot, stage } = this;
    const end =
      typeof shot === "string" ? undefined : ([...shot.odds.blasts.keys()][0] ?? [...shot.odds.squares.keys()].at(-1));
    return this.target ?? (end === undefined ? stage.scene.hero : pointOf(stage.view, end));
  }

  private aimAt({ x, y }: Point): void {
    this.target = { x, y };
    this.preview(aimToward(this.aiming, this.stage.scene.hero, this.target));
  }

  private preview(aim: Aim): void {
    this.aim = aim;
    this.shot = assessShot(this.stage.view, this.weapon.action(aim), this.maker);
  }

  private fireIfRepeated(key?: string): void {
    const given = formatAction(this.weapon.action(this.aim));
    if (given === this.given) this.fire(key);
    else this.given = given;
  }

  private fire(after?: string): void {
    const { stage, shot } = this;
    if (typeof shot === "string") return;
    const onYes = () => this.finish(this.weapon.action(this.aim));
    if (shot.warning === null) onYes();
    else askDanger(stage, { question: shot.warning, onYes, after });
  }

  private cancel(): void {
    this.finish(this.weapon.onCancel);
  }

  private finish(action: Action | undefined): void {
    this.stage.app.pop(this);
    if (action !== undefined) this.stage.act(action);
  }

  private caption(): Text[] {
    const { shot, weapon } = this;
    const opening = {
      text: this.aiming === "none" ? "It will burst around you. " : `${aimText(this.aim)} `,
      bold: true,
    };
    if (typeof shot === "string") return [[opening, REFUSALS[shot]]];
    const notes = [weapon.remark ?? [], shot.notes].flat().join(" ");
    return [[opening, { text: shot.warning ?? "", ...INK.danger }], { text: notes, ...INK.warning }, ODDS_KEY];
  }

  private hints(): Hint[] {
    const { keymap } = this.stage.app.settings;
    const { aiming, weapon } = this;
    const cancel: Hint = ["escape", weapon.onCancel === undefined ? "cancel" : "waste it"];
    if (aiming === "none") return [["enter", "break it"], cancel];
    return [
      ...movementHints(keymap, this.isFree ? "move" : "aim"),
      ["enter", "fire"],
      ["tab", "next"],
      ...(aiming === "square" ? hintFor(keymap, "look", this.isFree ? "line" : "square") : []),
      ...hintFor(keymap, "wait", "self"),
      cancel,
    ];
  }
}
