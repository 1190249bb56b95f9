// Lets a test end a game, make it fail, or have it redrawn from nothing. This folder is laid over src.
import { Game } from "./engine/game"
import { Rig } from "./rig"

/** What the next tick of the rules does in place of its work: a `Rig`, or 0. */
export let rig = 0
/** In place of the game's score, unless it is negative. */
// eslint-disable-next-line prefer-const -- Tests set it from outside the VM.
export let riggedScore = -1
/** Has the next frame start from `drawAll`. */
export let redraw = 0
let viewThrows = false

export function plugIn(games: Game[]): Game[] {
  for (const game of games) wrap(game)
  return games
}

function wrap(game: Game): void {
  const { step, draw, score } = game
  game.score = () => (riggedScore < 0 ? score() : riggedScore)
  game.step = (held, pressed) => {
    const order = rig
    rig = 0
    if (order === Rig.RulesThrow) throw new RangeError("rigged rules")
    if (order === Rig.ThrowsText) throw "rigged text"
    viewThrows = order === Rig.ViewThrows
    return viewThrows ? 0 : order || step(held, pressed)
  }
  game.draw = () => {
    if (viewThrows) {
      viewThrows = false
      throw new Error("rigged view")
    }
    if (redraw) game.drawAll()
    redraw = 0
    draw()
  }
}
