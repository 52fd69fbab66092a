// The browser's local storage, which may be blocked or full. What it refuses lasts as long as the tab.

const refused = new Map<string, string>();

function attempt<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function isStorageBlocked(): boolean {
  return attempt((storage) => storage.length) === undefined;
}

export function stored(key: string): string | undefined {
  return refused.get(key) ?? lasting(key);
}

/** What other tabs see. */
export function lasting(key: string): string | undefined {
  return attempt((storage) => storage.getItem(key)) ?? undefined;
}

export function storedKeys(): string[] {
  return [...new Set([...refused.keys(), ...(attempt((storage) => Object.keys(storage)) ?? [])])];
}

/** Says whether the text will outlast the tab. */
export function store(key: string, text: string): boolean {
  refused.set(key, text);
  attempt((storage) => {
    storage.setItem(key, text);
    refused.delete(key);
  });
  return !refused.has(key);
}

export function forget(key: string): void {
  refused.delete(key);
  attempt((storage) => storage.removeItem(key));
}

/** The keys of what will go with the tab. */
export function refusedKeys(): string[] {
  return [...refused.keys()];
}
