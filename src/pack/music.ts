import { MIN_STEP_TICKS, TUNE_LENGTH_BITS, TUNE_PERIODS_AT } from "../engine/formats"
import { parseNotes } from "./notes"

const STEPS = { unit: "steps", least: 1, most: 1 << TUNE_LENGTH_BITS, usual: 1 }
const MAX_STEP_TICKS = 60
const FIRST_PITCH = TUNE_PERIODS_AT / 2
const MAX_PITCHES = (256 >> TUNE_LENGTH_BITS) - FIRST_PITCH

const u16 = (value: number): number[] => [value & 255, value >> 8]

/**
 * Music for `Game.music`: the phrases in order, forever. A phrase is pitches and rests, as in
 * `"C5 Eb5 F#5:2 | -:4"`. Each lasts one step, or the 1 to 8 after its colon, and bar lines are only for the eye. A step
 * is `stepTicks` long, from 4 to 60: eighth notes of 15 ticks are 120 beats a minute. A note takes one byte, and
 * a phrase that is repeated is stored once.
 */
export function tune(stepTicks: number, ...phrases: string[]): Buffer {
  if (!Number.isInteger(stepTicks) || stepTicks < MIN_STEP_TICKS || stepTicks > MAX_STEP_TICKS)
    throw new Error(`a tune's step is from ${MIN_STEP_TICKS} to ${MAX_STEP_TICKS} ticks, not ${stepTicks}`)
  const distinct = [...new Set(phrases)]
  const notes = distinct.map((phrase) => parseNotes(phrase, STEPS))
  if (!notes.length || notes.some(({ length }) => !length))
    throw new Error('a tune needs phrases, each with at least one note, such as "C5 E5 G5:2"')
  const periods = [...new Set(notes.flat().map(({ periodUs }) => periodUs))]
  if (periods.length > MAX_PITCHES)
    throw new Error(
      `a tune holds ${MAX_PITCHES} pitches, the rest among them, and this has ${periods.length}`,
    )

  const body = periods.flatMap(u16)
  const starts = notes.map((phrase) => {
    const start = TUNE_PERIODS_AT + body.length
    for (const { periodUs, length } of phrase)
      body.push(((FIRST_PITCH + periods.indexOf(periodUs)) << TUNE_LENGTH_BITS) | (length - 1))
    body.push(0)
    return start
  })
  const order = phrases.flatMap((phrase) => u16(starts[distinct.indexOf(phrase)]))
  return Buffer.from([...u16(TUNE_PERIODS_AT + body.length), ...u16(stepTicks), ...body, ...order])
}
