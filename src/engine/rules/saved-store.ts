// Where `readSaved` and `writeSaved` go: to the console's saves, or to a test's.

/** With its key, version and checksum, a record of these fits in one of the firmware's settings. */
export const SAVED_BYTES = 128

export interface SavedStore {
  read(index: number): number
  write(index: number, value: number): void
}

export let savedStore: SavedStore
/** The build makes this a constant in an image whose games save nothing, and drops what it guards. */
export let savesAreUsed = false

export function useSavedStore(store: SavedStore): void {
  savedStore = store
}

export function noteSavesAreUsed(): void {
  savesAreUsed = true
}
