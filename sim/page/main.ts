import { CHANGE_EVENT } from "./delivery"
import { giveKeysBack } from "./input/focus"
import { Gamepads } from "./input/gamepads"
import { KeyLabels } from "./input/key-labels"
import { listenToKeyboard } from "./input/keyboard"
import { wakeOnClick } from "./input/touch"
import { Simulator } from "./simulator"
import { Speaker } from "./speaker"
import { captureView } from "./instruments/capture"
import { logView } from "./instruments/log"
import { overlaysView } from "./instruments/overlays"
import { profilerView } from "./instruments/profiler"
import { replaysView } from "./instruments/replays"
import { stateView } from "./instruments/state"
import { timeTravelView } from "./instruments/time-travel"
import { byId } from "./views/dom"
import { handheldView } from "./views/handheld"
import { legendView } from "./views/legend"
import { messagesView } from "./views/messages"
import { topBarView } from "./views/top-bar"

/** A browser that blocks storage throws as soon as `localStorage` is read. */
function storageIfAllowed(): Storage | undefined {
  try {
    return localStorage
  } catch {
    return undefined
  }
}

const storage = storageIfAllowed()
const simulator = new Simulator(storage)
const speaker = new Speaker(storage)
const gamepads = new Gamepads(simulator.presses)
const keyLabels = new KeyLabels()
simulator.onTone = (tone) => speaker.play(tone, simulator.pacer.speed)
gamepads.onPress = () => speaker.wake()
keyLabels.listen()
giveKeysBack()
listenToKeyboard(simulator.presses)
wakeOnClick(simulator.presses)
addEventListener("blur", () => simulator.pauseGame())
addEventListener("pagehide", () => simulator.leave())
// Back and Forward can bring a page back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && void simulator.chooseBoard(simulator.boardId))
document.addEventListener("visibilitychange", () => document.hidden && simulator.pauseGame())

const views = [
  topBarView(simulator, speaker),
  handheldView(simulator),
  legendView(simulator, gamepads, keyLabels),
  messagesView(simulator),
  overlaysView(simulator),
]
const tools = [stateView, timeTravelView, logView, profilerView, captureView, replaysView].map((make) =>
  make(simulator),
)

let lastFrameAt: number | undefined
requestAnimationFrame(function frame(now) {
  requestAnimationFrame(frame)
  gamepads.poll()
  simulator.animate(now - (lastFrameAt ?? now))
  lastFrameAt = now
  for (const show of byId("tools").hidden ? views : [...views, ...tools]) show()
})

import.meta.hot?.on(CHANGE_EVENT, () => void simulator.reload())
void simulator.chooseBoard(new URLSearchParams(location.search).get("board") ?? undefined)
