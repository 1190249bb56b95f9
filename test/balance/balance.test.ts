// `npm run balance` on fewer seeds.
import { expect, test } from "vitest"
import { GAMES, measureGame } from "./run"

const SEEDS = 15

test.each(GAMES)("%s meets its balance targets", async (game) => {
  const targets = (await measureGame(game, SEEDS)).filter(({ target }) => target)
  expect(targets).not.toEqual([])
  expect(targets.filter(({ met }) => !met)).toEqual([])
})
