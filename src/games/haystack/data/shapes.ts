import { mirror, rowsOf } from "../../../pack/art"

/** A symmetrical picture from its left half. */
export function whole(half: string): string {
  return rowsOf(half)
    .map((row) => row + mirror(row))
    .join("\n")
}
