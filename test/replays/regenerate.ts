// `npm run replays`: records every reference anew, after a deliberate change to rules or art.
import { rmSync, writeFileSync } from "node:fs"
import { pngOf } from "../../tools/run/png"
import { run } from "../../tools/run/run"
import { FOLDER, PANELS, pictureFile, playReference, REFERENCES, replayFile } from "./references"

const TICKS = 1200

rmSync(FOLDER, { recursive: true, force: true })
for (const { name, launch } of REFERENCES) {
  await run({ launch: { ...launch, bot: true }, ticks: TICKS, record: replayFile(name) }, console.log)
  for (const [panel, board] of PANELS) {
    const { handheld } = await playReference(name, board)
    writeFileSync(pictureFile(name, panel), pngOf(handheld.panel))
  }
}
