// Plays tones through the firmware's buzzer service.
import * as ds from "@devicescript/core"
import { Devices } from "../engine/platform/devices"

const PLAY_TONE_COMMAND = 0x80

let buzzer: ds.Buzzer
const tone = Buffer.alloc(6)

export function useBuzzer(role: ds.Buzzer): Devices["playTone"] {
  buzzer = role
  return playTone
}

async function playTone(periodUs: number, highUs: number, durationMs: number): Promise<void> {
  // A command to a role that is not bound yet would block the frame until it is.
  if (!buzzer.isBound) return
  tone.setAt(0, "u16", periodUs)
  // The firmware takes the command's "duty" for the time that the pin is low.
  tone.setAt(2, "u16", periodUs - highUs)
  tone.setAt(4, "u16", durationMs)
  await buzzer.sendCommand(PLAY_TONE_COMMAND, tone)
}
