// Indexes and counts, as the methods of arrays and strings read them.

/** Towards zero, and 0 for what is not a number. */
export function integer(value: number): number {
  if (value === (value | 0)) return value
  return value > 0 ? Math.floor(value) : value < 0 ? Math.ceil(value) : 0
}

/** From 0 to `length`. */
export function clamped(index: number, length: number): number {
  return index > 0 ? (index < length ? index | 0 : length) : 0
}

/** From 0 to `length`, counting from the end if it is negative. */
export function relative(index: number, length: number): number {
  return clamped(index <= -1 ? length + integer(index) : index, length)
}

export function relativeEnd(index: number | undefined, length: number): number {
  return index === undefined ? length : relative(index, length)
}

/** For `at`: -1 where there is no such item. */
export function itemIndex(index: number, length: number): number {
  const whole = integer(index)
  return whole >= length || whole < -length ? -1 : whole < 0 ? length + whole : whole
}
