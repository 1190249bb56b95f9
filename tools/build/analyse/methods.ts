// Which code a method of an array, a string or a number means. The analysis and the rewrite must agree on it.
import { Dialect, type Unit } from "../syntax/unit"

export type Owner = "array" | "string" | "number"

/** The VM's call opcodes take no more. */
export const MAX_ARGUMENTS = 8

/** The console and the runtime library are written for these of the VM's own. */
const NATIVE: Record<Owner, string[]> = {
  array: ["push", "slice", "join"],
  string: ["charAt", "charCodeAt", "indexOf", "slice", "toLowerCase", "toUpperCase"],
  number: [],
}
/** The runtime library's modules hold these too, but they are no methods. */
const STATICS = [
  "from",
  "of",
  "fromCharCode",
  "isFinite",
  "isInteger",
  "isSafeInteger",
  "isNaN",
  "parseFloat",
  "parseInt",
]

/** The key of the runtime library's function, or nothing for the VM's own. `count` is Infinity with a spread. */
export function methodHelper(
  { helpers }: Unit,
  dialect: Dialect,
  owner: Owner,
  method: string,
  count: number,
): string | undefined {
  const isNative =
    method === "push" ? count <= MAX_ARGUMENTS : dialect !== Dialect.Exact && NATIVE[owner].includes(method)
  if (isNative || dialect === Dialect.Runtime || STATICS.includes(method)) return undefined
  return [`${owner}.${method}${count}`, `${owner}.${method}`].find((key) => helpers.has(key))
}
