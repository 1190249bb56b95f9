import { expect, test } from "vitest"
import { withLaunch } from "../../../sim/launch"
import { Phase } from "../../../src/engine/phase"
import { FIELD_TOP } from "../../../src/games/brickfall/data/layout"
import { buildBenchImage } from "../../../tools/bench/bench-image"
import { loadBoard } from "../../../tools/boards/load"
import { boot } from "../../../tools/boot"

const CROWDED = { game: "brickfall", mode: "hard", level: 3, stage: 1, bot: true }

test("in a crowd that there is no time to draw, the next ball down is never put off", async () => {
  const program = await buildBenchImage(loadBoard("sprig"), ["brickfall", "haystack", "conveyor"])
  const handheld = await boot(withLaunch(program, CROWDED))
  const { globals, panel } = handheld
  const watched = new Set()
  for (let tick = 0; tick < 600; tick++) {
    const frame = handheld.step()
    const { count, items } = globals.read("games/brickfall/rules/balls#balls")
    const [next] = items
      .slice(0, count)
      .filter(({ vy }) => vy > 0)
      .sort((a, b) => b.y - a.y)
    // A frame that is catching up draws nothing at all.
    if (!next || frame.complete || !frame.phaseMs[Phase.Send]) continue
    const [x, y] = [next.x >> 8, FIELD_TOP + (next.y >> 8)]
    if (y >= panel.height) continue
    watched.add(next.id)
    const covers = (sent) => x >= sent.x && x < sent.x + sent.width && y >= sent.y && y < sent.y + sent.height
    expect(frame.windows.some(covers), `tick ${tick}`).toBe(true)
  }
  expect(watched.size).toBeGreaterThan(2)
})
