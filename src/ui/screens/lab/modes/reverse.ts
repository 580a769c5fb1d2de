import { DIRECTION_NAMES, type Direction } from "../../../../core/direction.js";
import { labelOf, pointOf, type Square } from "../../../../core/grid.js";
import { InputError } from "../../../../core/input-error.js";
import { creatureAt } from "../../../../engine/creature.js";
import { byMerit, type Stance, stancesAgainst } from "../../../../odds/reverse.js";
import { percent, theSpecies } from "../../../../text/names.js";
import { REFUSALS } from "../../../../text/refusals.js";
import { INK } from "../../../palette.js";
import { drawCursor } from "../../../scene/map.js";
import type { Canvas } from "../../../terminal/canvas.js";
import type { InputEvent, MouseEvent } from "../../../terminal/events.js";
import type { Style } from "../../../terminal/style.js";
import type { Cancel } from "../../../terminal/terminal.js";
import { movedDraft, shooterSquare } from "../draft.js";
import type { Lab } from "../lab.js";
import type { Lens } from "../lens.js";
import type { Command, Mode } from "../mode.js";
import { chanceCell, heading } from "../rows.js";
import { aimName } from "../weapons.js";
import { ListMode } from "./list.js";

/** The search pauses after this many milliseconds, to let keys through. */
const SLICE = 25;
const ARROWS = "↑↗→↘↓↙←↖";
/** In ASCII a slash cannot show which way it points, so these are the numpad's digits. */
const NUMPAD = "89632147";
const SMALL_RISK = 0.05;
const UNLIKELY = 0.5;
const ON_THE_WAY: Style = { bg: 24, underline: true };

/** The target is under the cursor; or, if the shooter is, the first of the others. */
function targetOf({ square, map, draft }: Lab): Square {
  const own = shooterSquare(draft);
  if (square !== undefined && square !== own) return square;
  const others = [map.hero, ...map.monsters].filter((who) => who.square !== own);
  const other = others.find((who) => !("species" in who) || !who.species.traits.inert) ?? others[0];
  if (other === undefined) throw new InputError("put the cursor on the square to be hit first");
  return other.square;
}

/** From where, and aimed how, can this be hit? */
export class ReverseMode extends ListMode implements Mode {
  readonly title: string;
  readonly commands: readonly Command[];
  private readonly target: Square;

  private readonly stances: Stance[] = [];
  private readonly bestFrom = new Map<Square, Stance>();
  /** Stops the search, while it is running. */
  private stop: Cancel | undefined;
  private hasChosen = false;

  constructor(lab: Lab) {
    super(lab);
    const { game, shot, aiming, odds } = lab.study;
    if (odds === "no odds" || odds === "nobody there") throw new InputError(REFUSALS[odds]);
    this.target = targetOf(lab);
    const victim = creatureAt(game, this.target);
    const name = victim === null ? labelOf(lab.map, this.target) : victim.isHero ? "you" : theSpecies(victim.species);
    this.title = `Where to hit ${name} from`;
    this.commands = [
      { key: "tab", label: "Show the next best shot", hint: "next", run: () => this.choose(this.selected + 1) },
      { key: "shift-tab", label: "Show the one before", hint: "previous", run: () => this.choose(this.selected - 1) },
      { key: "enter", label: "Stand there and aim so", hint: "stand there", run: () => this.adopt() },
      this.leaving,
    ];
    this.search(stancesAgainst(game, shot, aiming, this.target));
  }

  /** The selected stance, unless the cursor has gone to a square that has none. */
  private get stance(): Stance | undefined {
    const stance = this.stances[this.selected];
    return stance?.from === this.lab.square ? stance : undefined;
  }

