import { type Point, pointOf } from "../../../core/grid.js";
import type { Action, Aim, Refusal } from "../../../engine/action.js";
import { type Aiming, aimingOf } from "../../../engine/weapon.js";
import { formatAction } from "../../../formats/actions/format-action.js";
import { assessShot, type Preview } from "../../../play/aiming/preview.js";
import type { AimOption } from "../../../play/aiming/survey.js";
import { REFUSALS } from "../../../text/refusals.js";
import type { Screen } from "../../app/screen.js";
import { aimToward, nearestFirst } from "../../geometry.js";
import { INK } from "../../palette.js";
import { drawCursor } from "../../scene/map.js";
import { drawOdds, ODDS_KEY } from "../../scene/odds.js";
import { Need, type Row } from "../../scene/rows.js";
import { beltRows, healthRows } from "../../scene/sidebar.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import { type Text, wrap } from "../../terminal/text.js";
import type { Hint } from "../../widgets/hints.js";
import { aimText, threatLines } from "./aim-caption.js";
import { COMPASS_WIDTH, drawCompass, previewRows } from "./aim-panel.js";
import { askDanger } from "./danger.js";
import { hintFor, movementHints, nudged } from "./keys.js";
import type { Stage } from "./stage.js";
import { type Aimable, beltOf, type Survey, surveyOf } from "./weapons.js";

const SELF: Aim = { type: "self" };

/** The live preview of a shot, which starts on the best one. Nothing is played until it is fired. */
export class AimScreen implements Screen {
  private aim: Aim = SELF;
  private preview: Preview | Refusal = "no odds";
  /** The aim that the player last gave. Giving it again fires. */
  private given = "";
  /** Whether direction keys move the cursor. */
  private isFree = false;

  constructor(
    private readonly stage: Stage,
    private weapon: Aimable,
    start?: Aim | Point,
  ) {
    this.takeUp(weapon, start);
  }

  /** A ray goes in a direction, a bolt or ball to a square, and a broken wand nowhere. */
  private get aiming(): Aiming {
    return aimingOf(this.stage.view.hero, this.weapon.action(SELF));
  }

  private get survey(): Survey {
    return surveyOf(this.stage.view, this.weapon);
  }

  private get target(): Point | undefined {
    return this.aim.type === "square" ? this.aim : undefined;
  }

  draw(canvas: Canvas): void {
    const { stage, preview, weapon, target } = this;
    const sidebar = (width: number): Row[] => [
      ...healthRows(stage.scene, width),
      ...beltRows(stage.scene, width, weapon.letter),
      { text: "", need: Need.Extra },
      ...(typeof preview === "string" ? [] : previewRows(preview, stage.scene, width)),
    ];
    const { map, log } = stage.draw(canvas, { sidebar, caption: [], hints: this.hints(), focus: target });
    if (typeof preview !== "string") drawOdds(map, stage.scene, preview.odds, preview.element);
    if (target !== undefined) drawCursor(map, target);
    this.drawCaption(log);
  }

