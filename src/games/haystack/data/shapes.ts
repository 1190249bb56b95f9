import { mirror, rowsOf } from "pocket-arcade/assets"

/** A symmetrical picture from its left half. */
export function whole(half: string): string {
  return rowsOf(half)
    .map((row) => row + mirror(row))
    .join("\n")
}
