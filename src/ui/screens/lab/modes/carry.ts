import type { Direction } from "../../../../core/direction.js";
import { pointOf, type Square } from "../../../../core/grid.js";
import { isSolid, terrainAt } from "../../../../engine/terrain.js";
import { isOccupied } from "../../../../formats/maps/edit-map.js";
import type { MouseEvent } from "../../../terminal/events.js";
import { movedDraft } from "../draft.js";
import type { Lab } from "../lab.js";
import type { Command, Mode } from "../mode.js";

/** Has a creature follow the cursor. It waits wherever the cursor is over a wall or someone else. */
export class CarryMode implements Mode {
  readonly title = "Moving";
  readonly commands: readonly Command[];

  constructor(
    private readonly lab: Lab,
    private square: Square,
  ) {
    const drop = () => this.drop();
    this.commands = [
      { key: "enter", label: "Put it down", hint: "put down", run: drop },
      ...["g", "space", "escape"].map((key) => ({ key, label: "", run: drop })),
    ];
  }

  caption(): string {
    return "Move it with the direction keys or the mouse. The odds follow.";
  }

  move(direction: Direction): void {
    this.lab.stepCursor(direction);
    this.follow();
  }

  mouse({ type }: MouseEvent): void {
    this.follow();
    if (type === "release") this.drop();
  }

  private follow(): void {
    const { lab } = this;
    const { square, map } = lab;
    if (square === undefined || isSolid(terrainAt(map, square)) || isOccupied(map, square)) return;
    lab.commit(movedDraft(lab.draft, this.square, square), this);
    this.square = square;
  }

  private drop(): void {
    this.lab.moveCursor(pointOf(this.lab.map, this.square));
    this.lab.enter(undefined);
  }
}