  handle(event: InputEvent): void {
    const key = keyOf(event);
    if (key === "escape" || (event.type === "click" && event.button === "right")) this.finish(this.weapon.onCancel);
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

  /** Fires, once any question about the shot has been answered. `after` is the key that led here. */
  fire(after?: string): void {
    const { stage, preview, weapon, aim } = this;
    if (typeof preview === "string") return;
    const onYes = () => {
      if (weapon.repeats) stage.lastShot = { name: weapon.name, aim };
      this.finish(weapon.action(aim));
    };
    if (preview.warning !== null) askDanger(stage, { question: preview.warning, onYes, after });
    else if (!preview.isWasted || weapon.onCancel !== undefined) onYes();
    else askDanger(stage, { title: "No target", question: "This shot hits nothing that you can see.", onYes, after });
  }

  private takeUp(weapon: Aimable, start?: Aim | Point): void {
    const { hero, monsters } = this.stage.scene;
    this.weapon = weapon;
    const best = this.survey.hits[0]?.aim;
    const from = start ?? best ?? nearestFirst(monsters, hero)[0] ?? { x: hero.x + 1, y: hero.y };
    if (this.aiming === "none") this.show(SELF);
    else if ("type" in from) this.show(from);
    else this.aimAt(from);
    this.isFree = this.aim.type === "square" && (start !== undefined || monsters.length > 0);
    this.given = "";
  }

  private steer(key: string): void {
    const { app, view } = this.stage;
    const { keymap } = app.settings;
    const command = keymap.command(key);
    const isSquare = this.aiming === "square";
    const walk = keymap.direction(key);
    const nudge = isSquare ? (keymap.direction(key, "run") ?? (this.isFree ? walk : undefined)) : undefined;
    if (key.endsWith("tab") || command === "aim") this.cycle(key === "shift-tab" ? -1 : 1);
    else if (nudge !== undefined) this.aimAt(nudged(view, this.landing(), nudge));
    else if (walk !== undefined || command === "wait") {
      this.show(walk === undefined ? SELF : { type: "direction", direction: walk });
      this.fireIfRepeated(key);
    } else if (command === "zap" || key === "space") {
      const next = this.nextWeapon();
      if (next !== undefined) this.takeUp(next);
    } else if (isSquare && command === "look") {
      this.isFree = true;
      this.aimAt(this.landing());
    }
  }

  private nextWeapon(): Aimable | undefined {
    const belt = this.weapon.repeats ? beltOf(this.stage.view) : [];
    return belt.length < 2
      ? undefined
      : belt[(belt.findIndex(({ name }) => name === this.weapon.name) + 1) % belt.length];
  }

  /** The place of the present aim among the shots that hit, or -1. */
  private get rank(): number {
    const same = ({ aim }: AimOption) =>
      formatAction(this.weapon.action(aim)) === formatAction(this.weapon.action(this.aim));
    return this.survey.hits.findIndex(same);
  }

  private cycle(step: 1 | -1): void {
    const { hits } = this.survey;
    const next = hits.at((Math.max(this.rank, step < 0 ? 0 : -1) + step) % hits.length);
    if (next !== undefined) this.show(next.aim);
    this.given = "";
  }

  /** Where a cursor starts from: the target, or else where the shot ends. */
  private landing(): Point {
    const { preview, stage } = this;
    const odds = typeof preview === "string" ? undefined : preview.odds;
    const end = odds && ([...odds.blasts.keys()][0] ?? [...odds.squares.keys()].at(-1));
    return this.target ?? (end === undefined ? stage.scene.hero : pointOf(stage.view, end));
  }

  private aimAt({ x, y }: Point): void {
    this.show(aimToward(this.aiming, this.stage.scene.hero, { x, y }));
  }

  private show(aim: Aim): void {
    this.aim = aim;
    this.preview = assessShot(this.stage.view, this.weapon.action(aim), this.survey.maker);
  }

  private fireIfRepeated(key?: string): void {
    const given = formatAction(this.weapon.action(this.aim));
    if (given === this.given) this.fire(key);
    else this.given = given;
  }

  private finish(action: Action | undefined): void {
    this.stage.app.pop(this);
    if (action !== undefined) this.stage.act(action);
  }

  private drawCaption(area: Canvas): void {
    const { preview, weapon, stage, survey, rank } = this;
    const hasCompass = this.aiming === "direction";
    const side = area.region(hasCompass ? COMPASS_WIDTH + 1 : 0, 0);
    const count = survey.hits.length;
    const standing = rank >= 0 ? ` Shot ${rank + 1} of ${count}.` : count === 0 ? " No aim hits from here." : "";
    const opening = [
      { text: this.aiming === "none" ? "It will burst around you." : aimText(this.aim), bold: true },
      { text: this.aiming === "none" ? "" : standing, ...INK.muted },
    ];
    const paragraphs: Text[] =
      typeof preview === "string"
        ? [REFUSALS[preview]]
        : [
            ...(preview.warning === null ? [] : [{ text: preview.warning, ...INK.danger }]),
            ...threatLines(preview, stage.scene),
            ...[weapon.remark ?? [], preview.notes].flat().map((text) => ({ text, ...INK.warning })),
          ];
    const title = [
      { text: weapon.title, ...INK.title },
      { text: `  ${weapon.effect}`, ...INK.muted },
    ];
    const lines = [opening, ...paragraphs].flatMap((text) => wrap(text, side.width));
    const shown = lines.length < side.height ? [title, ...lines] : lines;
    side.box("caption", shown.length < side.height && side.width > 70 ? [...shown, ODDS_KEY] : shown);
    if (!hasCompass) return;
    drawCompass(area, survey.options, this.aim, stage.scene, stage.app.settings.keymap);
    area.text(0, 3, [
      { text: " ", inverse: true },
      { text: " likely kill  ", ...INK.muted },
      { text: "@", ...INK.danger },
      { text: " you", ...INK.muted },
    ]);
  }

  private hints(): Hint[] {
    const { keymap } = this.stage.app.settings;
    const { aiming, weapon } = this;
    const cancel: Hint = ["escape", weapon.onCancel === undefined ? "cancel" : "waste it"];
    if (aiming === "none") return [["enter", "break it"], cancel];
    return [
      ["enter", "fire"],
      ["tab", "next shot"],
      ...(this.nextWeapon() === undefined ? [] : hintFor(keymap, "zap", "next wand")),
      ...movementHints(keymap, this.isFree ? "move" : "aim"),
      cancel,
      ...(aiming === "square" && !this.isFree ? hintFor(keymap, "look", "square") : []),
      ...hintFor(keymap, "wait", "self"),
    ];
  }
}
