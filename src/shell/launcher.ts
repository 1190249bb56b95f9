import { paintRect } from "../engine/graphics/background"
import { Game } from "../engine/game"
import { Button } from "../engine/input"
import { WIDTH } from "../engine/panel"
import { DOT_COLOUR, DOTS_Y } from "./data/pages"
import { nextPress, openPage, stepIndex } from "./menu"
import { showSettings } from "./settings"

const DOT_PITCH = 8

/** The index of the game whose cover was last on show. */
export let shownGame = 0

/** Shows the games' covers until one is picked, unless `picked` says which. */
export async function chooseGame(games: Game[], picked?: number): Promise<void> {
  shownGame = picked ?? shownGame
  while (picked === undefined) {
    openPage(games[shownGame].cover)
    for (let dot = 0; dot < games.length; dot++) {
      const grown = dot === shownGame ? 1 : 0
      const x = WIDTH / 2 + dot * DOT_PITCH - (games.length - 1) * (DOT_PITCH / 2)
      paintRect(x - 1 - grown, DOTS_Y + 1 - grown, 2 + 2 * grown, 1 + 2 * grown, DOT_COLOUR)
    }
    const press = await nextPress()
    if (press & Button.A) return
    if (press & Button.B) await showSettings()
    else shownGame = stepIndex(shownGame, games.length)
  }
}
