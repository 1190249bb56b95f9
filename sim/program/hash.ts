// Hashes a game's state, so that replays and machines can be compared tick by tick. See docs/state.md.
import type { GameState, StateVariable } from "./program"

const FNV_OFFSET = 0x811c9dc5
const FNV_PRIME = 0x01000193
/** Where a `Dialogue` keeps its words. */
const UNHASHED_FIELD = "unhashed"

/**
 * Eight hex digits for the state as a revision of the rules knew it: variables and fields that came later are
 * left out. `read` returns a variable's value, from the VM or in Node.
 */
export function hashState(
  state: Pick<GameState, "variables" | "fieldsSince">,
  revision: number,
  read: (variable: StateVariable) => unknown,
): string {
  let hash = FNV_OFFSET
  const mix = (word: number): void => {
    for (let shift = 0; shift < 32; shift += 8) hash = Math.imul(hash ^ ((word >> shift) & 255), FNV_PRIME)
  }
  const counts = ([key, field]: [string, unknown]): boolean =>
    field !== undefined && key !== UNHASHED_FIELD && !(state.fieldsSince[key] > revision)
  const walk = (value: unknown): void => {
    if (Array.isArray(value) || value instanceof Uint8Array) {
      mix(value.length)
      for (const item of value) walk(item)
    } else if (value && typeof value === "object") {
      const fields = Object.entries(value).filter(counts)
      for (const [, field] of fields.sort(([a], [b]) => (a < b ? -1 : 1))) walk(field)
    } else {
      const number = Number(value ?? 0)
      if (number === (number | 0)) mix(number)
      else for (const word of new Int32Array(Float64Array.of(number).buffer)) mix(word)
    }
  }
  const variables = state.variables.filter(({ since }) => since <= revision)
  mix(variables.length)
  for (const variable of variables) walk(variable.constant ?? read(variable))
  return (hash >>> 0).toString(16).padStart(8, "0")
}
