/** Never rounded to impossible or certain. */
export function percentText(chance: number, digits: number): string {
  const step = 1 / 10 ** digits;
  if (chance > 0 && chance * 100 < step / 2) return `<${step}%`;
  if (chance < 1 && chance * 100 >= 100 - step / 2) return `>${100 - step}%`;
  return chance === 0 || chance === 1 ? `${chance * 100}%` : `${(chance * 100).toFixed(digits)}%`;
}

export function finePercent(chance: number): string {
  return percentText(chance, 1);
}

/** Never rounded to nothing. */
export function meanText(value: number, digits: number): string {
  return value > 0 && value < 0.5 / 10 ** digits ? `<${1 / 10 ** digits}` : value.toFixed(digits);
}
