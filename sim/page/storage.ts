export type PageStorage = Pick<Storage, "getItem" | "setItem">

/** A browser that blocks storage, as in a sandboxed iframe, throws as soon as `localStorage` is read. */
export function storageIfAllowed(): PageStorage | undefined {
  try {
    return localStorage ?? undefined
  } catch {
    return undefined
  }
}

/** A part of `storage` that only this prefix reaches. */
export function prefixed(storage: PageStorage, prefix: string): PageStorage {
  return {
    getItem: (key) => storage.getItem(prefix + key),
    setItem: (key, value) => storage.setItem(prefix + key, value),
  }
}

/** Lasts until the page is closed. */
export function memoryStorage(): PageStorage {
  const items = new Map<string, string>()
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => void items.set(key, value) }
}
