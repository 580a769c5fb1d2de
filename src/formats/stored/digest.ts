const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

const hexOfHalf = (half: number): string => `${HEX_BYTES[half >>> 8]}${HEX_BYTES[half & 255]}`;

/** A 32-bit number as eight hexadecimal digits, several times faster than `toString`. */
export function hexOf(word: number): string {
  return hexOfHalf(word >>> 16) + hexOfHalf(word & 0xffff);
}

export function stir(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

export function hashText(text: string | null): number {
  if (text === null) return 0;
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = stir(hash, text.charCodeAt(index));
  return hash;
}

/** Folds 32-bit words into 64 bits. It is quick, and no defence against forgery. */
export class Digest {
  private low = 0x243f6a88;
  private high = 0x13198a2e;

  /** Takes several words at once, because a call costs more than a word does. */
  add(a: number, b = 0, c = 0, d = 0, e = 0, f = 0): this {
    this.low = stir(stir(stir(stir(stir(stir(this.low, a), b), c), d), e), f);
    this.high = stir(this.high, this.low);
    return this;
  }

  get word(): number {
    return this.high;
  }

  get hex(): string {
    return hexOf(this.high) + hexOf(this.low);
  }
}

/** Hashes JSON data. The order of an object's keys does not matter. */
export function hashData(data: unknown): number {
  if (typeof data !== "object" || data === null) return hashText(String(data));
  return Object.entries(data).reduce((sum, [key, value]) => (sum + stir(hashText(key), hashData(value))) | 0, 0);
}
