// Plays a looping tune. There is one voice, so while a sound plays the tune advances silently.
import { TUNE_LENGTH_BITS, TUNE_ORDER_AT, TUNE_STEP_TICKS_AT } from "../formats"
import { MAX_VOLUME, playingBank, playTone, volume } from "./sound"

/** How much of each tick a note sounds for. It is less than a sound's, which makes the tune staccato. */
const SOUNDING_MS_PER_TICK = 13
const NEVER = 0x7fffffff

/** The loop calls `stepMusic` at this tick, so the ticks between notes cost one comparison. */
export let nextNoteTick = NEVER
let playingTune: Buffer
let noteAt = 0
let orderAt = 0
export let musicOn = false

export function setMusicOn(on: boolean): void {
  musicOn = on
}

/**
 * Loops a `tune` from its start, or with none stops the music. Returns the tune that was playing. The console
 * starts `Game.music` itself, so this is for a change of tune, such as for a boss.
 */
export function playMusic(tune?: Buffer): Buffer | undefined {
  const previous = playingTune
  playingTune = tune
  noteAt = orderAt = nextNoteTick = 0
  return previous
}

/** Starts the tune's next note, and schedules the one after it. */
export async function stepMusic(tick: number): Promise<void> {
  const tune = playingTune
  nextNoteTick = NEVER
  if (!tune) return
  if (!noteAt || !tune[noteAt]) {
    if (!orderAt || orderAt === tune.length) orderAt = tune.getAt(TUNE_ORDER_AT, "u16")
    noteAt = tune.getAt(orderAt, "u16")
    orderAt += 2
  }
  const note = tune[noteAt++]
  const ticks = ((note & ((1 << TUNE_LENGTH_BITS) - 1)) + 1) * tune[TUNE_STEP_TICKS_AT]
  nextNoteTick = tick + ticks
  if (playingBank || !musicOn || !volume || !playTone) return
  const periodUs = tune.getAt(2 * (note >> TUNE_LENGTH_BITS), "u16")
  // One level softer than the sounds, which matter more.
  if (periodUs) await playTone(periodUs, periodUs >> (MAX_VOLUME + 2 - volume), ticks * SOUNDING_MS_PER_TICK)
}
