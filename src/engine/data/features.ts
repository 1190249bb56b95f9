// What the games of an image use. The build sets each from their assets, so that code for the rest is left out.
// In Node they stay as they are here.

export const HAS_OWN_PALETTES: boolean = true
export const HAS_TILED_MAPS: boolean = true
/** Whether a game with a Tiled map names `setTile`. */
export const CHANGES_TILED_MAPS: boolean = true
