import { eastAsianWidth } from "get-east-asian-width";
import { printable } from "../../core/safe-text.js";

export const PAPER = "#ffffff";
export const TEXT_INK = "#1b1b1f";
export const FAINT_INK = "#5c5f66";
export const RULE_INK = "#d9dbe0";
const PAGE_MARGIN = 20;
/** How every picture starts, which tells it from a file that somebody else made. */
export const PICTURE_START = '<svg xmlns="http://www.w3.org/2000/svg" class="brainfire"';

type Attributes = Readonly<Record<string, string | number>>;

function escaped(text: string): string {
  return printable(text)
    .replace(/[\uFFFE\uFFFF]/g, "?")
    .replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function attributeText(attributes: Attributes): string {
  return Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${typeof value === "number" ? Math.round(value * 100) / 100 : escaped(value)}"`)
    .join("");
}

export function shape(name: string, attributes: Attributes): string {
  return `<${name}${attributeText(attributes)}/>`;
}

export function label(text: string, x: number, y: number, attributes: Attributes = {}): string {
  return `<text${attributeText({ x, y, ...attributes })}>${escaped(text)}</text>`;
}

/** Room enough for text in the widest of the usual fonts. */
export function textWidth(text: string, size = 13): number {
  return [...text].reduce((cells, character) => cells + eastAsianWidth(character.codePointAt(0) ?? 0), 0) * size * 0.62;
}

/** A part of a picture, drawn from its own top left corner. */
export interface Block {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly string[];
}

export function textBlock(text: string, size: number, attributes: Attributes = {}): Block {
  const shapes = [label(text, 0, size, { "font-size": size, ...attributes })];
  return { width: textWidth(text, size), height: size + 2, shapes };
}

/** A whole picture on white paper: its title, and then the blocks one below another. */
export function picture(title: string, subtitle: string, blocks: readonly Block[]): string {
  const heading = textBlock(title, 17, { "font-weight": "bold" });
  const all = [
    { ...heading, width: 1.1 * heading.width, height: 10 },
    textBlock(subtitle, 13, { fill: FAINT_INK }),
    ...blocks,
  ];
  const width = Math.ceil(Math.max(...all.map((block) => block.width))) + 2 * PAGE_MARGIN;
  let height = PAGE_MARGIN;
  const groups = all.map((block) => {
    const group = `<g transform="translate(${PAGE_MARGIN} ${height})">\n${block.shapes.join("\n")}\n</g>`;
    height += Math.ceil(block.height) + 14;
    return group;
  });
  height += 6;
  const page = { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
  const type = { "font-family": "Helvetica, Arial, DejaVu Sans, sans-serif", "font-size": 13, fill: TEXT_INK };
  return [
    `${PICTURE_START}${attributeText({ ...page, ...type })}>`,
    `<title>${escaped(`${title}: ${subtitle}`)}</title>`,
    shape("rect", { width, height, fill: PAPER }),
    ...groups,
    "</svg>\n",
  ].join("\n");
}
