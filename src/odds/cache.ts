/** Remembers results by key. When it is full it starts afresh, which keeps memory flat. */
export class Cache<Value> {
  private readonly values = new Map<string, Value>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get(key: string, work: () => Value): Value {
    let value = this.values.get(key);
    if (value === undefined) {
      value = work();
      if (this.values.size >= this.capacity) this.values.clear();
      this.values.set(key, value);
    }
    return value;
  }
}
