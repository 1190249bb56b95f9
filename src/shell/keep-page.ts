// Saves a menu before the demo and restores it afterwards, so that no menu needs code of its own for that.
import { Image } from "@devicescript/graphics"
import {
  backgroundBits,
  backgroundBytes,
  frameBits,
  frameBytes,
  SCREEN_BYTES,
} from "../engine/graphics/buffers"
import { HAS_OWN_PALETTES } from "../engine/data/features"
import { palette, setPalette } from "../engine/graphics/palette"
import { loadSprites, sheet } from "../engine/graphics/sheet"
import { latchButtons } from "../engine/platform/input"
import { HEIGHT, PIXEL_BITS, WIDTH } from "../engine/graphics/display"
import { foreground, openPage, page, setForeground } from "./menu"

// Sizes in the 1-bit views, since the VM copies 4-bit images wrongly.
const STRIP_WIDTH = 16
const STRIP_HEIGHT = HEIGHT * PIXEL_BITS
const TILE_HEIGHT = 8 * PIXEL_BITS

/** A game may have painted a screen of its own over the page. */
let keptPalette: Buffer

function stripOf(bytes: Buffer, left: number): Image {
  return Image.alloc(STRIP_WIDTH, STRIP_HEIGHT, 1, bytes, (left * STRIP_HEIGHT) >> 3)
}

function copyRows(bits: Image, left: number, top: number, height: number): Image {
  const copy = Image.alloc(STRIP_WIDTH, height, 1)
  copy.drawImage(bits, -left, -top)
  return copy
}

/**
 * Saves the screen, overwriting it in the process, and returns a function that restores it. It keeps only what
 * differs from the bare page.
 */
export function keepPage(): () => void {
  const keptPage = page
  const keptSheet = sheet
  const keptForeground = foreground
  if (HAS_OWN_PALETTES) keptPalette = palette
  // The frame is free to hold the old background, since all of it will be drawn again.
  frameBytes.blitAt(0, backgroundBytes, 0, SCREEN_BYTES)
  openPage(keptPage)

  const patches: Image[] = []
  /** For each patch: its left and top. */
  const places: number[] = []
  for (let left = 0; left < WIDTH; left += STRIP_WIDTH) {
    latchButtons()
    if (stripOf(frameBytes, left).equals(stripOf(backgroundBytes, left))) continue
    // Each run of tiles that differ is one patch.
    for (let top = 0, start = 0; top <= STRIP_HEIGHT; top += TILE_HEIGHT) {
      const painted = copyRows(frameBits, left, top, TILE_HEIGHT)
      if (!painted.equals(copyRows(backgroundBits, left, top, TILE_HEIGHT))) continue
      if (top > start) {
        patches.push(copyRows(frameBits, left, start, top - start))
        places.push(left, start)
      }
      start = top + TILE_HEIGHT
    }
  }

  return () => {
    loadSprites(keptSheet)
    openPage(keptPage)
    for (let at = 0; at < patches.length; at++)
      backgroundBits.drawImage(patches[at], places[2 * at], places[2 * at + 1])
    if (HAS_OWN_PALETTES) setPalette(keptPalette)
    setForeground(keptForeground)
  }
}
