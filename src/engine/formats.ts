// How src/pack lays data out and the engine reads it. It is rebuilt with the code, and never stored.

/**
 * A sheet has an entry a sprite: width, height, kind, and the 16-bit offsets of its mask and its ink. Sprite 0 is
 * never drawn, so its entry holds the count, and whether the offsets are into the pool or into the sheet itself.
 */
export const SPRITE_ENTRY_BYTES = 7
export const SPRITE_MASK_AT = 3
export const SPRITE_INK_AT = 5
export const SHEET_IS_POOLED_AT = 1
/**
 * Flags in a sprite's kind. Ink holds every pixel's colour. A mask with no ink is drawn in one colour, given by
 * the kind's low four bits.
 */
export const HAS_INK = 16
export const HAS_MASK = 32
/** Mono only. In place of a mask it has a count of rectangles to darken, then the x, y, width and height of each. */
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

/**
 * A scene is a list of parts. Each starts with four bytes: its op plus its colour, x, y and a size. A part's glyphs
 * or pixels come last in it, or with `IS_POOLED` their 16-bit offset in the pool.
 */
export const PART_BYTES = 4
export const SCENE_OP_MASK = 0x70
export const IS_POOLED = 0x80
export enum SceneOp {
  /** The size is its width, and its height follows. */
  Rect = 0x00,
  /** The size is its number. */
  Sprite = 0x10,
  /** Comes first. x counts its choices, and the size what follows: each choice's x, y and value, then its name. */
  Page = 0x20,
  /** Parts in the pool. x and y are their offset, and the size and the colour their length, low bits first. */
  Run = 0x30,
  /** The size counts its glyphs. */
  Text = 0x40,
  /** Width and height as for `Rect`, then a 1-bit image to draw in the colour. */
  Layer = 0x50,
  /** As `Layer`, drawn at twice its width and height. */
  DoubledLayer = 0x60,
  /** As `Layer`, with a sprite's ink to add to what is there. */
  Ink = 0x70,
  /** Width and height, then a byte a pixel, row by row. The build replaces it with other parts. */
  Picture = 0x80,
}
/** In a `Picture`, beside the colours. */
export const CLEAR_PIXEL = 16
export const CHOICE_COUNT_AT = 1
export const PAGE_LENGTH_AT = 3
export const CHOICE_BYTES = 3

/** A field, which is where and how a number is shown, is packed in one integer: x in the low byte, then these. */
export const FIELD_Y_SHIFT = 8
export const FIELD_DIGITS_SHIFT = 15
export const FIELD_COLOUR_SHIFT = 18
export const FIELD_BACKGROUND_SHIFT = 22
export const FIELD_IS_BIG = 1 << 26
export const FIELD_ID_SHIFT = 27
export const MAX_FIELDS = 16

/** The action that pauses. */
export const PAUSE = 0x80
/** A control table has the actions for each set of the low four buttons, then of the high four, then how to pause. */
export enum ControlsAt {
  HighButtons = 16,
  /** The buttons to hold, and for how many ticks. The rest are as in `PauseOptions`. */
  Pause = 32,
  PauseTicks,
  AlsoWith,
  AlsoGives,
  Mutes,
}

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
/**
 * For maps from Tiled, a count of loose tiles follows, which `setTile` can place: each is its 16-bit number and its
 * sprite. Then for each map come its id, its count of stacks, and their sprites.
 */
export const LOOSE_TILE_BYTES = 3
export const MAX_TILE_NUMBER = 0xffff

/** The places in `Game.palettes`. Those of the game's pages follow. */
export enum PaletteAt {
  Console,
  Play,
  /** While the console writes over play. */
  Notice,
}
/** The byte of a page that has the place of its palette. */
export const PAGE_PALETTE_AT = 2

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
