import { formatReplay, parseReplay } from "../../replay/format"
import { checkFileSize } from "../../text/typed-text"
import { UserError } from "../../errors/user-error"
import type { Simulator } from "../simulator"
import { byId, download } from "../views/dom"
import type { View } from "../views/view"
import { fileName } from "./file-name"

async function open(simulator: Simulator, file?: File): Promise<void> {
  if (!file) return
  try {
    checkFileSize(file.name, file.size)
    const bytes = await file.arrayBuffer().catch(() => {
      throw new UserError(`cannot read ${file.name}; a replay is one text file`)
    })
    await simulator.playReplay(parseReplay(file.name, new Uint8Array(bytes)))
  } catch (error) {
    simulator.report(error)
  }
}

export function replaysView(simulator: Simulator): View {
  const save = byId<HTMLButtonElement>("save-replay")
  const chooser = byId<HTMLInputElement>("replay-file")
  save.onclick = () => {
    const replay = simulator.session?.recorder.replay()
    if (replay)
      download(fileName(simulator.session!, "replay", replay.run), formatReplay(replay), "text/plain")
  }
  byId("open-replay").onclick = () => chooser.click()
  chooser.onchange = () => {
    void open(simulator, chooser.files?.[0])
    // So that choosing the same file again is a change.
    chooser.value = ""
  }

  const showTarget = (shown: boolean): void => void (byId("drop-target").hidden = !shown)
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return
    event.preventDefault()
    showTarget(true)
  })
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || showTarget(false))
  addEventListener("drop", (event) => {
    event.preventDefault()
    showTarget(false)
    void open(simulator, event.dataTransfer?.files[0])
  })
  return () => (save.disabled = !simulator.session?.hasPlayed)
}
