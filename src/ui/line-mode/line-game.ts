import help from "../../../assets/help-line-mode.txt?raw";
import rays from "../../../assets/help-rays.txt?raw";
import { DIRECTIONS } from "../../core/direction.js";
import { distance } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import { NameIndex, unknownName } from "../../core/names.js";
import type { Action } from "../../engine/action.js";
import { isStick } from "../../engine/items/item.js";
import type { Pending } from "../../engine/state.js";
import { type View, viewOf } from "../../engine/view.js";
import { parseAction, VERBS } from "../../formats/actions/parse-action.js";
import { splitRepeat } from "../../formats/actions/repeat.js";
import { assessShot, readingWarning, readyingWarning } from "../../play/aiming/preview.js";
import { perilWarning } from "../../play/peril.js";
import { alarmOf } from "../../play/scene/alarms.js";
import { intentsOf } from "../../play/scene/intents.js";
import { sceneOf } from "../../play/scene/scene.js";
import type { Session } from "../../play/session.js";
import { playAndTell } from "../../play/telling.js";
import { stairsWarning, stepWarning } from "../../play/travel/dangers.js";
import { Journey, type News } from "../../play/travel/journey.js";
import { Navigator } from "../../play/travel/navigator.js";
import { explore, type Plan, rest, run, travelTo } from "../../play/travel/plans.js";
import { bentRules, describeHero, discoveriesOf } from "../../text/describe/hero.js";
import { REFUSALS } from "../../text/refusals.js";
import { intentLines, odds } from "./aims.js";
import { monsterLines, statusLine, surroundings } from "./bearings.js";
import { here, inventory, itemAt, look, mapLines, squareOf } from "./queries.js";

const directions = NameIndex.of("direction", DIRECTIONS);
const NO_NEWS: News = { messages: [], newcomers: [] };

function questionOf(pending: Pending): string[] {
  if (pending.type === "choice")
    return ['The scroll waits for a choice: "choose" and an item\'s letter or name, or "choose cancel".'];
  if (pending.type === "aim")
    return [`Aim it, as in "zap ${pending.letter} 10,4", or give up the charge with "zap ${pending.letter} cancel".`];
  const offers = pending.offers.map(({ name, summary }) => `choose ${name}: ${summary}`);
  return ['Pick a knack for the rest of the run, or "choose cancel" for none.', ...offers];
}

/** One game, played by typed commands and told in lines of text. */
export class LineGame {
  private readonly navigator: Navigator;
  /** A risky action that waits for a yes. */
  private proposed: Action | undefined;
  private lastShot: Action | undefined;
  private view: View;

  private readonly commands = new NameIndex<(argument: string) => string[]>("command", [
    ["look", (what) => look(this.view, what)],
    ["odds", (what) => odds(this.view, what)],
    ["f", () => this.fireAgain()],
    ["map", () => mapLines(this.view)],
    ["inventory", () => inventory(this.view)],
    ["i", () => inventory(this.view)],
    ["here", () => here(this.view).concat(look(this.view, "").slice(0, 1))],
    ["character", () => [...this.bentRules(), ...describeHero(this.view)]],
    ["discoveries", () => discoveriesOf(this.session.game).map(({ name, note }) => `${name}: ${note}`)],
    ["rays", () => [rays.trim()]],
    ["help", () => [help.trim()]],
    ["?", () => [help.trim()]],
    ["explore", () => this.follow(explore)],
    ["stairs", () => this.goToStairs()],
    ["travel", (to) => this.follow(travelTo(squareOf(this.view, to)))],
    ["run", (way) => this.follow(run(directions.get(way)))],
    ["rest", () => this.follow(rest())],
  ]);

  constructor(private readonly session: Session) {
    this.view = viewOf(session.game);
    this.navigator = new Navigator(this.view);
  }

  opening(): string[] {
    const { seed, role } = this.view;
    const intro = `${role?.name ?? "Hero"}, seed ${seed}. Type "help" for the commands.`;
    return [intro, ...this.bentRules(), ...this.outlook()];
  }

  bentRules(): string[] {
    return bentRules(this.view).map(({ name, rule }) => `${name}: ${rule}`);
  }

  outlook(): string[] {
    return [...surroundings(this.view), ...this.urgent()];
  }

  /** Throws an `InputError` for a line that makes no sense, and then nothing has changed. */
  respond(line: string): string[] {
    const { proposed } = this;
    this.proposed = undefined;
    if (proposed !== undefined) return /^y(es)?$/i.test(line) ? this.act(proposed) : ["You hold back."];
    if (line === "") return this.situation();
    const [, word = "", argument = ""] = /^(\S+)\s*(.*)$/s.exec(line) ?? [];
    const command = this.commands.find(word);
    if (command !== undefined) return command(argument);
    if (this.isAimless(word, argument)) return odds(this.view, argument);
    const { text, repeats } = splitRepeat(line);
    const action = this.actionOf(text, word);
    return repeats === 1 ? this.propose(action) : this.repeat(action, repeats);
  }

