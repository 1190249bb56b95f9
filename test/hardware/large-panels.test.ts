// The ST7789 and the ILI9341, against the ST7735.
import { readFileSync } from "node:fs"
import { PNG } from "pngjs"
import { expect, it } from "vitest"
import { consoleState } from "../../sim/program/inspect"
import { withLaunch } from "../../sim/program/launch"
import { parseReplay } from "../../sim/replay/format"
import { Player } from "../../sim/replay/player"
import { boot } from "../../tools/boot"
import { pictureFile, replayFile } from "../replays/references"
import { LARGE_PANELS, expectedOn, programOf } from "./variants"

const REFERENCE = "brickfall-easy"
const replay = parseReplay(REFERENCE, readFileSync(replayFile(REFERENCE)))

it.each(LARGE_PANELS)(
  "%s plays a replay to its hash, and to its picture on a black border",
  async (_, board) => {
    const handheld = await boot(withLaunch(await programOf(board), replay.run))
    handheld.onPhaseEnd = () => Object.assign(handheld.device, { late: false, keepingUp: true })
    const player = new Player(handheld, replay)
    while (!player.finished) handheld.step()
    expect(consoleState(handheld).hash).toBe(replay.checkpoints.get(replay.actions.length))
    const reference = PNG.sync.read(readFileSync(pictureFile(REFERENCE, "colour"))).data
    expect(expectedOn(board, reference).equals(Buffer.from(handheld.panel.picture()))).toBe(true)
    expect(handheld.panel.waits.ignoredCommands).toBe(0)
  },
)
