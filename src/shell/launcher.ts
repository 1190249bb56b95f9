import { paint } from "../engine/canvas"
import { Game } from "../engine/game"
import { Button } from "../engine/input"
import { WIDTH } from "../engine/panel"
import { DOT_COLOUR, DOTS_Y } from "./data/pages"
import { nextPress, openPage, stepIndex } from "./menu"
import { showSettings } from "./settings"

const DOT_PITCH = 8

/** Shows the games' covers, starting from `index`, and gives the index of the one to play. */
export async function chooseGame(games: Game[], index: number): Promise<number> {
  while (true) {
    openPage(games[index].cover)
    for (let dot = 0; dot < games.length; dot++) {
      const grown = dot === index ? 1 : 0
      const x = WIDTH / 2 + dot * DOT_PITCH - (games.length - 1) * (DOT_PITCH / 2)
      paint(x - 1 - grown, DOTS_Y + 1 - grown, 2 + 2 * grown, 1 + 2 * grown, DOT_COLOUR)
    }
    const press = await nextPress()
    if (press & Button.A) return index
    if (press & Button.B) await showSettings()
    else index = stepIndex(index, games.length)
  }
}
