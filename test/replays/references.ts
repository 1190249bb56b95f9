// What the replay tests and their regeneration share.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"
import { parseReplay } from "../../sim/replay/format"
import { Player } from "../../sim/replay/player"
import { loadBoard } from "../../tools/boards/load"
import { describeGames } from "../../tools/build/program"
import { powerOn } from "../support/console"

export const FOLDER = fileURLToPath(new URL("recorded", import.meta.url))
export const PANELS = Object.entries({ colour: "pico-tft", mono: "pico-oled" })

/** Every mode of every game in the manifest, from the level of its last scene in the benchmark. */
export const REFERENCES = (await describeGames(loadBoard("pico-tft"))).flatMap(
  ({ name: game, modes, scenes }) =>
    modes.map((mode) => ({
      name: `${game}-${mode}`,
      launch: { game, mode, level: scenes.findLast((scene) => scene.mode === mode)?.level },
    })),
)

export const replayFile = (name) => join(FOLDER, `${name}.replay`)
export const pictureFile = (name, panel) => join(FOLDER, `${name}-${panel}.png`)

/**
 * Plays a reference to its end, and returns the panel. No frame or decoration is skipped, so the
 * picture does not depend on the cost meter's weights or on how fast the code is.
 */
export async function playReference(name, board) {
  const replay = parseReplay(name, readFileSync(replayFile(name)))
  const handheld = await powerOn(board, replay.run)
  handheld.onPhaseEnd = () => Object.assign(handheld.device, { late: false, keepingUp: true })
  const player = new Player(handheld, replay)
  while (!player.finished) {
    handheld.step()
    player.check()
  }
  return { replay, handheld }
}
