// The same rules written twice: as one flat loop, and with methods and array callbacks.
import { ONE, Outcome, random } from "pocket-arcade/rules"

enum Mode {
  Flat,
  Methods,
}

const MOTES = 16
const RIGHT = 120 * ONE
const BOTTOM = 56 * ONE
const REACH = 6 * ONE

class Mote {
  x = random(RIGHT)
  y = random(BOTTOM)
  vx = random(2 * ONE) - ONE
  vy = random(2 * ONE) - ONE

  move(): void {
    this.x += this.vx
    this.y += this.vy
    if (this.x < 0 || this.x > RIGHT) this.vx = -this.vx
    if (this.y < 0 || this.y > BOTTOM) this.vy = -this.vy
  }

  isAt(x: number, y: number): boolean {
    return Math.abs(this.x - x) < REACH && Math.abs(this.y - y) < REACH
  }

  isFalling(): boolean {
    return this.vy > 0
  }

  isLow(): boolean {
    return this.y > BOTTOM - REACH
  }
}

export let motes: Mote[] = []
export let netX = 0
export let score = 0
export let falling = 0
export let lowTicks = 0
let mode = Mode.Flat

export function start(newMode: number): void {
  mode = newMode
  netX = score = falling = lowTicks = 0
  motes = []
  for (let at = 0; at < MOTES; at++) motes.push(new Mote())
}

export function step(): Outcome {
  netX = (netX + ONE) % RIGHT
  if (mode === Mode.Flat) stepFlat()
  else stepWithMethods()
  return Outcome.Playing
}

function stepWithMethods(): void {
  motes.forEach((mote) => mote.move())
  if (motes.find((mote) => mote.isAt(netX, BOTTOM / 2))) score++
  if (motes.some((mote) => mote.isLow())) lowTicks++
  falling = motes.filter((mote) => mote.isFalling()).length
}

function stepFlat(): void {
  let isCaught = false
  let isAnyLow = false
  falling = 0
  for (let at = 0; at < MOTES; at++) {
    const mote = motes[at]
    mote.x += mote.vx
    mote.y += mote.vy
    if (mote.x < 0 || mote.x > RIGHT) mote.vx = -mote.vx
    if (mote.y < 0 || mote.y > BOTTOM) mote.vy = -mote.vy
    if (Math.abs(mote.x - netX) < REACH && Math.abs(mote.y - BOTTOM / 2) < REACH) isCaught = true
    if (mote.y > BOTTOM - REACH) isAnyLow = true
    if (mote.vy > 0) falling++
  }
  if (isCaught) score++
  if (isAnyLow) lowTicks++
}