  caption(): string {
    const { stance } = this;
    const { aiming } = this.lab.study;
    const arrows = this.lab.app.settings.ascii ? "Digits aim as on a numpad" : "Arrows show the best aim";
    const marks = aiming === "direction" ? arrows : "* has a shot";
    const key = `${marks}. Inverted: ${percent(SMALL_RISK)} risk or more. Dim: under ${percent(UNLIKELY)} to hit.`;
    if (this.stances.length === 0) return this.stop ? "Searching..." : "It cannot be hit from anywhere with this.";
    if (stance === undefined) return `It cannot be hit from this square.\n${key}`;
    const { from, action, hit, killed, risk, fatal, isExact } = stance;
    const where = `From ${labelOf(this.lab.map, from)}${aiming === "none" ? "" : `, aimed ${aimName(action)}`}`;
    const danger = risk + fatal === 0 ? "No risk" : `Shooter: ${percent(risk)} hit, ${percent(fatal)} killed`;
    return `${where}: ${isExact ? "" : "an estimated "}${percent(hit)} to hit, ${percent(killed)} to kill. ${danger}.\n${key}`;
  }

  drawOver(lens: Lens): void {
    const { lab, stance } = this;
    const marks = lab.app.settings.ascii ? NUMPAD : ARROWS;
    for (const best of this.bestFrom.values()) {
      const { from, action, hit, risk } = best.from === stance?.from ? stance : best;
      const { x, y } = pointOf(lab.map, from);
      const style = {
        ...(risk < SMALL_RISK ? INK.good : INK.danger),
        inverse: risk >= SMALL_RISK,
        bold: hit >= UNLIKELY,
        dim: hit < UNLIKELY,
      };
      if (from === shooterSquare(lab.draft) && from !== stance?.from) lens.tint(x, y, style);
      else lens.put(x, y, marks[(DIRECTION_NAMES as readonly string[]).indexOf(aimName(action))] ?? "*", style);
      lens.label(x, y, hit);
    }
    for (const square of stance?.route ?? []) {
      const { x, y } = pointOf(lab.map, square);
      lens.tint(x, y, ON_THE_WAY);
    }
    drawCursor(lens, lab.cursor);
  }

  override drawPanel(canvas: Canvas): void {
    super.drawPanel(canvas, heading(`${this.stances.length} shots${this.stop ? "..." : ""}`, "Hit Kill Self"));
  }

  /** The keys that would turn pages move the cursor here. */
  override handle(event: InputEvent): boolean {
    const isUsed = event.type !== "key" && super.handle(event);
    if (isUsed) this.choose(this.selected);
    return isUsed;
  }

  override move(direction: Direction): void {
    this.lab.stepCursor(direction);
    this.inspect();
  }

  mouse({ type }: MouseEvent): void {
    if (type !== "release") this.inspect();
  }

  close(): void {
    this.stop?.();
    this.lab.moveCursor(pointOf(this.lab.map, this.target));
  }

  private inspect(): void {
    const index = this.stances.findIndex(({ from }) => from === this.lab.square);
    this.hasChosen = true;
    if (index >= 0) this.select(index);
  }

  private choose(index: number, byHand = true): void {
    this.select(index);
    this.hasChosen ||= byHand;
    const stance = this.stances[this.selected];
    if (stance !== undefined) this.lab.moveCursor(pointOf(this.lab.map, stance.from));
  }

  private search(found: Generator<Stance[]>): void {
    const { lab, stances } = this;
    const chosen = stances[this.selected];
    const deadline = performance.now() + SLICE;
    let next = found.next();
    for (; !next.done; next = found.next()) {
      stances.push(...next.value);
      if (performance.now() > deadline) break;
    }
    this.stop = next.done ? undefined : lab.app.after(0, () => this.search(found));
    stances.sort(byMerit);
    for (const stance of stances.toReversed()) this.bestFrom.set(stance.from, stance);
    this.setRows(
      stances.map(({ from, action, hit, killed, risk, isExact }) => ({
        label: `${labelOf(lab.map, from)} ${aimName(action)}${isExact ? "" : " ~"}`,
        note: [chanceCell(hit, INK.good, 4), chanceCell(killed, INK.good), chanceCell(risk, INK.danger)],
      })),
    );
    if (this.hasChosen && chosen !== undefined) this.select(stances.indexOf(chosen));
    else if (!this.hasChosen) this.choose(0, false);
  }

  private adopt(): void {
    const { lab, stance } = this;
    if (stance === undefined) return;
    lab.enter(undefined);
    lab.commit({ ...movedDraft(lab.draft, shooterSquare(lab.draft), stance.from), shot: stance.action });
  }
}
