const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** A 32-bit number as eight hexadecimal digits, several times faster than `toString`. */
export function hexOf(word: number): string {
  return `${HEX_BYTES[word >>> 24]}${HEX_BYTES[(word >>> 16) & 255]}${HEX_BYTES[(word >>> 8) & 255]}${HEX_BYTES[word & 255]}`;
}

/** 32-bit FNV-1a over UTF-16 code units. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** Folds 32-bit words into 64 bits. It is quick, and no defence against forgery. */
export class Digest {
  // In a typed array the halves stay plain machine words.
  private readonly halves = Int32Array.of(0, 0);

  restart(): this {
    this.halves[0] = 0x243f6a88;
    this.halves[1] = 0x13198a2e;
    return this;
  }

  add(word: number): this {
    const { halves } = this;
    const low = stir(halves[0] ?? 0, word);
    halves[0] = low;
    halves[1] = stir(halves[1] ?? 0, low);
    return this;
  }

  addText(text: string | null): this {
    return this.add(text === null ? 0 : hashText(text));
  }

  get word(): number {
    return this.halves[1] ?? 0;
  }

  get hex(): string {
    return hexOf(this.word) + hexOf(this.halves[0] ?? 0);
  }
}

export function stir(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
