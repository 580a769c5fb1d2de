import type { Direction } from "../../../core/direction.js";
import type { Square } from "../../../core/grid.js";
import type { Work } from "../../../core/work.js";
import type { Action, Aim, Refusal } from "../../../engine/action.js";
import type { View } from "../../../engine/view.js";
import { aimingAhead } from "../../../play/aiming/shots.js";
import { perilWarning } from "../../../play/peril.js";
import type { Flash } from "../../../play/scene/flashes.js";
import { type Glimpse, glimpseOf, type Scene } from "../../../play/scene/scene.js";
import type { Session } from "../../../play/session.js";
import { playAndTell } from "../../../play/telling.js";
import { Journey, type News } from "../../../play/travel/journey.js";
import { Navigator } from "../../../play/travel/navigator.js";
import type { Plan } from "../../../play/travel/plans.js";
import type { Message, Tone } from "../../../text/message.js";
import { REFUSALS } from "../../../text/refusals.js";
import type { App } from "../../app/app.js";
import { drawFlashes, flashDelay } from "../../scene/flashes.js";
import { drawGameFrame, type Frame, type FrameOptions } from "../../scene/frame.js";
import type { Canvas } from "../../terminal/canvas.js";
import type { Cancel } from "../../terminal/terminal.js";
import type { Text } from "../../terminal/text.js";
import { askIfRisky } from "./danger.js";
import { MessageLog } from "./message-log.js";
import { Pacer, type Performance } from "./pacer.js";

const STEP_DELAY = 8;

export interface StageHooks {
  banner?(): Text;
  /** An action has been played and shown. */
  onActed(action: Action, messages: readonly Message[]): void;
  onRefused(action: Action, refusal: Refusal): void;
  /** It is the player's move again. */
  onSettled(): void;
}

/** The game as it is being shown. Every playing screen and menu acts through it, and draws with it. */
export class Stage {
  view: View;
  scene: Scene;
  /** Where the parts of the screen last were, for the mouse. */
  frame: Frame | undefined;
  lastShot: { readonly name: string; readonly aim: Aim } | undefined;
  /** The way that the last action went, if it was a step. */
  lastStep: Direction | undefined;
  /** The stairs that the last action was a step toward. */
  boundFor: Square | undefined;
  readonly log: MessageLog;
  readonly pacer: Pacer;
  private readonly navigator: Navigator;
  /** The last action's flashes, or those shown so far. */
  private flashes: readonly Flash[] = [];
  private isFlashing = false;
  private readonly shelves = new Map<string, number[]>();
  private journey: Journey | undefined;
  private stopThinking: Cancel | undefined;

  constructor(
    readonly app: App,
    readonly session: Session,
    private readonly hooks: StageHooks,
  ) {
    ({ view: this.view, scene: this.scene } = this.glimpse());
    this.log = new MessageLog(session.earlierMessages);
    this.navigator = new Navigator(this.view);
    this.pacer = new Pacer(app, () => {
      this.aimAhead();
      hooks.onSettled();
    });
    this.aimAhead();
  }

  /** The place of each ware of the shop underfoot. A ware keeps its own, and so its letter, when others are bought. */
  get shelf(): number[] {
    const { place, hero, counter } = this.view;
    const where = `${place.depth} ${hero.square}`;
    const shelf = this.shelves.get(where) ?? [];
    while (shelf.length < (counter?.wares.length ?? 0)) shelf.push((shelf.at(-1) ?? -1) + 1);
    this.shelves.set(where, shelf);
    return shelf;
  }

  /** Answers a command that plays no action. */
  say(text: string, tone: Tone = "plain"): void {
    this.log.age();
    this.log.add([{ text, tone }]);
  }

  /** Plays actions, but asks first if the monsters may then kill the hero. */
  act(action: Action, ...more: Action[]): void {
    askIfRisky(this, perilWarning(this.view, action), () => this.play(action, ...more), { isDeadly: true });
  }

  /** Plays actions one after another, as far as the first that is refused. */
  play(...actions: Action[]): void {
    this.log.age();
    this.pacer.start(this.enactEach(actions));
  }

  travel(plan: Plan, onStop?: () => void): void {
    this.log.age();
    this.journey = new Journey(plan, this.navigator);
    this.pacer.start(this.follow(onStop));
  }

  /** Gives the time until the next action to a task, in place of any other. */
  think(task: Work): void {
    this.stopThinking?.();
    this.stopThinking = this.app.whileIdle(task);
  }

  aimAhead(): void {
    if (this.view.monsters.length > 0)
      this.think(aimingAhead(this.view, this.lastShot?.name, () => this.app.refresh()));
  }

  close(): void {
    this.stopThinking?.();
    this.pacer.stop();
  }

  stopTravelling(): void {
    this.journey = undefined;
  }

  draw(canvas: Canvas, options: Partial<FrameOptions>): Frame {
    this.frame = drawGameFrame(canvas, {
      scene: this.scene,
      seed: this.view.seed,
      messages: this.log.messages,
      fresh: this.log.fresh,
      flashes: this.flashes,
      isFlashing: this.isFlashing,
      ascii: this.app.settings.ascii,
      previous: this.frame?.map,
      banner: this.hooks.banner?.(),
      ...options,
    });
    if (this.isFlashing) drawFlashes(this.frame.map, this.flashes);
    return this.frame;
  }

  private glimpse(): Glimpse {
    return this.session.glimpse ?? glimpseOf(this.session.game);
  }

  private *enactEach(actions: readonly Action[]): Performance {
    for (const action of actions) if ((yield* this.enact(action)) === undefined || this.view.outcome !== null) return;
  }

  private *enact(action: Action): Performance<News | undefined> {
    this.stopThinking?.();
    const telling = playAndTell(this.session, action);
    if (typeof telling === "string") {
      this.log.add([{ text: REFUSALS[telling], tone: "plain" }]);
      this.hooks.onRefused(action, telling);
      return undefined;
    }
    const { messages, unabridged, flashes } = telling;
    const stocked = this.view.counter?.wares.length;
    const { view, scene: after } = this.glimpse();
    this.view = view;
    this.lastStep = action.verb === "move" ? action.direction : undefined;
    this.boundFor = undefined;
    if (action.verb === "buy" && this.view.counter?.wares.length !== stocked) this.shelf.splice(action.number - 1, 1);
    // Rays fly over the scene from before the action, but at a hero who has already taken the step.
    if (action.verb === "move") {
      this.scene = { ...this.scene, hero: { ...this.scene.hero, x: after.hero.x, y: after.hero.y } };
    }
    this.isFlashing = true;
    for (const index of flashes.keys()) {
      this.flashes = flashes.slice(0, index + 1);
      yield flashDelay(flashes, index);
    }
    this.isFlashing = false;
    this.flashes = flashes;
    this.scene = after;
    this.log.add(messages);
    const trouble = this.session.takeWarning();
    if (trouble !== null) this.log.add([{ text: trouble, tone: "danger" }]);
    this.hooks.onActed(action, unabridged);
    return { messages, newcomers: this.navigator.observe(this.view, action) };
  }

  private *follow(onStop?: () => void): Performance {
    let news: News | undefined = { messages: [], newcomers: [] };
    for (let steps = 0; news !== undefined && this.journey !== undefined; steps++) {
      const next: Action | string = this.journey.next(this.view, news);
      if (typeof next === "string") {
        if (next !== "") this.log.add([{ text: next, tone: "plain" }]);
        return onStop?.();
      }
      if (steps > 0 && next.verb === "move") yield STEP_DELAY;
      if (this.journey !== undefined) news = yield* this.enact(next);
    }
  }
}
