/** Caches `work` for the texts that it was given most recently. Callers share the result. */
export function recently<T>(most: number, work: (text: string) => T): (text: string) => T {
  const results = new Lru<{ value: T }>(most);
  return (text) => (results.get(text) ?? results.set(text, { value: work(text) })).value;
}

/** A map that forgets the least recently used entries once their sizes add up to more than `most`. */
export class Lru<T> {
  readonly #entries = new Map<string, T>();
  readonly #most: number;
  readonly #sizeOf: (value: T) => number;
  #size = 0;

  constructor(most: number, sizeOf: (value: T) => number = () => 1) {
    this.#most = most;
    this.#sizeOf = sizeOf;
  }

  get(key: string): T | undefined {
    const value = this.#entries.get(key);
    if (value === undefined) return undefined;
    this.#entries.delete(key);
    this.#entries.set(key, value);
    return value;
  }

  set(key: string, value: T): T {
    this.#delete(key);
    this.#entries.set(key, value);
    this.#size += this.#sizeOf(value);
    for (const oldest of this.#entries.keys()) {
      if (this.#size <= this.#most) break;
      this.#delete(oldest);
    }
    return value;
  }

  #delete(key: string): void {
    const value = this.#entries.get(key);
    if (value !== undefined) this.#size -= this.#sizeOf(value);
    this.#entries.delete(key);
  }
}
