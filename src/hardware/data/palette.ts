import { PALETTE_RGB } from "../../pack/palette"

export const PALETTE = Buffer.from(PALETTE_RGB.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]))
