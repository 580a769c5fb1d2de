import { step } from "../../../core/direction.js";
import { type Point, pointOf, type Square } from "../../../core/grid.js";
import { finish, type Work } from "../../../core/work.js";
import type { Action, Aim, Refusal } from "../../../engine/action.js";
import { isWalkable, terrainAt } from "../../../engine/terrain.js";
import type { View } from "../../../engine/view.js";
import { type Aiming, aimingOf } from "../../../engine/weapon.js";
import { tryingForDare } from "../../../play/aiming/dare-odds.js";
import type { Preview } from "../../../play/aiming/preview.js";
import { aimKey, closeLook, quickLook, type Survey, surveyOf } from "../../../play/aiming/shots.js";
import { FAIR_CHANCE } from "../../../play/aiming/survey.js";
import { type Aimable, beltOf } from "../../../play/aiming/weapons.js";
import { perilWarning, standingOn } from "../../../play/peril.js";
import { type Scene, sceneOf } from "../../../play/scene/scene.js";
import { travelTo } from "../../../play/travel/plans.js";
import { isSafeGround } from "../../../play/travel/routes.js";
import type { Screen } from "../../app/screen.js";
import { aimToward, directionToward, movesBetween, nearestFirst } from "../../geometry.js";
import { INK } from "../../palette.js";
import { drawCursor } from "../../scene/map.js";
import { drawOdds } from "../../scene/odds.js";
import { Need, type Row } from "../../scene/rows.js";
import { beltRows, dareRows, healthRows } from "../../scene/sidebar.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf } from "../../terminal/events.js";
import type { Cancel } from "../../terminal/terminal.js";
import { aimHints, drawAimCaption } from "./aim-caption.js";
import { dareOddsRows, previewRows } from "./aim-panel.js";
import { askDanger } from "./danger.js";
import { nudged } from "./keys.js";
import type { Stage } from "./stage.js";

const SELF: Aim = { type: "self" };

/** The live preview of a shot, which starts on the best one. Nothing is played until it is fired. */
export class AimScreen implements Screen {
  /** The game as it is, or as it would be if the hero stood somewhere else. */
  private view: View;
  private scene: Scene;
  private aim: Aim = SELF;
  private preview: Preview | Refusal = "no odds";
  /** The aim that the player last gave. Giving it again fires. */
  private given = "";
  /** Whether direction keys move the cursor. */
  private isFree = false;
  /** What this aim may do for the dare, once that has been tried. */
  private dareNews: readonly Row[] = [];
  private stopTrying: Cancel | undefined;

  constructor(
    private readonly stage: Stage,
    private weapon: Aimable,
    start?: Aim | Point,
  ) {
    this.view = stage.view;
    this.scene = stage.scene;
    this.takeUp(weapon, start);
  }

  /** A ray goes in a direction, a bolt or ball to a square, and a broken wand nowhere. */
  private get aiming(): Aiming {
    return aimingOf(this.view.hero, this.weapon.action(SELF));
  }

  private get survey(): Survey {
    return surveyOf(this.view, this.weapon);
  }

  private get isElsewhere(): boolean {
    return this.view !== this.stage.view;
  }

  private get isEstimated(): boolean {
    return typeof this.preview !== "string" && !this.preview.odds.isExact;
  }

  private get target(): Point | undefined {
    return this.aim.type === "square" ? this.aim : undefined;
  }

