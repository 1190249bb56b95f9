// A game's pages picture the board's buttons. Where two sides are steered, the keys for those buttons in play are
// not the ones that work them in a menu, so the page lists them beside the picture.
import type { Handheld } from "../../handheld/handheld"
import type { Situation } from "../situation"

/** The pages that a game gets by default. */
const USUAL_PAGES = ["help", "mode"]

export interface ComingPlay {
  heading: string
  situation: Situation
}

/** The two-handed play that the page on screen teaches, if it teaches any. */
export function comingPlay({ device, program }: Handheld, now: Situation): ComingPlay | undefined {
  const game = program.games[device.shownGame]
  const { modes, twoHandedModes, twoHandedPages = USUAL_PAGES, actionNames, sideNames } = game
  const mode = modes.indexOf(twoHandedModes[0])
  if (now.asleep || mode < 0 || !twoHandedPages.includes(now.screen)) return undefined
  const controls = device.games![device.shownGame].controls[mode]
  return {
    heading: twoHandedModes.length < modes.length ? "Keys for two players" : "Keys in play",
    situation: { ...now, screen: "play", play: { twoHanded: true, controls, actionNames, sideNames } },
  }
}
