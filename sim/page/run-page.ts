// What the simulator's page and an exported game share: the handheld, its input and sound, and the frame loop.
import { giveKeysBack, takeKeysOnClick } from "./input/focus"
import { Gamepads } from "./input/gamepads"
import { KeyLabels } from "./input/key-labels"
import { listenToKeyboard } from "./input/keyboard"
import { wakeOnClick } from "./input/touch"
import type { Simulator } from "./simulator"
import { Speaker } from "./speaker"
import type { PageStorage } from "./storage"
import { handheldView } from "./views/handheld"
import { legendView } from "./views/legend"
import { soundView } from "./views/sound"
import type { View } from "./views/view"

/** `showRest` brings the page's own parts up to date. */
export function runPage(simulator: Simulator, storage: PageStorage | undefined, showRest: View): void {
  const speaker = new Speaker(storage)
  const gamepads = new Gamepads(simulator.presses)
  const keyLabels = new KeyLabels()
  simulator.onTone = (tone) => speaker.play(tone, simulator.pacer.speed)
  gamepads.onPress = () => speaker.wake()
  keyLabels.listen()
  takeKeysOnClick()
  giveKeysBack()
  listenToKeyboard(simulator.presses)
  wakeOnClick(simulator.presses)
  addEventListener("blur", () => simulator.pauseGame())
  addEventListener("pagehide", () => simulator.leave())
  // Back and Forward can bring a page back as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && void simulator.chooseBoard(simulator.boardId))
  document.addEventListener("visibilitychange", () => document.hidden && simulator.pauseGame())

  const views = [
    soundView(simulator, speaker),
    handheldView(simulator),
    legendView(simulator, gamepads, keyLabels),
    showRest,
  ]
  let lastFrameAt: number | undefined
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame)
    gamepads.poll()
    simulator.animate(now - (lastFrameAt ?? now))
    lastFrameAt = now
    for (const show of views) show()
  })
}
