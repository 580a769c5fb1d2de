import { TOWN } from "../../../content/areas.js";
import type { Direction } from "../../../core/direction.js";
import { compassName } from "../../../core/direction.js";
import { type Point, pointOf, type Square, squareAt } from "../../../core/grid.js";
import type { SiteKind } from "../../../engine/state.js";
import { stairsWarning, stepWarning, walkingOnWarning } from "../../../play/travel/dangers.js";
import { explore, travelTo } from "../../../play/travel/plans.js";
import { promisesOf, runeBehind } from "../../../text/describe/level.js";
import { capitalised, counted } from "../../../text/names.js";
import type { Screen } from "../../app/screen.js";
import { directionToward, isSamePoint, movesBetween } from "../../geometry.js";
import { keyOf } from "../../terminal/events.js";
import { plainText, wrap } from "../../terminal/text.js";
import { showMenu } from "../../widgets/dialogs.js";
import { aside } from "../../widgets/menu.js";
import { askDanger, askIfRisky } from "./danger.js";
import { pickUp } from "./inventory.js";
import { movementHints } from "./keys.js";
import { LookScreen } from "./look-screen.js";
import type { Stage } from "./stage.js";
import { trade } from "./trade.js";

/** What the narrowest screen has room for in a menu. */
const PROMISE_WIDTH = 63;

/** Steps are typed ahead, and `y` is one, so no direction key may answer for them. */
export function takeStep(stage: Stage, direction: Direction): void {
  const onYes = () => stage.act({ verb: "move", direction });
  const { view, lastStep } = stage;
  const question = stepWarning(view, direction) ?? (direction === lastStep ? walkingOnWarning(view, direction) : null);
  askIfRisky(stage, question, onYes, { isDeadly: true });
}

export function descend(stage: Stage): void {
  const { exits, hero } = stage.view;
  const bearingOf = (square: Square): string => {
    const [from, to] = [pointOf(stage.view, hero.square), pointOf(stage.view, square)];
    const direction = directionToward(from, to);
    return direction === undefined ? "" : `, ${counted("square", movesBetween(from, to))} ${compassName(direction)}`;
  };
  const walkTo = (square: Square): void => {
    const { actions } = stage.session.game;
    stage.travel(travelTo(square), () => {
      if (stage.session.game.actions > actions) stage.boundFor = square;
    });
  };
  const items = exits.map((exit, index) => ({
    key: `${index + 1}`,
    label: capitalised(exit.to.area) + bearingOf(exit.square),
    detail: runeBehind(stage.view, exit),
    run: () => walkTo(exit.square),
    promises: promisesOf(stage.view, exit)
      .flatMap((promise) => wrap(promise, PROMISE_WIDTH))
      .map((line) => aside(`     ${plainText(line)}`)),
  }));
  const onYes = () => stage.act({ verb: "descend" });
  const question = stairsWarning(stage.view);
  const isOnStairs = exits.some(({ square }) => square === hero.square);
  if (question !== null) askDanger(stage, { question, onYes });
  else if (isOnStairs) onYes();
  else if (stage.boundFor !== undefined) walkTo(stage.boundFor);
  else if (items.length > 1)
    showMenu(stage.app, { title: "Walk to which stairs?", items: items.flatMap((item) => [item, ...item.promises]) });
  else if (items[0] !== undefined) items[0].run();
  else stage.say("You know of no stairs down.");
}

const SITE_NOTES: Readonly<Record<SiteKind, string>> = {
  "general store": "wands, potions and scrolls",
  "apparel shop": "amulets, rings and a wand",
  "pawn shop": "heavy sticks",
  furnace: "needs a tooled horn",
  Ambrosias: "needs slime or a tesla whip",
};

/** A town is known from the start, and its shops look alike, so there exploring offers them by name. */
export function exploreOrShop(stage: Stage): void {
  const { sites, place } = stage.view;
  const items = sites.map(({ square, kind }, index) => ({
    key: `${index + 1}`,
    label: capitalised(kind),
    note: SITE_NOTES[kind],
    run: () => stage.travel(travelTo(square), () => stage.view.hero.square === square && trade(stage)),
  }));
  if (place.area === TOWN) showMenu(stage.app, { title: "Walk to which shop?", items });
  else stage.travel(explore);
}

/** What can be done on the hero's own square, most likely first. */
export function underfoot(stage: Stage): { command: "pick-up" | "descend"; label: string; run(): void }[] {
  const { hero, items, exits, counter } = stage.view;
  const exit = exits.find(({ square }) => square === hero.square);
  const hasItems = items.some(({ square }) => square === hero.square);
  const offer = (command: "pick-up" | "descend", label: string, run: (stage: Stage) => void) => [
    { command, label, run: () => run(stage) },
  ];
  return [
    ...(hasItems ? offer("pick-up", "pick up", pickUp) : []),
    ...(counter === null ? [] : offer("pick-up", `trade (${counter.kind})`, trade)),
    ...(exit === undefined ? [] : offer("descend", `down to ${exit.to.area}`, descend)),
  ];
}

/** Does the one thing that can be done here, or asks which. */
export function useUnderfoot(stage: Stage): void {
  const items = underfoot(stage).map(({ label, run }) => ({ label: capitalised(label), run }));
  if (items.length > 1) showMenu(stage.app, { title: "Here", items });
  else items[0]?.run();
}

export function clickSquare(stage: Stage, point: Point): void {
  const { hero, monsters } = stage.scene;
  const direction = directionToward(hero, point);
  if (direction === undefined) useUnderfoot(stage);
  else if (movesBetween(hero, point) === 1) takeStep(stage, direction);
  else if (monsters.some((who) => isSamePoint(who, point))) stage.app.push(new LookScreen(stage, "look", point));
  else stage.travel(travelTo(squareAt(stage.view, point.x, point.y)));
}

export function closeDoor(stage: Stage): void {
  const { app } = stage;
  const { keymap } = app.settings;
  const prompt: Screen = {
    draw: (canvas) =>
      stage.draw(canvas, {
        caption: ["Close the door in which direction?"],
        hints: [...movementHints(keymap, "choose"), ["escape", "cancel"]],
      }),
    handle(event) {
      if (event.type !== "key" && event.type !== "click") return;
      const clicked = event.type === "click" ? stage.frame?.map.locate(event) : undefined;
      const direction = clicked ? directionToward(stage.scene.hero, clicked) : keymap.direction(keyOf(event));
      app.pop(prompt);
      if (direction !== undefined) stage.act({ verb: "close", direction });
    },
  };
  app.push(prompt);
}
