import { animation, sprite } from "pocket-arcade/assets"
import { BLAST_FRAMES, FOE_FRAMES, PELLET_ART, SHIP_FRAMES } from "../../../shooter/data/pictures"

export const SHIP = animation(SHIP_FRAMES, 4)
/** Three sprites for each `Kind`. */
export const FOES = sprite(...FOE_FRAMES.flat())
export const BLAST = animation(BLAST_FRAMES, 4)
export const SHOT = sprite("c...c\nc...c\nb...b\nb...b")
export const PELLET = sprite(PELLET_ART)
export const STARS = sprite("d", "w")
export const LIFE = sprite(".g.\nggg\ng.g")
