import { outlinedSprite, sprite } from "pocket-arcade/assets"
import { OUTLINED, PICTURES } from "../pictures"

export const FIRST = sprite(...PICTURES.slice(0, -OUTLINED))
outlinedSprite(...PICTURES.slice(-OUTLINED))
export const KINDS = PICTURES.length
