// What the console does when it is left alone in a menu: the demo, then dim, then dark.
import { HAS_OWN_PALETTES } from "../engine/data/features"
import { usePalettes } from "../engine/graphics/palette"
import { keepReserveFor } from "../engine/platform/reserve"
import { loadSprites } from "../engine/graphics/sheet"
import { devices, Light } from "../engine/platform/devices"
import { Game } from "../engine/game"
import { consume, pressed } from "../engine/platform/input"
import { nextTick } from "../engine/loop/clock"
import { present } from "../engine/loop/frame"
import { playTick, resetActions } from "../engine/loop/play-tick"
import { playMusic } from "../engine/audio/music"
import { seedRandom } from "../engine/rules/random"
import { TICKS_PER_SECOND } from "../engine/rules/outcome"
import { savesAreUsed } from "../engine/rules/saved-store"
import { setVolume } from "../engine/audio/sound"
import { DEMO_MARK_X, DEMO_MARK_Y, DEMO_PAGE } from "./data/pages"
import { keepPage } from "./keep-page"
import { setPage, waitForPress } from "./menu"
import { showBadge } from "./overlay"
import { applySettings, setLight } from "./preferences"
import { clearSavesForDemo } from "./saved-copy"

export const IDLE_TICKS = 30 * TICKS_PER_SECOND
/** The length of each game's demo. */
const DEMO_TICKS = 20 * TICKS_PER_SECOND
const DIM_TICKS = 15 * TICKS_PER_SECOND

async function playDemo(game: Game): Promise<void> {
  loadSprites(game.sprites)
  if (HAS_OWN_PALETTES) usePalettes(game.palettes)
  keepReserveFor(game)
  seedRandom(devices.entropy())
  setPage(DEMO_PAGE)
  if (savesAreUsed) clearSavesForDemo()
  game.start(0, 1, 0)
  resetActions()
  game.drawAll()
  showBadge("DEMO", DEMO_MARK_X, DEMO_MARK_Y)
  await present(game.draw)
  for (let ticks = 0; ticks < DEMO_TICKS; ticks++) {
    await nextTick()
    if (pressed || (await playTick(game, 0, true))) break
  }
  game.stop()
}

/** Returns, with the menu as it was, once a button is pressed. `games` take turns from index `first`. */
export async function idle(games: Game[], first: number): Promise<void> {
  if (games.length) {
    const restorePage = keepPage()
    // A game may change the tune.
    const tune = playMusic()
    setVolume(0)
    // Keeping the page takes as long as a change of screen, so it has a tick of its own.
    await nextTick()
    for (let turn = 0; turn < games.length && !pressed; turn++) {
      await playDemo(games[(first + turn) % games.length])
    }
    if (HAS_OWN_PALETTES) usePalettes(games[first].palettes)
    restorePage()
    playMusic(tune)
  }
  if (pressed) await applySettings()
  else await sleepUntilPress()
}

/** Dims the panel, later turns it off, and brings it back at a press. */
export async function sleepUntilPress(): Promise<void> {
  const tune = playMusic()
  await setLight(Light.Dimmed)
  if (!(await waitForPress(DIM_TICKS))) {
    await setLight(Light.Off)
    // There is nothing to draw.
    while (!pressed) await nextTick(true)
    consume(pressed)
  }
  await applySettings()
  playMusic(tune)
}
