/**
 * What the reference leads with: the names that most games need, and a line on each. It must fit on one screen.
 * A row's names share an entry point.
 */
export const ESSENTIALS: [names: string[], use: string][] = [
  [["Game"], "`export const game: Game = { start, step, draw }`"],
  [["Button"], "`held & Button.Left`, in `step(held, pressed)`"],
  [["Outcome"], "what `step` returns: `Playing`, `GameOver` or `Victory`"],
  [["sprite"], "art as text, or an imported PNG file"],
  [["animation"], "frames that loop"],
  [["drawSprite"], "draws one for a frame"],
  [["frameOf"], "an animation's sprite for this tick"],
  [["drawText"], "words, in `Colour.White` or another"],
  [["drawRect", "drawCircle"], "filled or outlined"],
  [["drawLine", "drawPixel"], "beams, stars and sparks"],
  [["WIDTH", "HEIGHT"], "160×128 in colour, and 128×64 in mono"],
  [["setCamera"], "offsets the drawing calls that follow"],
  [["tileMap", "tileset"], "a level from Tiled, or from text"],
  [["drawTileMap"], "makes it the background, and scrolls"],
  [["tileAt"], "what is at a place in it"],
  [["random"], "a whole number below `count`"],
  [["overlaps"], "whether two boxes touch"],
  [["sin", "cos", "atan2"], "a turn is 256, and so is 1"],
  [["emit"], "reports an event, which plays its sound"],
  [["soundBank", "tune"], "the game's `sounds` and `music`"],
  [["Dialogue"], "a box of text, page by page"],
  [["drawDialogue"], "shows it"],
  [["readSaved", "writeSaved"], "bytes that outlast a run"],
]
