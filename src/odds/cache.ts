/** Remembers results by key. When it is full it starts afresh, which keeps memory flat. */
export class Cache<Value> {
  private readonly values = new Map<string, Value>();

  constructor(private readonly capacity: number) {}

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
