// Makes a frame from a view's drawing calls, and leaves the windows to send in dirty.ts.
import { sleep } from "@devicescript/core"
import { resetCamera } from "./camera"
import { insistOnList, judgeFrame } from "./crowd"
import { allDirty, closeWindows, finishWindows, markAllDirty, painted } from "./dirty"
import { betweenFrames, leaveFrame, redrawList, redrawView, startFrame } from "./draw"
import { allowOverlayTexts, restartTexts, rewindTexts } from "./labels"
import { endList, unlisted } from "./list"
import { overlay } from "./screen"

export async function render(draw?: () => void): Promise<void> {
  resetCamera()
  if (draw) draw()
  if (betweenFrames) startFrame()
  if (painted) {
    // The view has painted under what it had drawn. Yielding restarts the VM's count of opcodes.
    await sleep(0)
    if (unlisted) {
      insistOnList()
      rewindTexts()
      resetCamera()
      redrawView(draw)
    } else redrawList()
  }
  resetCamera()
  if (overlay) {
    allowOverlayTexts()
    overlay()
  }
  if (unlisted) markAllDirty()
  endList()
  closeWindows()
  judgeFrame()
  if (allDirty) finishWindows()
  leaveFrame()
  restartTexts()
}
