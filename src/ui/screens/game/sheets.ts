import { bentRules, describeHero, discoveriesOf } from "../../../text/describe/hero.js";
import { capitalised } from "../../../text/names.js";
import { INK } from "../../palette.js";
import { messageSpan } from "../../scene/messages.js";
import type { Text } from "../../terminal/text.js";
import { showText } from "../../widgets/dialogs.js";
import type { Stage } from "./stage.js";

const NAME_COLUMN = 30;

export function showHistory({ app, log }: Stage): void {
  const paragraphs = log.messages.length > 0 ? log.messages.map(messageSpan) : ["Nothing has happened yet."];
  showText(app, { title: "Messages", paragraphs, startAt: "end" });
}

export function showCharacter({ app, view }: Stage): void {
  const bent = bentRules(view).map(({ name, rule, isHostile }) => [
    { text: `${name}: `, ...(isHostile ? INK.danger : INK.heading) },
    rule,
  ]);
  showText(app, { title: "Character", paragraphs: [...bent, ...(bent.length > 0 ? [""] : []), ...describeHero(view)] });
}

export function showDiscoveries({ app, session }: Stage): void {
  const paragraphs = discoveriesOf(session.game).flatMap(({ itemClass, name, note }, index, all): Text[] => [
    ...(all[index - 1]?.itemClass === itemClass ? [] : [{ text: `${capitalised(itemClass)}s`, ...INK.heading }]),
    [`  ${name.padEnd(NAME_COLUMN)}`, { text: note, ...INK.muted }],
  ]);
  showText(app, {
    title: "Discoveries",
    paragraphs: paragraphs.length > 0 ? paragraphs : ["You have identified nothing yet."],
  });
}
