// What the screens say is what happens.
import { describe, expect, it } from "vitest"
import { BOMB as COLOUR_BOMB } from "../../src/games/brickfall/data/pictures.colour"
import { BOMB as MONO_BOMB } from "../../src/games/brickfall/data/pictures.mono"
import { enlarge } from "../../src/pack/art"
import { Font, lettering } from "../../src/pack/font"
import { countArt } from "../support/find-art"
import { sitDown } from "../support/player"
import { rulesOf } from "../support/variables"

describe.each([
  ["pico-tft", Font.Big, 2, COLOUR_BOMB],
  ["pico-oled", Font.Small, 1, MONO_BOMB],
])("on %s", (board, menuFont, titleScale, bomb) => {
  const shows = (player, words, font = Font.Small) =>
    countArt(player.handheld, lettering(words, font, "w")) > 0
  const play = async (game, mode, bot = false) => {
    const player = await sitDown(board, { launch: { game, mode, bot } })
    player.wait(5)
    return player
  }
  const openHelp = (player, presses) => {
    player.start()
    player.wait(35)
    player.tap(presses)
    expect(player.screen()).toBe("help")
  }

  it("Versus marks its players in play and on the end page", async () => {
    const player = await play("haystack", "versus")
    const marked = () => ["P1", "P2"].filter((name) => shows(player, name))
    expect(marked()).toEqual(["P1", "P2"])
    player.finish(0)
    expect(marked()).toEqual(["P1", "P2"])
  })

  it("Haystack's menu names Solo as its high scores do", async () => {
    const player = await sitDown(board)
    player.tap("right a a a")
    expect([player.screen(), shows(player, "SOLO", menuFont)]).toEqual(["one-player", true])
  })

  it.each([
    ["the time", true],
    ["the lives", false],
  ])("Rush says TIME UP only if %s ran out", async (_, byBot) => {
    const player = await play("haystack", "rush", byBot)
    while (player.screen() === "play") player.wait(30)
    // The top row of pixels, which the letters' shadow leaves alone.
    const title = enlarge(lettering("TIME UP!", Font.Big, "w"), titleScale).split("\n")[0]
    expect(rulesOf(player.handheld, "haystack").lives > 0).toBe(byBot)
    expect(countArt(player.handheld, title) > 0).toBe(byBot)
  })

  it("Brickfall's help shows the bomb", async () => {
    const player = await play("brickfall", "easy")
    openHelp(player, "down down down a left")
    expect(countArt(player.handheld, bomb)).toBe(1)
  })

  it.each([
    ["crazy", true],
    ["easy", false],
  ])("Conveyor's help in %s says whether up is down", async (mode, swapped) => {
    const player = await play("conveyor", mode)
    openHelp(player, "down down a")
    expect(shows(player, "UP IS DOWN!")).toBe(swapped)
  })

  it.each([
    ["brickfall", "easy", 50, true],
    ["brickfall", "easy", 0, false],
    ["haystack", "versus", 50, false],
  ])(
    "the end page of %s %s, with %i points, says if initials come first",
    async (game, mode, score, says) => {
      const player = await play(game, mode)
      player.finish(score)
      expect(shows(player, "INITIALS FIRST")).toBe(says)
    },
  )
})
