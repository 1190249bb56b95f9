// This folder, and every `data` folder, runs in Node during the build. These are the parts of JavaScript
// that it uses and DeviceScript lacks; the device compiler never sees this file, and rejects them elsewhere.

interface Array<T> {
  concat(...more: T[][]): T[]
  flatMap<U>(map: (value: T, index: number) => U[]): U[]
  reverse(): T[]
}

interface String {
  padEnd(length: number, fill: string): string
  repeat(count: number): string
  replaceAll(from: string, to: string): string
}

interface Math {
  cos(radians: number): number
}
