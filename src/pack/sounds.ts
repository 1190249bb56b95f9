import { MIN_NOTE_TICKS } from "../engine/formats"
import { times } from "./art"

/** A sound cuts off any other of the same or a lower priority. */
export enum Priority {
  Tick = 1,
  Effect,
  Alert,
  Tune,
}

const NOTE_NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
const A4_HZ = 440
const A4_SEMITONES = 57

/** In µs, for a pitch from C1 to B9. It is 0 for the rest `-`, and absent for anything else. */
export function periodOf(pitch: string): number | undefined {
  if (pitch === "-") return 0
  const name = NOTE_NAMES.indexOf(pitch.slice(0, -1))
  const semitones = 12 * +pitch.slice(-1) + name
  if (!(name >= 0 && semitones >= 12)) return undefined
  return Math.round(1e6 / (A4_HZ * 2 ** ((semitones - A4_SEMITONES) / 12)))
}

function packNote(note: string): number[] {
  const [pitch, length] = note.split(":")
  const ticks = +length
  const periodUs = periodOf(pitch)
  if (!(ticks >= MIN_NOTE_TICKS && ticks < 256) || periodUs === undefined) {
    throw new Error(
      `"${note}" is not a note such as C#5:4, or a rest such as -:4, of ${MIN_NOTE_TICKS} ticks or more`,
    )
  }
  return [periodUs & 255, periodUs >> 8, ticks]
}

/** A game's sounds. Each is `[event, priority, notes]`: `"C5:4 -:2 G5:8"` is pitches and rests, with their ticks. */
export function soundBank(...sounds: [event: number, priority: Priority, notes: string][]): Buffer {
  const count = Math.max(...sounds.map(([event]) => event)) + 1
  const bytes = [count, ...times(2 * count, () => 0)]
  for (const [event, priority, notes] of sounds) {
    bytes[1 + 2 * event] = bytes.length & 255
    bytes[2 + 2 * event] = bytes.length >> 8
    bytes.push(priority, ...notes.split(" ").flatMap(packNote), 0, 0, 0)
  }
  return Buffer.from(bytes)
}
