import { atan2, cos, Dialogue, isqrt, Outcome, random, sin } from "pocket-arcade/rules"
import { Sample, SPEECH } from "./samples"

export let sample = 0
export let ticks = 0
export let talk: Dialogue
export let sum = 0

export function start(mode: number, level: number, option: number): void {
  sample = option
  ticks = sum = 0
  talk = new Dialogue()
  if (sample === Sample.Speech) talk.say(`${SPEECH} ${option}`)
}

function mix(value: number): void {
  sum = (Math.imul(sum, 31) + value) | 0
}

export function step(held: number, pressed: number): Outcome {
  if (talk.step(pressed)) return Outcome.Playing
  ticks++
  if (sample !== Sample.Numbers) return Outcome.Playing
  const x = (random(0x7fffffff) - 0x40000000) >> random(31)
  const y = (random(0x7fffffff) - 0x40000000) >> random(31)
  mix(sin(ticks - 130))
  mix(cos(x))
  mix(atan2(y, x))
  mix(atan2(y / 3, x / 7))
  mix(isqrt(Math.abs(x)))
  mix(isqrt(Math.abs(y) * 99991.5))
  return Outcome.Playing
}
