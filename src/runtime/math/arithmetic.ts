import { greater, lesser } from "../operators"

export { quotient as idiv } from "../operators"

export function min(...values: number[]): number {
  let result = Infinity
  for (const value of values) result = lesser(result, value)
  return result
}

export function max(...values: number[]): number {
  let result = -Infinity
  for (const value of values) result = greater(result, value)
  return result
}

/** Halves go up, where the VM's go away from zero. */
export function round(value: number): number {
  const nearest = Math.round(value)
  return value - nearest === 0.5 ? nearest + 1 : nearest
}

export function trunc(value: number): number {
  return value < 0 ? Math.ceil(value) : Math.floor(value)
}

export function sign(value: number): number {
  return value > 0 ? 1 : value < 0 ? -1 : +value === 0 ? 0 : NaN
}

export function clz32(value: number): number {
  let count = 32
  for (let bits = value | 0; bits; bits = bits >>> 1) count--
  return count
}
