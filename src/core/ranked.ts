/** Sorts by a small whole number from 0 up, and keeps the order of equals. It is several times faster than `sort`. */
export function ranked<T>(items: readonly T[], rankOf: (item: T) => number): T[] {
  const ranks: T[][] = [];
  for (const item of items) {
    const rank = rankOf(item);
    while (ranks.length <= rank) ranks.push([]);
    ranks[rank]?.push(item);
  }
  return ([] as T[]).concat(...ranks);
}