  draw(canvas: Canvas): void {
    const { stage, preview, weapon, target, aim, aiming, scene, survey, rank, isElsewhere, isFree } = this;
    const { keymap } = stage.app.settings;
    const sidebar = (width: number): Row[] => [
      ...healthRows(scene, width),
      ...dareRows(scene, this.dareNews),
      ...beltRows(scene, width, weapon.letter),
      { text: "", need: Need.Extra },
      ...(typeof preview === "string" ? [] : previewRows(preview, scene, width)),
    ];
    const { map, log } = stage.draw(canvas, {
      scene,
      sidebar,
      caption: [],
      hints: aimHints(keymap, { weapon, aiming, isElsewhere, isFree, hasOthers: this.nextWeapon() !== undefined }),
      focus: target,
    });
    if (typeof preview !== "string") {
      drawOdds(map, scene, preview.odds, preview.element);
      if (preview.heroEndsAt !== null) map.tag(preview.heroEndsAt.x, preview.heroEndsAt.y, "@", INK.warning);
    }
    if (isElsewhere) map.put(stage.scene.hero.x, stage.scene.hero.y, "@", INK.frame);
    if (target !== undefined) drawCursor(map, target);
    const remark = isElsewhere ? "If you stood here, and nobody moved." : weapon.remark;
    drawAimCaption(log, { weapon, aim, aiming, preview, scene, survey, rank, remark }, keymap);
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

  onClose(): void {
    this.stopTrying?.();
  }

  /** Fires, once any question about the shot has been answered. `after` is the key that led here. */
  fire(after?: string): void {
    const { stage, weapon, aim } = this;
    if (this.isElsewhere) this.walkThere();
    else if (this.isEstimated) finish(this.refining());
    const { preview } = this;
    if (this.isElsewhere || typeof preview === "string") return;
    const onYes = () => {
      if (weapon.repeats) stage.lastShot = { name: weapon.name, aim };
      this.finish(weapon.action(aim));
    };
    const peril = perilWarning(this.view, weapon.action(aim));
    const question = [preview.warning, peril].filter(Boolean).join(" ");
    if (question !== "") askDanger(stage, { question, onYes, after, isDeadly: peril !== null });
    else if (preview.waste === null || weapon.onCancel !== undefined) onYes();
    else askDanger(stage, { title: "No target", question: preview.waste, onYes, after });
  }

  private takeUp(weapon: Aimable, start?: Aim | Point): void {
    const { hero, monsters } = this.scene;
    this.weapon = weapon;
    const best = this.survey.hits[0]?.aim;
    const from = start ?? best ?? nearestFirst(monsters, hero)[0] ?? { x: hero.x + 1, y: hero.y };
    if (this.aiming === "none") this.show(SELF);
    else if ("type" in from) this.show(from);
    else this.aimAt(from);
    const isPointless =
      (start ?? best) === undefined && typeof this.preview !== "string" && this.preview.hero.hit >= FAIR_CHANCE;
    const [safest] = isPointless ? this.survey.options.toSorted((a, b) => a.preview.hero.hit - b.preview.hero.hit) : [];
    if (safest !== undefined) this.show(safest.aim);
    this.isFree = this.aim.type === "square" && (start !== undefined || monsters.length > 0);
    this.given = "";
  }

  private steer(key: string): void {
    const { keymap } = this.stage.app.settings;
    const command = keymap.command(key);
    const isSquare = this.aiming === "square";
    const walk = keymap.direction(key);
    const shift = keymap.direction(key, "run");
    if (key.endsWith("tab") || command === "aim") this.cycle(key === "shift-tab" ? -1 : 1);
    else if (shift !== undefined) this.standOn(step(this.view, this.view.hero.square, shift));
    else if (walk !== undefined && this.isFree) this.aimAt(nudged(this.view, this.landing(), walk));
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

  /** Previews from another square, as if nothing else had moved. */
  private standOn(square: Square): void {
    const { view, scene } = this.stage;
    const isTaken = view.monsters.some((monster) => monster.square === square);
    if (isTaken || !isSafeGround(view, square) || !isWalkable(terrainAt(view, square)) || this.weapon.onCancel) return;
    this.view = square === view.hero.square ? view : standingOn(view, square);
    this.scene = this.isElsewhere ? sceneOf(this.view) : scene;
    this.takeUp(this.weapon);
  }

  private walkThere(): void {
    const { stage, scene } = this;
    const direction = directionToward(stage.scene.hero, scene.hero);
    stage.app.pop(this);
    if (direction !== undefined && movesBetween(stage.scene.hero, scene.hero) === 1)
      stage.act({ verb: "move", direction });
    else stage.travel(travelTo(this.view.hero.square));
  }

  private nextWeapon(): Aimable | undefined {
    const belt = this.weapon.repeats ? beltOf(this.view) : [];
    return belt.length < 2
      ? undefined
      : belt[(belt.findIndex(({ name }) => name === this.weapon.name) + 1) % belt.length];
  }

  /** The place of the present aim among the shots that hit, or -1. */
  private get rank(): number {
    return this.survey.hits.findIndex(({ aim }) => aimKey(aim) === aimKey(this.aim));
  }

  private cycle(way: 1 | -1): void {
    const { hits } = this.survey;
    const next = hits.at((Math.max(this.rank, way < 0 ? 0 : -1) + way) % hits.length);
    if (next !== undefined) this.show(next.aim);
    this.given = "";
  }

  /** Where a cursor starts from: the target, or else where the shot ends. */
  private landing(): Point {
    const { preview } = this;
    const odds = typeof preview === "string" ? undefined : preview.odds;
    const end = odds && ([...odds.blasts.keys()][0] ?? [...odds.squares.keys()].at(-1));
    return this.target ?? (end === undefined ? this.scene.hero : pointOf(this.view, end));
  }

  private aimAt({ x, y }: Point): void {
    this.show(aimToward(this.aiming, this.scene.hero, { x, y }));
  }

  private show(aim: Aim): void {
    this.aim = aim;
    this.preview = quickLook(this.view, this.weapon, aim);
    if (this.isEstimated) this.stage.think(this.refining());
    this.dareNews = [];
    this.stopTrying?.();
    const isKnown = typeof this.preview !== "string" && this.preview.hero.killed !== null;
    if (isKnown && this.scene.dare !== null) this.stopTrying = this.stage.app.whileIdle(this.trying());
  }

  private *trying(): Work {
    this.dareNews = dareOddsRows(yield* tryingForDare(this.view, this.weapon.action(this.aim)));
    if (this.dareNews.length > 0) this.stage.app.refresh();
  }

  /** An estimate is shown at once, and the exact odds take its place as soon as they are counted. */
  private *refining(): Work {
    const { view, weapon, aim } = this;
    yield* closeLook(view, weapon, aim).working();
    this.preview = quickLook(this.view, this.weapon, this.aim);
    this.stage.app.refresh();
  }

  private fireIfRepeated(key?: string): void {
    const given = aimKey(this.aim);
    if (given === this.given) this.fire(key);
    else this.given = given;
  }

  private finish(action: Action | undefined): void {
    this.stage.app.pop(this);
    if (action === undefined) this.stage.aimAhead();
    else this.stage.play(action);
  }
}
