// The console's main loop: power-on, the launcher, a game's menus, its runs, and recovery from a game's error.
import { loadSprites } from "../engine/graphics/sheet"
import { Devices, devices, useDevices } from "../engine/platform/devices"
import { Game, LEVEL_SHIFT, MODE_MASK, REVISION_SHIFT } from "../engine/game"
import { useGlyphs } from "../engine/graphics/text"
import { startEngine } from "../engine/loop/start"
import { playMusic } from "../engine/audio/music"
import { TICKS_PER_SECOND } from "../engine/rules/outcome"
import { savesAreUsed } from "../engine/rules/saved-store"
import { firstTables, games, shownGame, useGames } from "./catalogue"
import { checkHardware } from "./check"
import { BACK, DEAF_TICKS, ShellSound } from "./choices"
import { SHELL_SPRITES } from "./data/art"
import { GLYPHS } from "./data/fonts"
import { LAUNCH } from "./data/launch"
import { LAUNCHER_MUSIC } from "./data/music"
import { ERROR_PAGE } from "./data/pages"
import { endRun } from "./end"
import { loadGameRecords } from "./game-records"
import { idle, IDLE_TICKS } from "./idle"
import { LaunchAt } from "./launch"
import { chooseGame, showStanding } from "./launcher"
import { dropNotices } from "./medal-notice"
import { beep, openPage, page, wait, waitForPress, whenQuiet } from "./menu"
import { closeRun, disqualifyRun, play } from "./play"
import { applySettings, loadSettings } from "./preferences"
import { gameHasChanges, saveChanges } from "./records"
import { copySavesForRun } from "./saved-copy"
import { startSavedData } from "./saved-data"
import { chooseSetUp, endSetUp, setUpIsStale } from "./set-up"
import { loadStandings } from "./standings"

/** A setting is saved once the buttons have rested this long in a menu, if it has not been already. */
const SAVE_TICKS = TICKS_PER_SECOND
const ERROR_TICKS = 4 * TICKS_PER_SECOND

/** The index of the game whose rules are running, or -1, as it is in the demo too. Hosts read it. */
export let runningGame = -1
/** A host sets this when it has put another console's saves in flash and in `records`. */
export let storeChanged = false

/** The whole console. It never returns. */
export async function runConsole(board: Devices, allGames: Game[]): Promise<void> {
  useGames(allGames)
  useDevices(board)
  useGlyphs(GLYPHS)
  if (savesAreUsed) startSavedData()
  await startEngine(board)
  await loadSettings()
  await loadStandings()
  whenQuiet(handleQuietMenu)
  let launched = LAUNCH[LaunchAt.Game] > 0
  if (!launched && board.readButtons()) await checkHardware()
  if (!launched) beep(ShellSound.Welcome)
  for (; ; launched = false) {
    try {
      await openGame(launched)
    } catch (error) {
      await showError(error)
    }
  }
}

/**
 * Runs one game until the player leaves it. It starts in the launcher, or if `launched` in the run that the
 * build asked for.
 */
async function openGame(launched: boolean): Promise<void> {
  loadSprites(SHELL_SPRITES)
  playMusic(LAUNCHER_MUSIC)
  await chooseGame(launched ? LAUNCH[LaunchAt.Game] - 1 : undefined)
  const game = games[shownGame]
  await loadGameRecords()
  loadSprites(game.sprites)
  for (let again = true; again; launched = false) {
    const setUp = launched ? LAUNCH.getAt(LaunchAt.SetUp, "i32") : await chooseSetUp(game)
    if (setUp === BACK) return
    again = await playRuns(game, setUp, launched)
    game.stop()
    leaveGame()
    if (gameHasChanges) await saveChanges()
  }
}

/** Plays one run after another. Returns whether the player wants more, for which the game's menus must run again. */
async function playRuns(game: Game, setUp: number, launched: boolean): Promise<boolean> {
  runningGame = shownGame
  const byBot = launched && LAUNCH[LaunchAt.Bot] > 0
  let isReplay = launched && LAUNCH[LaunchAt.Replay] > 0
  let seed = launched ? LAUNCH.getAt(LaunchAt.Seed, "i32") : devices.entropy()
  const table = firstTables[shownGame] + (setUp & MODE_MASK)
  while (true) {
    if (savesAreUsed) copySavesForRun(isReplay)
    const end = await play(game, setUp, seed, byBot, isReplay)
    isReplay = false
    playMusic()
    if (!(await endRun(end, table, game.score()))) return false
    if (setUpIsStale) return true
    seed = devices.entropy()
    // A run that follows an old replay is played by the latest rules.
    setUp &= (1 << REVISION_SHIFT) - 1
    const level = game.retryLevel?.()
    if (level) setUp = (setUp & ~(255 << LEVEL_SHIFT)) | (level << LEVEL_SHIFT)
  }
}

function leaveGame(): void {
  runningGame = -1
  closeRun()
  disqualifyRun()
  endSetUp()
  dropNotices()
}

/** Saves changes, and later starts the demo, in a menu that has had no press for `ticks`. */
async function handleQuietMenu(ticks: number): Promise<boolean> {
  if (gameHasChanges || ticks === SAVE_TICKS) await saveChanges()
  if (storeChanged && page === games[shownGame].cover) {
    storeChanged = false
    await applySettings()
    await loadStandings()
    showStanding()
  }
  if (ticks < IDLE_TICKS) return false
  // A demo would overwrite a game that is paused or has just ended.
  await idle(runningGame < 0 ? games : [], shownGame)
  return true
}

async function showError(error: unknown): Promise<void> {
  const logged = (error instanceof Error ? error : new Error(`${error}`)) as Error & { print(): void }
  logged.print()
  playMusic()
  leaveGame()
  // Stops every game, since in the demo any of them may have thrown, at any point.
  for (const game of games) {
    try {
      game.stop()
    } catch {
      continue
    }
  }
  openPage(ERROR_PAGE)
  await applySettings()
  beep(ShellSound.Back)
  await wait(1)
  await saveChanges()
  await wait(DEAF_TICKS - 1)
  await waitForPress(ERROR_TICKS)
}
