import { markdownTable } from "markdown-table"

/** A table that also lines up in a terminal. The first `textColumns` are set left, and the rest right. */
export function table(heads: string[], rows: string[][], textColumns: number): string {
  return markdownTable([heads, ...rows], {
    align: heads.map((_, column) => (column < textColumns ? "" : "r")),
  })
}

export const tenths = (value: number): string => value.toFixed(1)

export const percent = (share: number): string => `${Math.round(100 * share)}%`

export const kilobytes = (bytes: number): string => tenths(bytes / 1024)
