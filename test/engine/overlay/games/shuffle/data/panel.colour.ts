export const WIDTH = 160
export const HEIGHT = 128
export const COLOURS = 16
