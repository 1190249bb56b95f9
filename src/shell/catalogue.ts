// The games in this image, as src/pack/catalogue.ts packed them. A table is the best scores of one mode.

/** By game. */
export let progressKeys: Buffer[]
export let firstTables: Buffer
/** By table. */
export let tableKeys: Buffer[]
export let tableHeadings: Buffer[]

export function useCatalogue(progress: Buffer[], first: Buffer, keys: Buffer[], headings: Buffer[]): void {
  progressKeys = progress
  firstTables = first
  tableKeys = keys
  tableHeadings = headings
}
