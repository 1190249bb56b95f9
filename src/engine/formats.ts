// How src/pack lays data out and the engine reads it. It is rebuilt with the code, and never stored.

/** A sheet is a count, then an entry a sprite: width, height, kind, and a 16-bit offset to its pixels. */
export const SPRITE_ENTRY_BYTES = 5
/**
 * Flags in a sprite's kind. Ink holds every pixel's colour. A mask with no ink is drawn in one colour, given by
 * the kind's low four bits.
 */
export const HAS_INK = 16
export const HAS_MASK = 32
/** Mono only. Before its pixels come the rectangles to darken, each x, y, width and height, then their count. */
export const HAS_OUTLINE = 64
export const OUTLINE_RECT_BYTES = 4

/** The sprites that start every sheet. */
export enum SharedSprite {
  None,
  Cursor,
  /** Followed by two and three. */
  CountdownOne,
}

/**
 * A glyph is its advance and then its columns. A font is printable ASCII in order, a box for any character that it
 * lacks, and `SYMBOLS`. The small font comes first.
 */
export const GLYPH_BYTES = 6
export const FIRST_CHARACTER = 32
export const SPACE_GLYPH = 0
export const BOX_GLYPH = 95
export const SYMBOLS = "←→↑↓♥×‖…"
/** For a character that takes no place, such as a combining accent. */
export const NO_GLYPH = -1
/** The small font is 5 pixels high, and the big one 7. The tails of g, j, p, q and y hang one lower. */
export enum Font {
  Small = 0,
  Big = 104,
}
export const BIG_FONT: number = Font.Big
export const ZERO_GLYPH = 48 - FIRST_CHARACTER

/** A scene is a list of parts, each: op, colour, x, y, and two bytes that the op defines. */
export const PART_BYTES = 6
export enum SceneOp {
  /** Width and height. */
  Rect,
  /** Sprite. */
  Sprite,
  /** Length; the glyphs follow. */
  Text,
  /** Width and height; a 1-bit image follows. */
  Layer,
  /** Length and number of choices; each choice's x, y and value follow, then the page's name. Comes first. */
  Page,
}
/** Set in a page of help. They all have the same footer, so it is stored once and `openPage` adds it. */
export const IS_HELP_AT = 1
export const CHOICE_COUNT_AT = 5
export const CHOICE_BYTES = 3

/** A field, which is where and how a number is shown, is packed in one integer: x in the low byte, then these. */
export const FIELD_Y_SHIFT = 8
export const FIELD_DIGITS_SHIFT = 15
export const FIELD_COLOUR_SHIFT = 18
export const FIELD_BACKGROUND_SHIFT = 22
export const FIELD_IS_BIG = 1 << 26
export const FIELD_ID_SHIFT = 27
export const MAX_FIELDS = 16

/** A control table has the actions for each set of buttons, then the ticks that pause must be held for. */
export const PAUSE = 0x80
export const PAUSE_TICKS_AT = 256
/** Last come the buttons that do nothing while pause is held, and all those that have a part in pausing. */
export const PAUSE_MUTES_AT = 257
export const PAUSE_BUTTONS_AT = 258

/**
 * A sound is its priority, then notes of a 16-bit period in µs (0 is a rest) and a length in ticks. A length of
 * 0 ends it.
 */
export const NOTE_BYTES = 3
/** The firmware takes 50 notes a second, and puts a faster sender to sleep. */
export const MIN_NOTE_TICKS = 2

/** The bytes of a tileset. Tile 1 is its first sprite, and the rest follow it. */
export enum TilesetAt {
  Size,
  Colour,
  Count,
  FirstSprite,
  End,
}

/** The values of the choices on a pause page, and on an end page. */
export enum PauseChoice {
  Continue,
  Restart,
  SkipLevel,
  Help,
  Sound,
  Quit,
}

export enum EndChoice {
  Again,
  Quit,
  /** Plays again at once. A record keeps its `---`, since the other player is waiting. */
  Rematch,
}
/**
 * A tune is the 16-bit offset of its order, the ticks in a step, its pitches' 16-bit periods, its phrases, and last
 * the order: the 16-bit offset of each phrase to play. A phrase has one byte for each note, and ends with a 0.
 */
export const TUNE_ORDER_AT = 0
export const TUNE_STEP_TICKS_AT = 2
export const TUNE_PERIODS_AT = 4
/** A note's low bits are its steps less one, and the rest are half the offset of its period. */
export const TUNE_LENGTH_BITS = 3
/** 15 notes of music a second and 30 of sounds stay under the firmware's 50. */
export const MIN_STEP_TICKS = 4

/** A game's medals are byte strings, each after its length: these three bytes, then each name and its goal. */
export const MEDAL_COUNT_AT = 1
export const MEDAL_X_AT = 2
export const MEDAL_Y_AT = 3
export const MAX_MEDALS = 16
export const MEDAL_NAME_LETTERS = 14
