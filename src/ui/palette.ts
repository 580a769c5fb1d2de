/** The colours that creatures and items are said to have, chosen to be readable on a dark background. */
export const COLOURS = {
  black: 243,
  gray: 250,
  white: 231,
  red: 160,
  orange: 208,
  brown: 136,
  yellow: 226,
  green: 34,
  "bright-green": 83,
  cyan: 37,
  "bright-cyan": 87,
  blue: 27,
  "bright-blue": 69,
  magenta: 164,
  "bright-magenta": 213,
} as const;

/** Styles by purpose, so that all screens look alike. */
export const INK = {
  title: { fg: 214, bold: true },
  heading: { fg: 180, bold: true },
  key: { fg: 214, bold: true },
  strong: { bold: true },
  muted: { fg: 246 },
  disabled: { fg: 246, dim: true },
  frame: { fg: 241 },
  bar: { fg: 252, bg: 236 },
  selected: { fg: 214, inverse: true },
  good: { fg: 77 },
  warning: { fg: 220 },
  danger: { fg: 203, bold: true },
} as const;
