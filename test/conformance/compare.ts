const STANDARD_ERRORS = 5.5;
/** A few trials' worth of slack, for events too rare to have a trustworthy spread. */
const RARE_EVENTS = 8;
/** The most that one trial can add to a figure, where that is more than 1. */
const MOST_PER_TRIAL = { damage: 100, blinded: 300 };

/** Every figure in a nest of objects, under a key such as "creatures/2,1/hit". */
function leavesOf(nest, prefix = "") {
  return Object.entries(nest ?? {}).flatMap(([key, inner]) =>
    typeof inner === "object" && !Array.isArray(inner) ? leavesOf(inner, `${prefix}${key}/`) : [[prefix + key, inner]],
  );
}

/** The real games' figures leave solid squares out, and ours may list them. */
function isSolid(map, square) {
  const grid = map.split("'''\n")[1];
  const [x, y] = square.split(",").map(Number);
  return (/[-|]/.test(grid) ? "-|T " : "#T ").includes(grid.split("\n")[y]?.[x] ?? " ");
}

/** Where `result` is too far from a case's figures, in words. `rolls` is how many trials it took, or Infinity. */
export function missesOf({ map, trials, figures }, result, rolls) {
  const found = new Map(leavesOf(result));
  const measured = new Map(leavesOf(figures));
  for (const key of found.keys()) {
    const [group, square] = key.split("/");
    const isComplete = group === "terrain" || (group === "squares" && !isSolid(map, square));
    if (isComplete && !measured.has(key)) measured.set(key, 0);
  }
  const noise = 1 / trials + 1 / rolls;
  return [...measured].flatMap(([key, figure]) => {
    const [mean, spread] = Array.isArray(figure) ? figure : [figure, Math.sqrt(figure * (1 - figure))];
    const slack = RARE_EVENTS * noise * (MOST_PER_TRIAL[key.split("/")[2]] ?? 1);
    const allowed = STANDARD_ERRORS * spread * Math.sqrt(noise) + slack;
    const ours = found.get(key) ?? 0;
    return Math.abs(ours - mean) <= allowed ? [] : [`${key} is ${ours}, not ${mean} ± ${allowed.toPrecision(2)}`];
  });
}
