/** Remembers results by the identity of `key`, which must never change in place, and must settle any `context`. */
export function memo<Key extends object, Value, Context extends unknown[]>(
  work: (key: Key, ...context: Context) => Value,
): (key: Key, ...context: Context) => Value {
  const results = new WeakMap<Key, Value>();
  return (key, ...context) => {
    let result = results.get(key);
    if (result === undefined) {
      result = work(key, ...context);
      results.set(key, result);
    }
    return result;
  };
}

/** As `memo`, for the latest key alone. That is far cheaper where a key is soon replaced and never comes back. */
export function latest<Key, Value, Context extends unknown[]>(
  work: (key: Key, ...context: Context) => Value,
): (key: Key, ...context: Context) => Value {
  let last: { readonly key: Key; readonly value: Value } | undefined;
  return (key, ...context) => {
    if (last === undefined || last.key !== key) last = { key, value: work(key, ...context) };
    return last.value;
  };
}

/** Maps a list, and reuses the result for each entry that the latest list had too. */
export function latestEach<Entry, Value, Context extends unknown[]>(
  work: (entry: Entry, ...context: Context) => Value,
): (list: readonly Entry[], ...context: Context) => readonly Value[] {
  let entries: readonly Entry[] = [];
  let values: readonly Value[] = [];
  return (list, ...context) => {
    if (list === entries) return values;
    values = list.map((entry) => {
      const place = entries.indexOf(entry);
      return place < 0 ? work(entry, ...context) : (values[place] as Value);
    });
    entries = list;
    return values;
  };
}
