import { MIN_NOTE_TICKS } from "../engine/formats"
import { times } from "./art"
import { parseNotes } from "./notes"

/** A sound cuts off any other of the same or a lower priority. */
export enum Priority {
  Tick = 1,
  Effect,
  Alert,
  Tune,
}

const TICKS = { unit: "ticks", least: MIN_NOTE_TICKS, most: 255 }

function packNotes(written: string): number[] {
  const notes = parseNotes(written, TICKS)
  if (!notes.length) throw new Error('a sound needs at least one note, such as "C5:4"')
  return notes.flatMap(({ periodUs, length }) => [periodUs & 255, periodUs >> 8, length])
}

/**
 * A game's sounds. Each is `[event, priority, notes]`: `"C5:4 -:2 Bb5:8"` is pitches and rests, with their ticks.
 * A pitch is from C1 to B9, in either case, with any of `#`, `b`, `♯`, `♭`, `##` and `bb`.
 */
export function soundBank(...sounds: [event: number, priority: Priority, notes: string][]): Buffer {
  const count = Math.max(...sounds.map(([event]) => event)) + 1
  const bytes = [count, ...times(2 * count, () => 0)]
  for (const [event, priority, notes] of sounds) {
    bytes[1 + 2 * event] = bytes.length & 255
    bytes[2 + 2 * event] = bytes.length >> 8
    bytes.push(priority, ...packNotes(notes), 0, 0, 0)
  }
  return Buffer.from(bytes)
}
