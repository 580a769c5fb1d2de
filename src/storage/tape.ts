import { deflateRawSync, inflateRawSync } from "node:zlib";
import { KIB } from "./read-text.js";

const MOST_LOOSE = 256 * KIB;

/** All of a game's recording, kept in memory so that nothing done to its file can lose it. */
export class Tape {
  private readonly packed: Buffer[] = [];
  private loose: Buffer[] = [];
  private looseLength = 0;

  add(bytes: Buffer): void {
    this.loose.push(bytes);
    this.looseLength += bytes.length;
    // Packing keeps a long game small. It waits until the frame has been drawn.
    if (this.looseLength > MOST_LOOSE) setImmediate(() => this.pack()).unref();
  }

  bytes(): Buffer {
    return Buffer.concat([...this.packed.map((part) => inflateRawSync(part)), ...this.loose]);
  }

  private pack(): void {
    if (this.looseLength <= MOST_LOOSE) return;
    this.packed.push(deflateRawSync(Buffer.concat(this.loose), { level: 1 }));
    this.loose = [];
    this.looseLength = 0;
  }
}
