// What a game prints with `console`, among the firmware's own lines.

/** No line of the firmware's starts so. */
const PRINTED = "> "
/** By the VM's mark for the `console` method. The others have no label. */
const LABELS: Record<string, string> = { "*": "warning: ", "!": "error: " }

/** A call of `console`, as lines for `Handheld.onLog`. `mark` is a character's code. */
export function printedLines(mark: number, text: string): string[] {
  const label = LABELS[String.fromCharCode(mark)] ?? ""
  return text.split(/\r?\n/).map((line) => PRINTED + label + line)
}

/** For `Handheld.onLog`: what to show, such as "tick 12: hello", or nothing if the line is not the game's. */
export function gameLogLine({ tick }: { tick: number }, line: string): string | undefined {
  return line.startsWith(PRINTED) ? `tick ${tick}: ${line.slice(PRINTED.length)}` : undefined
}
