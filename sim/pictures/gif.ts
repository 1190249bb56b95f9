import * as imported from "gifenc"
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import { enlarge } from "./enlarge"
import type { Panel } from "../panels/panel"

// Node loads the library as CommonJS, and a bundler as a module.
const gifenc = "GIFEncoder" in imported ? imported : (imported as typeof import("gifenc")).default

/** Viewers slow down a GIF whose frames last under 20 ms, so it has 30 a second. */
const TICKS_PER_FRAME = 2
/** A frame's delay has 16 bits of hundredths of a second. */
const MAX_FRAME_TICKS = 600 * TICKS_PER_SECOND
const MAX_COLOURS = 256
const UNCHANGED = 0
const KEEP_LAST_FRAME = 1

/** A looping GIF of a panel, at the speed of play. Call `add` after every tick, then `finish` once. */
export class GifRecorder {
  private encoder = gifenc.GIFEncoder()
  private ticks = 0
  private written?: Uint32Array
  /** Held back until it changes, because a frame is written with how long it lasts. */
  private waiting?: { pixels: Uint32Array; since: number }

  constructor(
    private panel: Pick<Panel, "width" | "height" | "picture">,
    private scale = 1,
  ) {}

  add(): void {
    if (this.ticks % TICKS_PER_FRAME === 0) this.look()
    this.ticks++
  }

  finish(): Uint8Array {
    // Ends on the picture as it is now.
    this.look()
    this.ticks = Math.max(this.ticks, this.waiting!.since + TICKS_PER_FRAME)
    this.writeWaiting()
    this.encoder.finish()
    return this.encoder.bytes()
  }

  private look(): void {
    const pixels = new Uint32Array(this.panel.picture().slice().buffer)
    const { waiting } = this
    const isSame = waiting?.pixels.every((pixel, at) => pixel === pixels[at])
    if (waiting && isSame && this.ticks - waiting.since < MAX_FRAME_TICKS) return
    this.ticks += this.ticks % TICKS_PER_FRAME
    this.writeWaiting()
    this.waiting = { pixels, since: this.ticks }
  }

  /** Only the pixels that changed are written, which makes the file many times smaller. */
  private writeWaiting(): void {
    if (!this.waiting) return
    const { pixels, since } = this.waiting
    const { panel, scale, written } = this
    const palette = [[0, 0, 0]]
    const known = new Map<number, number>()
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED)
    pixels.forEach((pixel, at) => {
      if (pixel === written?.[at]) return
      if (!known.has(pixel)) known.set(pixel, indexFor(pixel, palette))
      indexes[at] = known.get(pixel)!
    })
    this.encoder.writeFrame(enlarge(indexes, panel.width, scale), panel.width * scale, panel.height * scale, {
      palette,
      delay: roundedMs(this.ticks) - roundedMs(since),
      transparent: written !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
      colorDepth: Math.max(2, Math.ceil(Math.log2(palette.length))),
    })
    this.written = pixels
  }
}

/** Adds the colour if there is room. Only the noise in a panel's untouched memory has too many. */
function indexFor(pixel: number, palette: number[][]): number {
  const colour = [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)]
  if (palette.length < MAX_COLOURS) return palette.push(colour) - 1
  return 1 + gifenc.nearestColorIndex(palette.slice(1), colour)
}

/** To the hundredth of a second that a GIF counts in. */
function roundedMs(ticks: number): number {
  return 10 * Math.round((ticks * 100) / TICKS_PER_SECOND)
}
