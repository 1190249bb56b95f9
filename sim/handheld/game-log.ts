// Picks a game's console output out of the VM's log, which also carries the firmware's own lines.
import type { Handheld } from "./handheld"

/** The VM starts each line with a mark for the `console` method that wrote it. */
const LABELS: Record<string, string> = { ">": "", "?": "", "*": "warning: ", "!": "error: " }
/** The firmware uses the last two marks for its banner, and for exceptions, which a `Crash` reports. */
const FIRMWARE_LINE = /^[*!] (start: |.* v[\d.]+; file v[\d.]+$|Unhandled exception$|Exception: | )/

/** For `Handheld.onLog`: what to show, such as "tick 12: hello", or nothing if the line is not the game's. */
export function gameLogLine(handheld: Pick<Handheld, "tick">, line: string): string | undefined {
  const label = LABELS[line[0]]
  if (label === undefined || line[1] !== " " || FIRMWARE_LINE.test(line)) return undefined
  return `tick ${handheld.tick}: ${label}${line.slice(2).trimEnd()}`
}
