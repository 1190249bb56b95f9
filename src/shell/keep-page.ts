// Puts a menu back as it was, whatever it drew on its page, so that no menu needs code for the demo.
import { Image } from "@devicescript/graphics"
import { backgroundBits, loadSprites, sheet } from "../engine/canvas"
import { latchButtons } from "../engine/input"
import { HEIGHT, PIXEL_BITS, WIDTH } from "../engine/panel"
import { keepSprites } from "../engine/sprites"
import { openPage, page } from "./menu"

// In the background's 1-bit view, since the VM copies 4-bit images wrongly.
const TILE_WIDTH = 32
const TILE_HEIGHT = 16 * PIXEL_BITS
const COLUMNS = WIDTH / TILE_WIDTH
const TILES = (COLUMNS * HEIGHT * PIXEL_BITS) / TILE_HEIGHT

const leftOf = (tile: number): number => (tile % COLUMNS) * TILE_WIDTH
const topOf = (tile: number): number => Math.idiv(tile, COLUMNS) * TILE_HEIGHT

function copyTile(tile: number): Image {
  const copy = Image.alloc(TILE_WIDTH, TILE_HEIGHT, 1)
  copy.drawImage(backgroundBits, -leftOf(tile), -topOf(tile))
  latchButtons()
  return copy
}

/** Spoils the screen, and gives a function that restores it. It keeps only what differs from the bare page. */
export function keepPage(): () => void {
  const keptPage = page
  const keptSheet = sheet
  const restoreSprites = keepSprites()
  const tiles = new Array<Image>(TILES)
  for (let tile = 0; tile < TILES; tile++) tiles[tile] = copyTile(tile)
  openPage(keptPage)
  for (let tile = 0; tile < TILES; tile++) if (tiles[tile].equals(copyTile(tile))) tiles[tile] = undefined

  return () => {
    loadSprites(keptSheet)
    openPage(keptPage)
    for (let tile = 0; tile < TILES; tile++) {
      if (tiles[tile]) backgroundBits.drawImage(tiles[tile], leftOf(tile), topOf(tile))
    }
    restoreSprites()
  }
}
