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
  let bits = 0;
  let status: Status;
  if (statuses !== NO_STATUSES) for (status in statuses) if (statuses[status] > 0) bits |= STATUS_BITS[status];
  return bits;
}

/** Turns left of each status. Never changed in place, so snapshots can share one. `in` walks one far faster than `STATUSES` does. */
export type Statuses = Readonly<Record<Status, number>>;

/** A copy with more turns of one status, or fewer. Written out, which is several times faster than a spread. */
export function withMore(from: Statuses, status: Status, turns: number): Record<Status, number> {
  return {
    blind: from.blind + (status === "blind" ? turns : 0),
    deaf: from.deaf + (status === "deaf" ? turns : 0),
    hallucinating: from.hallucinating + (status === "hallucinating" ? turns : 0),
    stunned: from.stunned + (status === "stunned" ? turns : 0),
    confused: from.confused + (status === "confused" ? turns : 0),
    asleep: from.asleep + (status === "asleep" ? turns : 0),
    paralysed: from.paralysed + (status === "paralysed" ? turns : 0),
    fast: from.fast + (status === "fast" ? turns : 0),
    invisible: from.invisible + (status === "invisible" ? turns : 0),
    scared: from.scared + (status === "scared" ? turns : 0),
    trapped: from.trapped + (status === "trapped" ? turns : 0),
    sliming: from.sliming + (status === "sliming" ? turns : 0),
    sinking: from.sinking + (status === "sinking" ? turns : 0),
    braced: from.braced + (status === "braced" ? turns : 0),
  };
}

const copyStatuses = (from: Statuses): Record<Status, number> => withMore(from, "blind", 0);

export const NO_STATUSES: Statuses = copyStatuses(
  Object.fromEntries(STATUSES.map((status) => [status, 0])) as Statuses,
);

function withStatus(statuses: Statuses, status: Status, turns: number): Statuses {
  return withMore(statuses, status, turns - statuses[status]);
}

/** The statuses that are running, by name. */
export function activeStatuses(statuses: Statuses): Partial<Record<Status, number>> {
  const active: Partial<Record<Status, number>> = {};
  let status: Status;
  if (statuses !== NO_STATUSES) for (status in statuses) if (statuses[status] > 0) active[status] = statuses[status];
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
  let status: Status;
  for (status in statuses) {
    const turns = statuses[status];
    if (turns > 0) later[status] = turns - 1;
    if (turns > 1) isAnyLeft = true;
  }
  return isAnyLeft ? later : NO_STATUSES;
}

export function isHelpless(statuses: Statuses): boolean {
  return statuses.asleep > 0 || statuses.paralysed > 0;
}
