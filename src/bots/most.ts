/** The first choice with the highest score, if any scores more than `toBeat`. */
export function most<T>(choices: readonly T[], scoreOf: (choice: T) => number, toBeat = 0): T | undefined {
  let best: T | undefined;
  let highest = toBeat;
  for (const choice of choices) {
    const score = scoreOf(choice);
    if (score > highest) [best, highest] = [choice, score];
  }
  return best;
}
