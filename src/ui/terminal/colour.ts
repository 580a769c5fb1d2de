/** The game's own ink and background. It paints both, since a terminal's may be any colour. */
export const FOREGROUND = 252;
export const BACKGROUND = 233;
/** The least ratio of brightness between a glyph and what lies behind it, as WCAG reckons it. */
const LEAST_CONTRAST = 3;

const LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_FIXED = 16;
const FIRST_GREY = 232;

/** Of the colours that no theme changes. */
export function rgbOf(colour: number): number[] {
  if (colour >= FIRST_GREY) return Array(3).fill(8 + (colour - FIRST_GREY) * 10);
  return [36, 6, 1].map((step) => LEVELS[Math.floor((colour - FIRST_FIXED) / step) % 6] ?? 0);
}

const FIXED = Array.from({ length: 256 - FIRST_FIXED }, (_, index) => rgbOf(FIRST_FIXED + index));

function luminance(colour: number): number {
  const [red = 0, green = 0, blue = 0] = rgbOf(colour).map((level) => ((level / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one: number, other: number): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** The palette's nearest colour to a point on the way from one colour to another. */
export function blend(from: number, to: number, share: number): number {
  const [start, end] = [rgbOf(from), rgbOf(to)];
  const [red = 0, green = 0, blue = 0] = start.map((level, at) => level + ((end[at] ?? 0) - level) * share);
  let [nearest, least] = [0, Number.POSITIVE_INFINITY];
  FIXED.forEach((rgb, index) => {
    const gap = ((rgb[0] ?? 0) - red) ** 2 + ((rgb[1] ?? 0) - green) ** 2 + ((rgb[2] ?? 0) - blue) ** 2;
    if (gap < least) [nearest, least] = [index, gap];
  });
  return FIRST_FIXED + nearest;
}

/** The colour, lightened or darkened only as far as it must be to be read against the other. */
export function legible(colour: number, against: number): number {
  const extreme = contrast(231, against) > contrast(16, against) ? 231 : 16;
  let shown = colour;
  for (let share = 0.1; contrast(shown, against) < LEAST_CONTRAST; share += 0.1) shown = blend(colour, extreme, share);
  return shown;
}
