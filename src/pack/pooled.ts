/** Marks packed bytes for tools/build/assets/pool, which rewrites them once it has seen all those of an image. */
export function forPool(kind: "scene" | "sheet", bytes: number[]): Buffer {
  return Object.defineProperty(Buffer.from(bytes), "pooledAs", { value: kind })
}
