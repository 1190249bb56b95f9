export const WIDTH = 128
export const HEIGHT = 64
export const COLOURS = 2
