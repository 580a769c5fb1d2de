import { deflateRawSync, inflateRawSync } from "node:zlib";
import { KIB } from "./read-text.js";

const MOST_LOOSE = 256 * KIB;

/** All of a game's recording, kept in memory so that nothing done to its file can lose it. */
export class Tape {
  private readonly packed: Buffer[] = [];
  /** One buffer is used again and again. Many small ones would grow old here, and wait long to be collected. */
  private loose = Buffer.alloc(0);
  private looseLength = 0;

  add(bytes: Buffer): void {
    const length = this.looseLength + bytes.length;
    if (length > this.loose.length) this.loose = Buffer.concat([this.loose], length + MOST_LOOSE);
    this.loose.set(bytes, this.looseLength);
    this.looseLength = length;
    // Packing keeps a long game small. It waits until the frame has been drawn.
    if (length > MOST_LOOSE) setImmediate(() => this.pack()).unref();
  }

  bytes(): Buffer {
    return Buffer.concat([...this.packed.map((part) => inflateRawSync(part)), this.looseBytes()]);
  }

  private looseBytes(): Buffer {
    return this.loose.subarray(0, this.looseLength);
  }

  private pack(): void {
    if (this.looseLength <= MOST_LOOSE) return;
    this.packed.push(deflateRawSync(this.looseBytes(), { level: 1 }));
    this.looseLength = 0;
    // A long save that was continued came in one piece, and its room is not needed again.
    if (this.loose.length > 4 * MOST_LOOSE) this.loose = Buffer.alloc(0);
  }
}
