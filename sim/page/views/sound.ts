import type { Simulator } from "../simulator"
import type { Speaker } from "../speaker"
import { byId, setText } from "./dom"
import { type View, whenChanged } from "./view"

const NO_BUZZER = "This board has no buzzer, so it is silent."
const SOUND_BLOCKED =
  "For sound, click the page or press Enter once. This browser does not start it for a gamepad."

/** The mute button, and any other reason for silence. */
export function soundView(simulator: Simulator, speaker: Speaker): View {
  const mute = byId("mute")
  mute.onclick = () => speaker.setMuted(!speaker.muted)
  const showMuted = whenChanged((muted: boolean) => mute.setAttribute("aria-pressed", String(muted)))
  return () => {
    showMuted(speaker.muted)
    const board = simulator.session?.build.program.board
    const hasNoBuzzer = board && board.buzzer === undefined
    setText(byId("silent"), hasNoBuzzer ? NO_BUZZER : speaker.isBlocked ? SOUND_BLOCKED : "")
  }
}
