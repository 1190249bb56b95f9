// Plays sound effects, one at a time. A sound plays to its end unless one of at least its priority replaces it.
import { Devices } from "../platform/devices"
import { MIN_NOTE_TICKS, NOTE_BYTES } from "../formats"

export const MAX_VOLUME = 5
/** How much of each tick a note sounds for. The rest leaves a gap between two notes of one pitch. */
const SOUNDING_MS_PER_TICK = 15

/** From 0, which is silent, to `MAX_VOLUME`. */
export let volume = 0
export let playTone: Devices["playTone"]
/** The bank of the sound that is playing, if one is. */
export let playingBank: Buffer
let nextNoteAt = 0
let priority = 0
let noteAge = 0
let noteTicks = 0

export function startSound(devices: Devices): void {
  playTone = devices.playTone
}

export function setVolume(level: number): void {
  volume = level
}

/** Plays a sound of a `soundBank`, as in a menu. An `id` that the bank has no sound for does nothing. */
export function playSound(bank: Buffer, id: number): void {
  if (!volume || !playTone || !(id >= 0 && id < bank[0])) return
  const at = bank.getAt(1 + (id << 1), "u16")
  if (!at || bank[at] < priority) return
  playingBank = bank
  priority = bank[at]
  nextNoteAt = at + 1
  noteTicks = MIN_NOTE_TICKS
}

/** Starts the next note when it is due. Call it once a tick while `playingBank` is set. */
export async function stepSound(): Promise<void> {
  if (++noteAge < noteTicks) return
  const periodUs = playingBank.getAt(nextNoteAt, "u16")
  noteTicks = playingBank[nextNoteAt + 2]
  nextNoteAt += NOTE_BYTES
  if (!noteTicks) {
    playingBank = undefined
    priority = 0
    return
  }
  noteAge = 0
  // A rest sends nothing: a silent tone would hold the pin high.
  if (periodUs && volume) {
    await playTone(periodUs, periodUs >> (MAX_VOLUME + 1 - volume), noteTicks * SOUNDING_MS_PER_TICK)
  }
}
