import { setsRecord } from "./play"

let highest = 1

/** The highest level of the open game that a player has reached. */
export function highestLevel(): number {
  return highest
}

/** A run that sets no record, such as a bot's, reaches nothing. */
export function reachLevel(level: number): void {
  if (setsRecord && level > highest) highest = level
}
