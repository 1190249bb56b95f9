// The part of gifenc that we use. It ships no types.
declare module "gifenc" {
  export interface FrameOptions {
    palette: number[][]
    delay: number
    transparent: boolean
    transparentIndex: number
    dispose: number
    colorDepth: number
  }

  export interface Encoder {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void
    finish(): void
    bytes(): Uint8Array
  }

  export function GIFEncoder(): Encoder
  export function nearestColorIndex(palette: number[][], colour: number[]): number
  export function quantize(
    rgba: Uint8Array,
    count: number,
    options: { format: string; useSqrt: boolean },
  ): number[][]

  const commonJs: {
    GIFEncoder: typeof GIFEncoder
    nearestColorIndex: typeof nearestColorIndex
    quantize: typeof quantize
  }
  export default commonJs
}
