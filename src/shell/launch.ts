// The build patches a few bytes of the image to start it straight in play, so that one compile serves every
// game, mode and seed. These are their offsets, after eight bytes that mark the place.

export enum LaunchAt {
  /** The game's index plus one, or 0 for the launcher. */
  Game = 8,
  Bot = 9,
  /** For the benchmark's image: the stage to hold the game in. */
  Stage = 10,
  /** The first run starts from `REPLAY_SAVES`, and changes no record. */
  Replay = 11,
  /** 32 bits each. */
  SetUp = 12,
  Seed = 16,
  End = 20,
}

/** In an image whose games save, a second place holds a replay's saved bytes, after a mark of its own. */
export const REPLAY_SAVES_MARK = "@SAVED@@"
export const REPLAY_SAVES_AT = 8
