// The build patches a few bytes of the image to start it straight in play, so that one compile serves every
// game, mode and seed. These are their offsets, after eight bytes that mark the place.

export enum LaunchAt {
  /** The game's index plus one, or 0 for the launcher. */
  Game = 8,
  Bot = 9,
  /** For the benchmark's image: the stage to hold the game in. */
  Stage = 10,
  /** 32 bits each. */
  SetUp = 12,
  Seed = 16,
  End = 20,
}
