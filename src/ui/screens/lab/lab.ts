import type { Direction } from "../../../core/direction.js";
import { contains, type Point, pointOf, type Square, squareAt } from "../../../core/grid.js";
import { InputError, onBadInput } from "../../../core/input-error.js";
import type { Action, Aim } from "../../../engine/action.js";
import { creatureAt } from "../../../engine/creature.js";
import type { Ruleset } from "../../../engine/ruleset.js";
import type { Creature } from "../../../engine/state.js";
import { MAP_LIMITS, type MapFile } from "../../../formats/maps/map-file.js";
import { capitalised } from "../../../text/names.js";
import type { App } from "../../app/app.js";
import { clamp, isSamePoint } from "../../geometry.js";
import { INK } from "../../palette.js";
import type { Text } from "../../terminal/text.js";
import { showMenu } from "../../widgets/dialogs.js";
import type { MenuItem } from "../../widgets/menu.js";
import { Camera } from "./camera.js";
import { changedDraft, type Draft, type MapChange } from "./draft.js";
import type { Mode } from "./mode.js";
import { Study } from "./study.js";

/** What the lab's modes and commands work on. */
export class Lab {
  readonly camera = new Camera();
  cursor: Point;
  /** Shown until the next key or click. */
  notice: Text | undefined;
  /** The ruleset that is shown beside the draft's own. */
  rival: Ruleset | undefined;
  /** The number of the last roll of the dice. */
  lastRoll = 0;
  /** The map whose par was last found. */
  solved: MapFile | undefined;
  /** Undefined while arranging. */
  mode: Mode | undefined;
  private readonly history: Record<"undo" | "redo", Draft[]> = { undo: [], redo: [] };
  private readonly studies: Study[] = [];
  private stroke: object | undefined;

  constructor(
    readonly app: App,
    public draft: Draft,
  ) {
    this.cursor = pointOf(draft.map, draft.map.hero.square);
  }

  get map(): MapFile {
    return this.draft.map;
  }

  get study(): Study {
    return this.studyOf(0, this.draft.rules);
  }

  get rivalStudy(): Study | undefined {
    return this.rival && this.studyOf(1, this.rival);
  }

  /** Undefined while the cursor is outside the map. */
  get square(): Square | undefined {
    const { x, y } = this.cursor;
    return contains(this.map, x, y) ? squareAt(this.map, x, y) : undefined;
  }

  /** Whoever is under the cursor. */
  get creature(): Creature | null {
    return this.square === undefined ? null : creatureAt(this.study.game, this.square);
  }

  /** The cursor goes as far outside the map as the map could grow. */
  moveCursor({ x, y }: Point): void {
    const { side } = MAP_LIMITS;
    this.cursor = { x: clamp(x, this.map.width - side, side - 1), y: clamp(y, this.map.height - side, side - 1) };
  }

  stepCursor({ dx, dy }: Direction): void {
    this.moveCursor({ x: this.cursor.x + dx, y: this.cursor.y + dy });
  }

  enter(mode: Mode | undefined): void {
    this.mode?.close?.();
    this.mode = mode;
  }

  /** Changes in a row with the same `stroke`, such as those of one drag, are undone together. */
  commit(draft: Draft, stroke?: object): void {
    const parts = ["map", "shot", "rules", "doubts", "mayBeMines"] as const;
    if (parts.every((part) => draft[part] === this.draft[part])) return;
    if (stroke === undefined || stroke !== this.stroke) this.history.undo.push(this.draft);
    this.history.redo = [];
    this.stroke = stroke;
    this.become(draft);
  }

  edit(points: readonly Point[], change: MapChange, stroke?: object): void {
    const { doubts } = this.draft;
    // Whoever edits a square has settled it.
    const left = doubts.filter(({ point }) => !points.some((edited) => isSamePoint(edited, point)));
    const settled = { ...this.draft, doubts: left.length < doubts.length ? left : doubts };
    this.commit(changedDraft(settled, points, change), stroke);
  }

  shoot(shot: Action, stroke?: object): void {
    this.commit({ ...this.draft, shot }, stroke);
  }

  aim(aim: Aim, stroke?: object): void {
    const { shot } = this.draft;
    if (!("aim" in shot)) throw new InputError("this needs no aim; z picks something else to shoot");
    if (JSON.stringify(aim) !== JSON.stringify(shot.aim)) this.shoot({ ...shot, aim }, stroke);
  }

  retrace(way: "undo" | "redo"): void {
    this.stroke = undefined;
    const draft = this.history[way].pop();
    if (draft === undefined) throw new InputError(`there is nothing to ${way}`);
    this.history[way === "undo" ? "redo" : "undo"].push(this.draft);
    this.become(draft);
  }

  /** Runs something that may be refused, and shows the refusal. */
  attempt(run: () => void, lead = ""): void {
    onBadInput(run, ({ reason }) => {
      this.notice = { text: capitalised(lead + reason).replace(/\w$/, "$&."), ...INK.warning };
    });
  }

  /** A menu whose choices may be refused. */
  showMenu(title: string, items: readonly MenuItem[], selected?: number): void {
    const guarded = items.map(({ run, ...item }) => ({ ...item, run: run && (() => this.attempt(run)) }));
    showMenu(this.app, { title, items: guarded, selected });
  }

  private become(draft: Draft): void {
    const [before, after] = [this.draft.original, draft.original];
    this.draft = draft;
    if (after.text !== before.text) this.camera.recentre();
    const shift = { x: after.shift.x - before.shift.x, y: after.shift.y - before.shift.y };
    this.camera.shift(shift);
    this.moveCursor({ x: this.cursor.x + shift.x, y: this.cursor.y + shift.y });
  }

  private studyOf(pane: number, rules: Ruleset): Study {
    this.studies[pane] = Study.of(this.map, rules, this.draft.shot, this.studies[pane]);
    return this.studies[pane];
  }
}
