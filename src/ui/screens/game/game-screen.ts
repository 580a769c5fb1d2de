import type { Action } from "../../../engine/action.js";
import { stepsOutOfReach } from "../../../play/clear-steps.js";
import type { Session } from "../../../play/session.js";
import { rest, run } from "../../../play/travel/plans.js";
import { GAME_COMMANDS, type GameCommand } from "../../../storage/keymap.js";
import { levelNotes } from "../../../text/describe/level.js";
import { describeSquare } from "../../../text/describe/square.js";
import type { Message } from "../../../text/message.js";
import type { App } from "../../app/app.js";
import type { Screen } from "../../app/screen.js";
import type { Canvas } from "../../terminal/canvas.js";
import { type InputEvent, keyOf, type MouseEvent } from "../../terminal/events.js";
import type { Text } from "../../terminal/text.js";
import { showMenu } from "../../widgets/dialogs.js";
import type { Hint } from "../../widgets/hints.js";
import { bestShots } from "./aim-panel.js";
import { offerSwap } from "./full-belt.js";
import { clickSquare, closeDoor, descend, exploreOrShop, takeStep, underfoot, useUnderfoot } from "./getting-about.js";
import { chooseItem, pickUp, showInventory, showItem } from "./inventory.js";
import { type ItemCommand, USES } from "./item-uses.js";
import { hintFor } from "./keys.js";
import { LookScreen } from "./look-screen.js";
import { askPending } from "./questions.js";
import { showCharacter, showDiscoveries, showHistory } from "./sheets.js";
import { aimBest, chooseSpell, fireAgain } from "./shooting.js";
import { Stage } from "./stage.js";
import { Tips } from "./tips.js";

/** The callbacks are called with the screen still open. */
export interface GameScreenOptions {
  onEnd(session: Session, messages: readonly Message[]): void;
  onLeave(): void;
  onHelp(): void;
  banner?(): Text;
  /** Keys that win over the keymap, and are shown first among the hints. */
  readonly keys?: readonly { readonly key: string; readonly label: string; run(): void }[];
  /** Called once the last action of a move has been shown. */
  afterAction?(action: Action, messages: readonly Message[]): void;
  /** False keeps first-time hints away. */
  readonly tips?: boolean;
}

const USUAL_HINTS: readonly (readonly [GameCommand, string])[] = [
  ["help", "help"],
  ["aim", "aim"],
  ["zap", "zap"],
  ["explore", "explore"],
  ["inventory", "inventory"],
  ["look", "look"],
  ["menu", "menu"],
  ["descend", "stairs"],
  ["history", "messages"],
];

/** With the line on pacts, these have a row each on the smallest screen. */
const OPENING_NOTES = 3;

/** The map, and every command of the game. */
export class GameScreen implements Screen {
  private readonly stage: Stage;
  private readonly tips: Tips | undefined;
  private readonly usualHints: readonly Hint[];
  private last: readonly [Action, readonly Message[]] | undefined;
  private square: number;
  /** A question from an earlier sitting can be put only once this screen is open. */
  private cancelOpening: (() => void) | undefined;

  constructor(
    private readonly app: App,
    private readonly session: Session,
    private readonly options: GameScreenOptions,
  ) {
    const { keymap, hints } = app.settings;
    this.stage = new Stage(app, session, {
      ...options,
      onActed: (...acted) => {
        this.last = acted;
      },
      onRefused: (action, refusal) => refusal === "belt full" && offerSwap(this.stage, action),
      onSettled: () => this.settle(),
    });
    const { view } = this.stage;
    const [readKey] = app.settings.keymap.binding("read").keys;
    const notes = session.earlierMessages.length === 0 ? levelNotes(view).slice(-OPENING_NOTES) : [];
    const pacts = `Your scroll of pacts offers a strong knack, at a price. Read it with ${readKey}.`;
    this.stage.log.age();
    this.stage.log.add(notes.map((text) => ({ text, tone: "plain" })));
    if (view.hero.inventory.some(({ kind }) => kind.scroll === "pacts"))
      this.stage.log.add([{ text: pacts, tone: "good" }]);
    const trouble = session.takeWarning();
    if (trouble !== null) this.stage.say(trouble, "danger");
    this.square = view.hero.square;
    this.usualHints = USUAL_HINTS.flatMap(([command, label]) => hintFor(keymap, command, label)).filter(
      ([key]) => !options.keys?.some((own) => own.key === key),
    );
    this.tips = hints && options.tips !== false ? new Tips(keymap) : undefined;
    this.tips?.update(view);
    if (view.sheet.pending !== null || view.outcome !== null) this.cancelOpening = app.after(0, () => this.settle());
  }

  draw(canvas: Canvas): void {
    const here = underfoot(this.stage).flatMap(({ command, label }) =>
      hintFor(this.app.settings.keymap, command, label),
    );
    const own = (this.options.keys ?? []).map(({ key, label }): Hint => [key, label]);
    const usual = this.usualHints.filter(([key]) => !here.some(([taken]) => taken === key));
    const { view, scene, pacer } = this.stage;
    // In a puzzle, finding the shot is the game.
    const shots = pacer.isBusy || view.isSteady || view.monsters.length === 0 ? undefined : bestShots(view, scene);
    const cover = pacer.isBusy || view.isSteady ? undefined : stepsOutOfReach(view);
    this.stage.draw(canvas, { hints: [...own, ...here, ...usual], notice: this.tips?.line, shots, cover });
  }

