// Finds the arrays that hold an object at every index, so that a loop can end at the first item that it does not find.
import type { Analysis } from "./analysis"
import type { Site } from "./model"

const doubtful = new WeakMap<Analysis, Set<Site>>()

/** A store by index can leave a gap, and so can the runtime library when it copies an array. No kind shows either. */
const mayHaveGaps = ({ isIndexed, madeBy, items }: Site): boolean =>
  isIndexed || (madeBy !== undefined && madeBy !== "filter") || items.value.kinds !== 0

export function areFullOfObjects(arrays: readonly Site[], analysis: Analysis): boolean {
  // The `undefined` of a gap goes wherever its array's objects go.
  if (!doubtful.has(analysis)) {
    const suspects = analysis.sites.filter((site) => site.kind === "array" && mayHaveGaps(site))
    doubtful.set(analysis, new Set(suspects.flatMap(({ items }) => items.value.sites)))
  }
  const isSure = (item: Site): boolean => !doubtful.get(analysis)!.has(item)
  return arrays.every((array) => !mayHaveGaps(array) && array.items.value.sites.every(isSure))
}
