/** Colours are numbers in the 256-colour palette. One that is left out is the game's ink or background. */
export interface Style {
  readonly fg?: number | undefined;
  readonly bg?: number | undefined;
  readonly bold?: boolean | undefined;
  readonly dim?: boolean | undefined;
  readonly inverse?: boolean | undefined;
  readonly underline?: boolean | undefined;
}

// A cell keeps its style in one number, laid out as blessed does. blessed has no dim, so dim takes the place of blink.
const OWN_COLOUR = 0x1ff;
const BOLD = 1 << 18;
const UNDERLINE = 2 << 18;
const DIM = 4 << 18;
const INVERSE = 8 << 18;

export const PLAIN = (OWN_COLOUR << 9) | OWN_COLOUR;

const UNSTYLED: Style = {};

/** What `style` leaves out comes from `under`. */
export function packStyle(style: Style, under = UNSTYLED): number {
  const { fg = under.fg, bg = under.bg, bold = under.bold, dim = under.dim } = style;
  const { inverse = under.inverse, underline = under.underline } = style;
  const flags = (bold ? BOLD : 0) | (underline ? UNDERLINE : 0) | (dim ? DIM : 0) | (inverse ? INVERSE : 0);
  return flags | ((fg ?? OWN_COLOUR) << 9) | (bg ?? OWN_COLOUR);
}

export function unpackStyle(packed: number): Style {
  const colour = (bits: number) => ((bits & OWN_COLOUR) === OWN_COLOUR ? undefined : bits & OWN_COLOUR);
  return {
    fg: colour(packed >> 9),
    bg: colour(packed),
    bold: (packed & BOLD) !== 0,
    dim: (packed & DIM) !== 0,
    inverse: (packed & INVERSE) !== 0,
    underline: (packed & UNDERLINE) !== 0,
  };
}

/** Whether a space in this style shows nothing. */
export function isClear(packed: number): boolean {
  return (packed & (OWN_COLOUR | UNDERLINE | INVERSE)) === OWN_COLOUR;
}

function colourCode(colour: number | undefined, base: number): string {
  if (colour === undefined) return "";
  if (colour >= 16) return `;${base + 8};5;${colour}`;
  return `;${colour < 8 ? base + colour : base + 52 + colour}`;
}

/** The escape sequence that selects a style. */
export function selectStyle(packed: number, dimAs: "dim" | "blink" = "dim"): string {
  const { fg, bg, bold, dim, underline, inverse } = unpackStyle(packed);
  const dimming = dimAs === "dim" ? ";2" : ";5";
  const flags = `${bold ? ";1" : ""}${dim ? dimming : ""}${underline ? ";4" : ""}${inverse ? ";7" : ""}`;
  return `\x1b[0${flags}${colourCode(fg, 30)}${colourCode(bg, 40)}m`;
}
