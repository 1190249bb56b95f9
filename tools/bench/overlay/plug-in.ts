// Holds the launched game in a worst case. This folder is laid over src.
import { Game } from "./engine/game"
import { LAUNCH } from "./shell/data/launch"
import { LaunchAt } from "./shell/launch"
import { prepare, STAGES } from "./stages"

const which = LAUNCH[LaunchAt.Stage]
const stage = STAGES[LAUNCH[LaunchAt.Game] - 1]
let bot: () => number

export function plugIn(games: Game[]): Game[] {
  const game = games[LAUNCH[LaunchAt.Game] - 1]
  bot = game.bot
  if (which) game.bot = stagedBot
  prepare(game)
  return games
}

function stagedBot(): number {
  stage(which)
  return bot()
}
