/** Unlimited undo and redo over values that are never changed in place. */
export class History<T> {
  private readonly past: T[] = [];
  private future: T[] = [];

  constructor(public present: T) {}

  push(next: T): void {
    this.past.push(this.present);
    this.present = next;
    this.future = [];
  }

  /** Returns whether there was anything to undo. */
  undo(): boolean {
    return this.shift(this.past, this.future);
  }

  redo(): boolean {
    return this.shift(this.future, this.past);
  }

  private shift(from: T[], to: T[]): boolean {
    const next = from.pop();
    if (next === undefined) return false;
    to.push(this.present);
    this.present = next;
    return true;
  }
}
