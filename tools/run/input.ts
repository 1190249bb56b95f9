// An input file: lines of `TICK BUTTON...`, each the buttons that are held from that tick on.
import { type Board, BUTTON_BITS, type ButtonName, buttonNames } from "../../sim/handheld/board"
import { type Line, quoted, TypedText } from "../../sim/text/typed-text"

/** Returns the `BUTTON_BITS` for each tick. */
export function parseInput(file: string, bytes: Uint8Array, board: Board): (tick: number) => number {
  const text = new TypedText(file, bytes)
  const known = [...new Set<string>([...buttonNames(board), "a", "b"])]
  const bitOf = (line: Line, word: string): number => {
    if (known.includes(word)) return BUTTON_BITS[word as ButtonName]
    throw text.fault(line, `unknown button ${quoted(word)}; ${board.name} has: ${known.join(", ")}`)
  }

  const changes: { tick: number; buttons: number }[] = []
  for (const line of text.lines) {
    const [first, ...names] = line.words.flatMap((word) => word.split(/,(?!\d)/)).filter(Boolean)
    const tick = text.wholeNumber(line, "the tick", first)
    const before = changes.at(-1)?.tick ?? -1
    if (tick < before) throw text.fault(line, `ticks are out of order: ${tick} comes after ${before}`)
    if (tick === before)
      throw text.fault(line, `tick ${tick} is given twice; put all its buttons on one line`)
    changes.push({ tick, buttons: names.reduce((bits, name) => bits | bitOf(line, name), 0) })
  }

  // Ticks are asked for in order, so the search goes on from the last answer.
  let next = 0
  return (tick) => {
    if (tick < changes[next - 1]?.tick) next = 0
    while (changes[next]?.tick <= tick) next++
    return changes[next - 1]?.buttons ?? 0
  }
}
