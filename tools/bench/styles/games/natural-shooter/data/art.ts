import { animation, sprite, times } from "pocket-arcade/assets"
import { BLAST_FRAMES, FOE_FRAMES, PELLET_ART, SHIP_FRAMES } from "../../../shooter/data/pictures"

const looks = ([first, second, hit]: string[], ticksPerFrame: number): { moving: number; hit: number } => ({
  moving: animation([first, second], ticksPerFrame),
  hit: sprite(hit),
})

export const SHIP = animation(SHIP_FRAMES, 4)
export const LOOKS = {
  weaver: looks(FOE_FRAMES[0], 10),
  chaser: looks(FOE_FRAMES[1], 6),
  gunner: looks(FOE_FRAMES[2], 20),
  boss: looks(FOE_FRAMES[3], 1),
}
export const BLAST = animation(BLAST_FRAMES, 4)
export const SHOT = sprite("c\nc\nb\nb")
export const PELLET = sprite(PELLET_ART)

export const STARS = times(24, (at) => ({
  x: (at * 53) % 160,
  y: (at * at * 29) % 128,
  speed: 4 + ((at * 5) % 16),
}))
