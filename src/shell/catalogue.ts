// The games in this image, as src/pack/catalogue.ts packed them. A table is the best scores of one mode.

/** By game. */
export let progressKeys: Buffer[]
export let firstTables: Buffer
/** For `itemAt`: each game's key for its medals, and then their pages' heading. */
export let medalItems: Buffer
/** By table. */
export let tableKeys: Buffer[]
export let tableHeadings: Buffer[]

export function useCatalogue(progress: Buffer[], first: Buffer, keys: Buffer[], headings: Buffer[], medals: Buffer): void {
  progressKeys = progress
  firstTables = first
  tableKeys = keys
  tableHeadings = headings
  medalItems = medals
}
