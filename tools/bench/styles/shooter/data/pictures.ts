// What both shooters look like. Only the pictures' sizes and their numbers of colours matter to the benchmark.
import { plot } from "pocket-arcade/assets"

/** An oval of rings, with `letters` from the middle outwards. */
function oval(width: number, height: number, letters: string): string {
  return plot(width, height, (x, y) => {
    const radius = Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1)
    return letters[Math.floor(radius * letters.length)] ?? "."
  })
}

export const SHIP_FRAMES = [oval(9, 9, "cwlo"), oval(9, 9, "cwly")]
/** By `Kind`: two frames, and how it looks when hit. */
export const FOE_FRAMES = [
  [oval(8, 8, "wgt"), oval(8, 8, "gwt"), oval(8, 8, "w")],
  [oval(8, 8, "yor"), oval(8, 8, "oyr"), oval(8, 8, "w")],
  [oval(8, 8, "rld"), oval(8, 8, "lrd"), oval(8, 8, "w")],
  [oval(32, 20, "yrvld"), oval(32, 20, "yrvld"), oval(32, 20, "w")],
]
export const BLAST_FRAMES = ["wy..", "wyo.", ".yor", "..or"].map((rings) => oval(12, 12, rings))
export const PELLET_ART = oval(3, 3, "wp")
