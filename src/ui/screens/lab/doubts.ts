import { type Point, pointOf } from "../../../core/grid.js";
import { formatAction } from "../../../formats/actions/format-action.js";
import { resized } from "../../../formats/maps/edit-map.js";
import type { MapFile } from "../../../formats/maps/map-file.js";
import { type Holding, withHolding } from "../../../formats/screens/holding.js";
import { unsettled, withMineWalls } from "../../../formats/screens/position.js";
import type { Doubt } from "../../../formats/screens/read-screen.js";
import { bearsOnCreatures, eachWay, type LiveDoubt, liveDoubts } from "../../../play/doubts.js";
import { INK } from "../../palette.js";
import { doubtText, isAboutHero, readingName } from "../../report/doubt-report.js";
import type { Text } from "../../terminal/text.js";
import { showMenu } from "../../widgets/dialogs.js";
import { changedDraft, type Draft, type MapChange } from "./draft.js";
import { pick } from "./forms/choices.js";
import type { Lab } from "./lab.js";

const MENU_WIDTH = 70;
const YOU: Holding = { who: "you" };

let latest: { readonly draft: Draft; readonly question: string; readonly live: LiveDoubt[] } | undefined;

/** The doubts of a screen that bear on the figures shown. Turning the aim changes none, as every way is shown. */
function doubtsOf({ draft, study }: Lab): LiveDoubt[] {
  const { map, shot, rules, doubts, mayBeMines } = draft;
  const actions = study.aiming === "direction" ? [...eachWay(shot).values()] : [shot];
  const question = actions.map(formatAction).join() + rules.name + mayBeMines;
  if (latest?.draft.map !== map || latest.draft.doubts !== doubts || latest.question !== question) {
    // An edit drops the stone on the right, where there may be more to explore.
    const width = doubts.reduce((most, { point }) => Math.max(most, point.x + 1), map.width);
    const whole = resized(map, { width, height: map.height }, { x: 0, y: 0 });
    latest = { draft, question, live: liveDoubts({ ...draft, map: whole }, rules, actions).filter(bearsOnCreatures) };
  }
  return latest.live;
}

export function doubtCaption(lab: Lab): Text | undefined {
  const live = lab.draft.doubts.length > 0 || lab.draft.mayBeMines ? doubtsOf(lab) : [];
  if (live[0] === undefined) return undefined;
  const count = live.length === 1 ? "A doubt" : `${live.length} doubts`;
  return [{ text: `${count} can change these odds; D settles. `, ...INK.warning }, doubtText(live[0], false)];
}

function settleMines(lab: Lab): void {
  const answer = (map: MapFile) => () => lab.commit({ ...lab.draft, map, mayBeMines: false });
  lab.showMenu("Is this the Gnomish Mines?", [
    { label: "No", run: answer(lab.map) },
    { label: "Yes", run: answer(withMineWalls(lab.map)) },
  ]);
}

/** The monster's doubts go with it to the square that the hero leaves. */
function settleHero(lab: Lab, rivals: readonly Point[]): void {
  const was = pointOf(lab.map, lab.map.hero.square);
  const choose = (point: Point): void => {
    const { draft } = lab;
    const own = draft.doubts.filter((doubt) => doubt.point === point).map((doubt) => ({ ...doubt, point: was }));
    const left = [...unsettled(draft.doubts, [point], YOU), ...unsettled(own, [point], YOU)];
    lab.commit({ ...draft, map: withHolding(draft.map, [point], YOU), doubts: left });
    lab.moveCursor(point);
  };
  const items = [was, ...rivals].map((point) => ({
    label: `${point.x},${point.y}`,
    note: point === was ? "as read" : "",
    run: () => choose(point),
  }));
  lab.showMenu("Where do you stand?", items);
}

function settle(lab: Lab, { point, assumed, others }: Doubt, alike: readonly Point[]): void {
  const hasOtherGround = others.some(({ who }) => who === assumed.who);
  const asRead = hasOtherGround || assumed.who === undefined ? assumed : { who: assumed.who };
  const readings = new Map([asRead, ...others].map((reading) => [readingName(reading, assumed), reading]));
  const apply = (points: readonly Point[], holding: Holding): void => {
    const draft = { ...lab.draft, doubts: unsettled(lab.draft.doubts, points, holding) };
    const held: MapChange = (map, squares) =>
      withHolding(
        map,
        squares.map((square) => pointOf(map, square)),
        holding,
      );
    lab.commit(changedDraft(draft, points, held));
  };
  const askHowMany = (holding: Holding): void =>
    lab.showMenu("Which squares?", [
      { label: `Only ${point.x},${point.y}`, run: () => apply([point], holding) },
      { label: `All ${alike.length} like it`, run: () => apply(alike, holding) },
    ]);
  lab.moveCursor(point);
  pick(lab.app, {
    title: `What is at ${point.x},${point.y}?`,
    choices: [...readings.keys()].map((name, index) => ({ name, note: index === 0 ? "as read" : "" })),
    onPick(name) {
      const holding = readings.get(name) ?? assumed;
      if (alike.length > 1) askHowMany(holding);
      else lab.attempt(() => apply([point], holding));
    },
  });
}

export function listDoubts(lab: Lab): void {
  const items = doubtsOf(lab).map((live) => {
    const [first] = live.doubts;
    const points = live.doubts.map(({ point }) => point);
    return {
      label: first ? `${first.point.x},${first.point.y}  ${readingName(first.assumed, live.other)}` : "The walls",
      note: `or ${first ? readingName(live.other, first.assumed) : "the Mines"}`,
      detail: doubtText(live),
      run: () => (!first ? settleMines(lab) : isAboutHero(live) ? settleHero(lab, points) : settle(lab, first, points)),
    };
  });
  if (items.length > 0) showMenu(lab.app, { title: "Doubts about the screen", items, leastWidth: MENU_WIDTH });
  else lab.notice = "No doubt about a screen can change these odds.";
}
