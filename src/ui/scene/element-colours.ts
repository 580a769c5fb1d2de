/** An element's bright colour, and the backgrounds that it casts, from strong to faint. */
export interface Glow {
  readonly core: number;
  readonly strong: number;
  readonly faint: number;
}

const MAGIC: Glow = { core: 219, strong: 91, faint: 53 };

const GLOWS: Readonly<Record<string, Glow>> = {
  fire: { core: 220, strong: 124, faint: 52 },
  cold: { core: 195, strong: 31, faint: 23 },
  shock: { core: 231, strong: 27, faint: 18 },
  sleep: { core: 157, strong: 28, faint: 22 },
  death: { core: 255, strong: 240, faint: 236 },
  physical: { core: 223, strong: 130, faint: 58 },
  dig: { core: 223, strong: 94, faint: 58 },
};

export function glowOf(element: string): Glow {
  return GLOWS[element] ?? MAGIC;
}
