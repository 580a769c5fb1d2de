export const STATUSES = [
  "blind",
  "deaf",
  "hallucinating",
  "stunned",
  "confused",
  "asleep",
  "paralysed",
  "fast",
  "invisible",
  "scared",
  "trapped",
  "sliming",
  "sinking",
  "braced",
] as const;

export type Status = (typeof STATUSES)[number];

/** A bit for each status, so that a set of them is one number. */
export const STATUS_BITS = Object.fromEntries(STATUSES.map((status, index) => [status, 1 << index])) as Statuses;

export function statusBitsOf(statuses: Statuses): number {
  if (statuses === NO_STATUSES) return 0;
  return STATUSES.reduce((bits, status) => (statuses[status] > 0 ? bits | STATUS_BITS[status] : bits), 0);
}

/** Turns left of each status. Never changed in place, so snapshots can share one. */
export type Statuses = Readonly<Record<Status, number>>;

/** Written out, because one fixed shape makes this several times faster than a spread. */
function copyStatuses(from: Statuses): Record<Status, number> {
  return {
    blind: from.blind,
    deaf: from.deaf,
    hallucinating: from.hallucinating,
    stunned: from.stunned,
    confused: from.confused,
    asleep: from.asleep,
    paralysed: from.paralysed,
    fast: from.fast,
    invisible: from.invisible,
    scared: from.scared,
    trapped: from.trapped,
    sliming: from.sliming,
    sinking: from.sinking,
    braced: from.braced,
  };
}

export const NO_STATUSES: Statuses = copyStatuses(
  Object.fromEntries(STATUSES.map((status) => [status, 0])) as Statuses,
);

export function withStatus(statuses: Statuses, status: Status, turns: number): Statuses {
  const changed = copyStatuses(statuses);
  changed[status] = turns;
  return changed;
}

/** The statuses that are running, by name. */
export function activeStatuses(statuses: Statuses): Partial<Record<Status, number>> {
  const active: Partial<Record<Status, number>> = {};
  if (statuses !== NO_STATUSES)
    for (const status of STATUSES) if (statuses[status] > 0) active[status] = statuses[status];
  return active;
}

export function statusesOf(active: Partial<Record<Status, number>>): Statuses {
  return STATUSES.reduce(
    (all, status) => (active[status] ? withStatus(all, status, active[status]) : all),
    NO_STATUSES,
  );
}

export function oneTurnLater(statuses: Statuses): Statuses {
  const later = copyStatuses(statuses);
  let isAnyLeft = false;
  for (const status of STATUSES) if (later[status] > 0 && --later[status] > 0) isAnyLeft = true;
  return isAnyLeft ? later : NO_STATUSES;
}

export function isHelpless(statuses: Statuses): boolean {
  return statuses.asleep > 0 || statuses.paralysed > 0;
}
