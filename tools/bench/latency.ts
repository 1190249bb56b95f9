import { BUTTON_BITS } from "../../sim/board"
import type { Handheld } from "../../sim/handheld"
import { consoleState } from "../../sim/inspect"
import { PAUSE } from "../../src/engine/formats"
import type { Played } from "./play"

const DIRECTIONS = [BUTTON_BITS.left, BUTTON_BITS.right, BUTTON_BITS.up, BUTTON_BITS.down]
/** A direction that shows nothing for this long does nothing here, such as pushing against a wall. */
const PATIENCE_TICKS = 6

interface Outcome {
  hash: string | null
  picture: Buffer
  endMs: number
  changedScreen: boolean
}

/**
 * The time from a press that just missed `frame`'s look at the buttons to the end of the first frame that
 * differs on the glass from not pressing, for the direction that shows soonest. Undefined when the rules
 * take no notice of any. The handheld is left as it was.
 */
export function pressToPixelsMs({ handheld, frame }: Played): number | undefined {
  const snapshot = handheld.save()
  const controls = handheld.device.controls!
  function* holding(actions: number): Generator<Outcome> {
    handheld.restore(snapshot)
    handheld.onActions = () => actions
    for (let tick = 0; tick < PATIENCE_TICKS; tick++) yield stepAndLook(handheld)
  }

  const unpressed = [...holding(0)]
  let soonestMs = Infinity
  for (const direction of unpressed.some((outcome) => outcome.changedScreen) ? [] : DIRECTIONS) {
    let tick = 0
    for (const pressed of holding(controls[direction] & ~PAUSE)) {
      if (tick === 0 && pressed.hash === unpressed[0].hash) break
      if (pressed.picture.equals(unpressed[tick++].picture)) continue
      soonestMs = Math.min(soonestMs, pressed.endMs - frame.startMs)
      break
    }
  }
  handheld.onActions = undefined
  handheld.restore(snapshot)
  return soonestMs < Infinity ? soonestMs : undefined
}

function stepAndLook(handheld: Handheld): Outcome {
  const { startMs, totalMs, changedScreen } = handheld.step()
  const picture = Buffer.from(handheld.panel.picture().buffer)
  return { hash: consoleState(handheld).hash, picture, endMs: startMs + totalMs, changedScreen }
}
