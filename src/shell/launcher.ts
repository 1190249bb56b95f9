import { paintRect } from "../engine/graphics/background"
import { drawLabel } from "../engine/graphics/labels"
import { Button } from "../engine/platform/input"
import { WIDTH } from "../engine/graphics/display"
import { games, medalCount, showGame, shownGame } from "./catalogue"
import { STANDING_MARGIN, STANDING_Y } from "./data/medals"
import { DOT_COLOUR, DOTS_Y, PAPER_COLOUR } from "./data/pages"
import { nextPress, openPage, setForeground, stepIndex } from "./menu"
import { showSettings } from "./settings"
import { bestScore, medalBits } from "./standings"

const DOT_PITCH = 8
const SMALL_ADVANCE = 4

/** Shows the games' covers until one is picked, unless `picked` says which. */
export async function chooseGame(picked?: number): Promise<void> {
  showGame(picked ?? shownGame)
  while (picked === undefined) {
    openPage(games[shownGame].cover)
    for (let dot = 0; dot < games.length; dot++) {
      const grown = dot === shownGame ? 1 : 0
      const x = WIDTH / 2 + dot * DOT_PITCH - (games.length - 1) * (DOT_PITCH / 2)
      paintRect(x - 1 - grown, DOTS_Y + 1 - grown, 2 + 2 * grown, 1 + 2 * grown, DOT_COLOUR)
    }
    showStanding()
    const press = await nextPress()
    if (press & Button.A) return
    if (press & Button.B) await showSettings()
    else showGame(stepIndex(shownGame, games.length))
  }
}

/**
 * Shows the game's best score and medal count. They are drawn and not painted, so `keepPage` need not save their
 * pixels.
 */
export function showStanding(): void {
  let earned = 0
  for (let bits = medalBits(shownGame); bits; bits >>= 1) earned += bits & 1
  let best = bestScore(shownGame) > 0 && `BEST ${bestScore(shownGame)}`
  // A long score goes without its word, which would push it into the dots.
  if (best && SMALL_ADVANCE * best.length + (DOT_PITCH / 2) * games.length > WIDTH / 2 + 1 - STANDING_MARGIN)
    best = `${bestScore(shownGame)}`
  const medals = medalCount(shownGame) && `MEDALS ${earned}/${medalCount(shownGame)}`
  setForeground(() => {
    if (best) drawLabel(best, STANDING_MARGIN, STANDING_Y, DOT_COLOUR, PAPER_COLOUR)
    if (!medals) return
    const x = WIDTH - STANDING_MARGIN - 2 - SMALL_ADVANCE * medals.length
    drawLabel(medals, x, STANDING_Y, DOT_COLOUR, PAPER_COLOUR)
  })
}
