// Pictures of the panel alone, without the overlays.
import { TICKS_PER_SECOND } from "../../../src/engine/rules/outcome"
import { GifRecorder } from "../../pictures/gif"
import type { Session } from "../session"
import type { Simulator } from "../simulator"
import { byId, download, element, setText } from "../views/dom"
import type { View } from "../views/view"
import { fileName } from "./file-name"

/** A recording that was forgotten saves itself after this long. */
const MAX_GIF_TICKS = 120 * TICKS_PER_SECOND

function savePng(session: Session, scale: number): void {
  const screen = byId<HTMLCanvasElement>("screen")
  const canvas = element("canvas", { width: screen.width * scale, height: screen.height * scale })
  const context = canvas.getContext("2d")!
  context.imageSmoothingEnabled = false
  context.drawImage(screen, 0, 0, canvas.width, canvas.height)
  const name = fileName(session, "png")
  canvas.toBlob((blob) => download(name, blob!, "image/png"))
}

export function captureView(simulator: Simulator): View {
  const scale = (): number => Number(byId<HTMLSelectElement>("scale").value)
  let gif: { recorder: GifRecorder; session: Session; ticks: number } | undefined

  function saveGif(): void {
    download(fileName(gif!.session, "gif"), gif!.recorder.finish(), "image/gif")
    gif = undefined
  }

  byId("save-png").onclick = () => simulator.session && savePng(simulator.session, scale())
  byId("record-gif").onclick = () => {
    const { session } = simulator
    if (gif) saveGif()
    else if (session) gif = { recorder: new GifRecorder(session.handheld.panel, scale()), session, ticks: 0 }
  }
  simulator.onTick = () => {
    if (!gif) return
    // Another board or a new build ends the recording.
    if (gif.session !== simulator.session || ++gif.ticks > MAX_GIF_TICKS) saveGif()
    else gif.recorder.add()
  }
  return () => {
    const button = byId("record-gif")
    button.classList.toggle("recording", gif !== undefined)
    setText(button, gif ? `Save GIF (${Math.floor(gif.ticks / TICKS_PER_SECOND)} s)` : "Record GIF")
  }
}