  handle(event: InputEvent): void {
    const { app, stage } = this;
    if (event.type === "release" || event.type === "drag" || event.type === "paste") return;
    const key = keyOf(event);
    const wasBusy = stage.pacer.isBusy;
    if (key === "escape") stage.stopTravelling();
    if (wasBusy) stage.pacer.hurry();
    if (this.cancelOpening !== undefined) this.settle();
    if (wasBusy && (key === "escape" || stage.view.outcome !== null)) return;
    if (app.top !== this) app.top?.handle(event);
    else if (event.type === "key") this.press(key);
    else if (event.type === "click") this.click(event);
    else if (event.type === "wheel" && event.step < 0) showHistory(stage);
  }

  onExit(): string | undefined {
    const { session } = this;
    this.onClose();
    const isSaved = session.recordingFile !== null && session.game.outcome === null;
    return session.takeWarning() ?? (isSaved ? "Your game is saved. Run brainfire to continue it." : undefined);
  }

  onClose(): void {
    this.cancelOpening?.();
    this.stage.close();
    this.session.close();
  }

  private settle(): void {
    const { stage, options, last } = this;
    const { view } = stage;
    this.cancelOpening?.();
    this.cancelOpening = undefined;
    this.last = undefined;
    const isLandmark = view.counter !== null || view.exits.some(({ square }) => square === view.hero.square);
    if (isLandmark && view.hero.square !== this.square) {
      stage.log.add([{ text: describeSquare(view, view.hero.square).at(-1) ?? "", tone: "plain" }]);
    }
    this.square = view.hero.square;
    if (view.outcome !== null) options.onEnd(this.session, stage.log.messages);
    else if (view.sheet.pending !== null) askPending(stage, view.sheet.pending);
    else if (last !== undefined) {
      this.tips?.update(view);
      options.afterAction?.(...last);
    }
  }

  private press(key: string): void {
    const { keymap } = this.app.settings;
    const own = this.options.keys?.find((each) => each.key === key);
    const walk = keymap.direction(key);
    const dash = keymap.direction(key, "run");
    if (own !== undefined) own.run();
    else if (walk !== undefined) takeStep(this.stage, walk);
    else if (dash !== undefined) this.stage.travel(run(dash));
    else if (key === "<" && keymap.command(key) === undefined) this.stage.say("There is no way back up.");
    else this.command(keymap.command(key));
  }

  private command(command: GameCommand | undefined): void {
    const { app, stage, options } = this;
    const commands: Partial<Record<GameCommand, (stage: Stage) => void>> = {
      wait: () => stage.act({ verb: "wait" }),
      rest: () => stage.travel(rest()),
      explore: () => exploreOrShop(stage),
      travel: () => app.push(new LookScreen(stage, "travel")),
      look: () => app.push(new LookScreen(stage, "look")),
      "pick-up": () => (stage.view.counter === null ? pickUp : useUnderfoot)(stage),
      use: useUnderfoot,
      descend,
      close: closeDoor,
      aim: aimBest,
      "fire-again": fireAgain,
      cast: chooseSpell,
      inventory: showInventory,
      discoveries: showDiscoveries,
      history: showHistory,
      character: showCharacter,
      help: () => options.onHelp(),
      save: () => options.onLeave(),
      menu: () => this.showMenu(),
    };
    if (command === undefined) return;
    if (command in USES) chooseItem(stage, command as ItemCommand);
    else commands[command]?.(stage);
  }

  /** Every command, for the mouse and for those who forget a key. */
  private showMenu(): void {
    const { keymap } = this.app.settings;
    const first: GameCommand[] = ["help", "save"];
    const others = GAME_COMMANDS.filter((command) => !/^(move-|run-|menu|use)/.test(command));
    const items = [...new Set([...first, ...others])].map((command) => {
      const { keys, description } = keymap.binding(command);
      const isUnsaved = command === "save" && this.session.recordingFile === null;
      return {
        key: keys[0],
        label: isUnsaved ? "Leave without saving" : description,
        run: () => this.command(command),
      };
    });
    showMenu(this.app, { title: "Menu", items });
  }

  private click(event: MouseEvent): void {
    const { app, stage } = this;
    const { frame, view } = stage;
    const square = frame?.map.locate(event);
    const row = frame?.rows[frame.sidebar.locate(event)?.y ?? -1];
    const about = row?.about;
    const item = about && "letter" in about && view.hero.inventory.find(({ letter }) => letter === about.letter);
    if (square !== undefined && event.button === "left") clickSquare(stage, square);
    else if (square !== undefined) app.push(new LookScreen(stage, "look", square));
    else if (item) showItem(stage, item);
    else if (about && "x" in about) app.push(new LookScreen(stage, "look", about));
    else if (row !== undefined) showCharacter(stage);
    else if (frame?.log.locate(event)) showHistory(stage);
  }
}
