import type { Prospect, Shot } from "../../../play/aiming/shot.js";
import type { Scene } from "../../../play/scene/scene.js";
import { percent } from "../../../text/names.js";
import { INK } from "../../palette.js";
import { monsterLook } from "../../scene/looks.js";
import { heading, type Row } from "../../scene/sidebar.js";
import type { Style } from "../../terminal/style.js";
import { type Span, textWidth } from "../../terminal/text.js";

const COLUMN = 5;

function figure(chance: number | null, style: Style, width = 0): Span {
  const text = chance === null ? "?" : percent(chance);
  return { text: text.padStart(width), ...(text === "0%" ? INK.muted : style) };
}

function figures({ hit, killed }: Prospect, style: Style): Span[] {
  return [figure(hit, style), figure(killed, { ...style, bold: true }, COLUMN)];
}

function monsterRows(prospect: Prospect, scene: Scene): Row[] {
  const monster = scene.monsters.find(({ id }) => id === prospect.who.id);
  if (monster === undefined) return [];
  const { glyph, style } = monsterLook(monster, scene.monsters);
  const row: Row = { text: [{ text: glyph, ...style }, ` ${monster.name}`], note: figures(prospect, INK.good) };
  const aside = prospect.reflects ? "reflects it" : prospect.resists ? "resists it" : undefined;
  return aside === undefined ? [row] : [row, { text: { text: `  ${aside}`, ...INK.warning } }];
}

/** A name too long to share a row with its figures has them below it. */
function uncut(row: Row, width: number): Row[] {
  const { text, note = "" } = row;
  return textWidth(text) + textWidth(note) < width ? [row] : [{ text }, { text: "", note }];
}

/** The table of chances beside a preview. The hero comes first, so that a crowd cannot push that row off. */
export function shotRows(shot: Shot, scene: Scene, width: number): Row[] {
  const { hero, blinded, atRisk } = shot;
  const rows: Row[] = [
    { ...heading("Chance to"), note: { text: "hit".padStart(COLUMN) + "kill".padStart(COLUMN), ...INK.heading } },
    { text: [{ text: "@", ...INK.strong }, " you"], note: figures(hero, INK.danger) },
  ];
  if (blinded > 0) rows.push({ text: "  blinded", note: [figure(blinded, INK.warning), " ".repeat(COLUMN)] });
  rows.push(...shot.monsters.flatMap((prospect) => monsterRows(prospect, scene)));
  if (atRisk.length > 0) rows.push({ text: "" }, heading("At risk"));
  const kinds = atRisk.filter(({ name }, index) => atRisk.findIndex((other) => other.name === name) === index);
  rows.push(...kinds.map(({ name, chance }) => ({ text: name, note: figure(chance, INK.warning) })));
  return rows.flatMap((row) => uncut(row, width));
}
