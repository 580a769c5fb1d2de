/** To a tenth of a percent, and never rounded to impossible or certain. */
export function finePercent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "<0.1%";
  if (chance < 1 && chance >= 0.9995) return ">99.9%";
  return chance === 0 || chance === 1 ? `${chance * 100}%` : `${(chance * 100).toFixed(1)}%`;
}

/** Never rounded to nothing. */
export function meanText(value: number, digits: number): string {
  return value > 0 && value < 0.5 / 10 ** digits ? `<${1 / 10 ** digits}` : value.toFixed(digits);
}
