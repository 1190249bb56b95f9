/**
 * Art names colours by letter: blacK, White, Navy, Blue, Cyan, Tree green, Green, Yellow, Orange, Red, Pink,
 * Violet, Umber, Sand, Light grey and Dark grey. `#` is white too, and `.` is transparent.
 */
export const LETTERS = "kwnbctgyorpvusld"
export const PALETTE_RGB = [
  0x000000, 0xfff8ec, 0x141c3c, 0x2f6bdc, 0x6fd0f7, 0x1e7a4a, 0x6ccb45, 0xffdc3c, 0xf58a24, 0xe2353c,
  0xff8fb5, 0x8a4bd0, 0x7a4526, 0xe8b983, 0xaab3c5, 0x4a5470,
]
export const TRANSPARENT = "."
/** On a mono panel the others are lit. */
export const DARK_LETTERS = "kn"
/** How far a PNG file's colour may be from one of these and count as it, as a distance in RGB. Pure white is 20 from ours. */
export const COLOUR_TOLERANCE = 24
