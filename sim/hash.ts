import type { GlobalSymbol } from "./program"
import { UserError } from "./user-error"

const FNV_OFFSET = 0x811c9dc5
const FNV_PRIME = 0x01000193

/** The variables that are a game's state: the generator's, and those that its `rules` folder exports. */
export function stateVariables(globals: GlobalSymbol[], game: string): (GlobalSymbol & { slot: number })[] {
  const key = ({ file, name }: GlobalSymbol): string => `${file}#${name}`
  return globals
    .map((symbol, slot) => ({ ...symbol, slot }))
    .filter(
      ({ file, exported }) =>
        exported && (file.startsWith(`src/games/${game}/rules`) || file === "src/engine/random.ts"),
    )
    .sort((a, b) => (key(a) < key(b) ? -1 : 1))
}

/** Eight hex digits for the values of `stateVariables`, whether they were read from the VM or in Node. */
export function hashState(values: unknown[], variables: GlobalSymbol[]): string {
  let hash = FNV_OFFSET
  const mix = (word: number): void => {
    for (let shift = 0; shift < 32; shift += 8) hash = Math.imul(hash ^ ((word >> shift) & 255), FNV_PRIME)
  }
  const walk = (value: unknown, variable: GlobalSymbol): void => {
    if (Array.isArray(value) || value instanceof Uint8Array) {
      mix(value.length)
      for (const item of value) walk(item, variable)
    } else if (value && typeof value === "object") {
      const fields = Object.entries(value).filter(([, field]) => field !== undefined)
      for (const [, field] of fields.sort(([a], [b]) => (a < b ? -1 : 1))) walk(field, variable)
    } else {
      const number = Number(value ?? 0)
      if (number !== (number | 0)) {
        const { file, name } = variable
        throw new UserError(`${file}: ${name} holds ${number}, and rules must keep to 32-bit integers`)
      }
      mix(number)
    }
  }
  mix(values.length)
  values.forEach((value, index) => walk(value, variables[index]))
  return (hash >>> 0).toString(16).padStart(8, "0")
}
