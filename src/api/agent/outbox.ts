const MOST_BYTES_PER_CHARACTER = 3;

/** Output waiting to be sent, as UTF-8. One buffer serves for the whole game. */
export class Outbox {
  length = 0;
  private buffer = Buffer.alloc(0);

  text(text: string): void {
    this.reserve(text.length * MOST_BYTES_PER_CHARACTER);
    this.length += this.buffer.write(text, this.length);
  }

  bytes(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Empties the box. The bytes hold until more is added. */
  take(): Buffer {
    const bytes = this.buffer.subarray(0, this.length);
    this.length = 0;
    return bytes;
  }

  private reserve(count: number): void {
    const needed = this.length + count;
    if (needed > this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * needed);
  }
}
