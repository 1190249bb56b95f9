// Stands in for @devicescript/core and graphics, which do not run in Node, so that a test can load a game's
// `game.ts` for its rules and bot. Nothing may draw or wait through these.
export const Image = { alloc: () => ({}) }
