import { loadSprites } from "../engine/canvas"
import { Devices } from "../engine/devices"
import { Game } from "../engine/game"
import { startEngine } from "../engine/loop"
import { BACK, ShellSound } from "./choices"
import { SHELL_SPRITES } from "./data/art"
import { LAUNCH } from "./data/launch"
import { LaunchAt } from "./launch"
import { chooseGame } from "./launcher"
import { beep } from "./menu"
import { play } from "./play"
import { applySettings } from "./settings"

/** The index of the game whose rules are running, or -1. Hosts read it. */
export let runningGame = -1

/** The whole console. It never returns. */
export async function runConsole(devices: Devices, games: Game[]): Promise<void> {
  await startEngine(devices)
  applySettings()
  let launched = LAUNCH[LaunchAt.Game] > 0
  let index = launched ? LAUNCH[LaunchAt.Game] - 1 : 0
  if (!launched) beep(ShellSound.Welcome)
  while (true) {
    loadSprites(SHELL_SPRITES)
    if (!launched) index = await chooseGame(games, index)
    const game = games[index]
    loadSprites(game.sprites)
    const setUp = launched ? LAUNCH.getAt(LaunchAt.SetUp, "i32") : await game.setUp()
    if (setUp === BACK) continue

    runningGame = index
    const byBot = launched && LAUNCH[LaunchAt.Bot] > 0
    let seed = launched ? LAUNCH.getAt(LaunchAt.Seed, "i32") : devices.entropy()
    while (await play(game, setUp, seed, byBot)) seed = devices.entropy()
    runningGame = -1
    game.stop()
    launched = false
  }
}
