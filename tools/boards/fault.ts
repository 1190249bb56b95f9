export type { Fault } from "../json-file"

/** The fix for a wire that is on the wrong pin. */
export function moveTo(free: number[]): string {
  return free.length
    ? `Move this wire to a free pin: ${free.join(", ")}`
    : "No other pin is free, so swap it with another wire or leave out an optional one"
}