  /** Stops at a refusal or a question, and when the hero is hurt or aimed at. Only the last position is told. */
  private repeat(action: Action, times: number): string[] {
    const said: string[] = [];
    for (let left = times; left > 0; left--) {
      const { hp } = this.view.hero;
      if (left === 1 || this.questionBefore(action) !== null) return [...said, ...this.propose(action)];
      const news = this.play(action);
      if (typeof news === "string") return [...said, news];
      said.push(...news.messages.map(({ text }) => text));
      if (this.view.hero.hp < hp || this.view.outcome !== null || intentsOf(this.view).length > 0) break;
    }
    return [...said, ...this.situation()];
  }

  /** Whether a line only takes up a wand. That is free, unless it is a stick that has to be readied to be known. */
  private isAimless(word: string, letter: string): boolean {
    if (!/^(zap|ready)$/i.test(word) || letter.length !== 1) return false;
    const { kind, appearance, blessing, blessingKnown } = itemAt(this.view, letter);
    return /zap/i.test(word) || (isStick(kind) && appearance === null && blessingKnown && blessing >= 0);
  }

  private fireAgain(): string[] {
    if (this.lastShot === undefined) throw new InputError("you have not fired yet");
    return this.propose(this.lastShot);
  }

  private propose(action: Action): string[] {
    const question = this.questionBefore(action);
    if (question === null) return this.act(action);
    this.proposed = action;
    return [`${question} Type yes or no.`];
  }

  private actionOf(line: string, word: string): Action {
    const direction = directions.find(line);
    if (direction !== undefined) return { verb: "move", direction };
    if (VERBS.includes(word.toLowerCase()) || word.includes(":")) return parseAction(line);
    throw new InputError(unknownName("command", word, [...this.commands.names, ...VERBS]));
  }

  private questionBefore(action: Action): string | null {
    const question = [perilWarning(this.view, action), this.ownRiskOf(action)].filter(Boolean).join(" ");
    return question === "" ? null : question;
  }

  private ownRiskOf(action: Action): string | null {
    if (action.verb === "move") return stepWarning(this.view, action.direction);
    if (action.verb === "descend") return stairsWarning(this.view);
    const warning = action.verb === "ready" ? readyingWarning(this.view, action.letter) : this.warningOf(action);
    return warning === null ? null : `${warning} Go ahead?`;
  }

  private warningOf(action: Action): string | null {
    if (action.verb === "read") return readingWarning(this.view, action.letter);
    const shot = assessShot(this.view, action);
    if (typeof shot === "string") return null;
    return shot.warning ?? (action.verb === "zap" && action.aim.type !== "cancel" ? shot.waste : null);
  }

  private play(action: Action): News | string {
    const told = playAndTell(this.session, action);
    if (typeof told === "string") return REFUSALS[told];
    this.view = viewOf(this.session.game);
    return { messages: told.messages, newcomers: this.navigator.observe(this.view, action) };
  }

  private act(action: Action): string[] {
    const news = this.play(action);
    if (typeof news === "string") return [news];
    if (action.verb === "zap" || action.verb === "cast") this.lastShot = action;
    const said = news.messages.map(({ text }) => text);
    if (action.verb === "descend") return [...said, ...this.outlook()];
    const hasArrived = action.verb === "move" && this.view.counter !== null;
    return [...said, ...(hasArrived ? here(this.view) : []), ...this.situation()];
  }

  private follow(plan: Plan): string[] {
    const journey = new Journey(plan, this.navigator);
    const said: string[] = [];
    for (let news: News | string = NO_NEWS; ; ) {
      const next = journey.next(this.view, news);
      news = typeof next === "string" ? next : this.play(next);
      if (typeof news === "string") return [...said, news, ...here(this.view), ...this.situation()];
      said.push(...news.messages.map(({ text }) => text));
    }
  }

  private goToStairs(): string[] {
    const { view } = this;
    const range = ({ square }: { square: number }) => distance(view, square, view.hero.square);
    const [nearest] = view.exits.toSorted((a, b) => range(a) - range(b));
    if (nearest === undefined) return ["You have found no stairs down."];
    const said = this.follow(travelTo(nearest.square));
    const hasArrived = this.view.hero.square === nearest.square && this.view.outcome === null;
    return hasArrived ? [...said, `These stairs lead to ${nearest.to.area}. Type "descend" to take them.`] : said;
  }

  private situation(): string[] {
    return this.view.outcome === null ? [...monsterLines(sceneOf(this.view)), ...this.urgent()] : [];
  }

  /** These come last, where they are heard just before the next command. */
  private urgent(): string[] {
    const scene = sceneOf(this.view);
    const { pending } = this.view.sheet;
    const lines = [statusLine(scene), this.session.takeWarning(), ...intentLines(this.view), alarmOf(scene)];
    return [...lines.filter((line) => typeof line === "string"), ...(pending === null ? [] : questionOf(pending))];
  }
}
