import { expect, test, vi } from "vitest"
import { paintScene } from "../../../src/engine/graphics/scene"
import { WON_ON_LIVES } from "../../../src/games/haystack/data/pages"
import { showEnd } from "../../../src/games/haystack/menus"
import { Mode } from "../../../src/games/haystack/rules/constants"
import { farmers, start } from "../../../src/games/haystack/rules/run"

vi.mock("../../../src/engine/graphics/scene")
vi.mock("../../../src/engine/graphics/background")
vi.mock("../../../src/engine/graphics/text")

test.each([
  { scores: [20, 20], lives: [1, 3], says: true },
  { scores: [21, 20], lives: [1, 3], says: false },
  { scores: [20, 20], lives: [2, 2], says: false },
])("Versus explains a win on lives: $scores with $lives", ({ scores, lives, says }) => {
  start(Mode.Versus, 1, 0)
  farmers.forEach((farmer, player) => Object.assign(farmer, { score: scores[player], lives: lives[player] }))
  vi.mocked(paintScene).mockClear()
  showEnd()
  expect(vi.mocked(paintScene).mock.calls.some(([scene]) => scene === WON_ON_LIVES)).toBe(says)
})
