import { expect } from "vitest"
import { sitDown } from "../support/player"

export const launch = { game: "brickfall" }

/** Pictures of a whole screen, of windows in play, and of a menu. */
export async function samplePictures(program, panel?) {
  const player = await sitDown(program, { launch, panel })
  const first = player.picture()
  player.hold(["left"], 12)
  player.wait(10)
  const moved = player.picture()
  player.tap("b down")
  expect(player.screen()).toBe("pause")
  return [first, moved, player.picture()]
}
