/** A table that also lines up in a terminal. The first `textColumns` are set left, and the rest right. */
export function table(heads: string[], rows: string[][], textColumns: number): string {
  const widths = heads.map((head, column) =>
    Math.max(3, head.length, ...rows.map((row) => row[column].length)),
  )
  const isText = (column: number): boolean => column < textColumns
  const pad = (cell: string, column: number): string =>
    isText(column) ? cell.padEnd(widths[column]) : cell.padStart(widths[column])
  const rule = widths.map((width, column) => "-".repeat(width - 1) + (isText(column) ? "-" : ":"))
  return [heads, rule, ...rows].map((cells) => `| ${cells.map(pad).join(" | ")} |`).join("\n")
}

export const tenths = (value: number): string => value.toFixed(1)

export const percent = (share: number): string => `${Math.round(100 * share)}%`

export const kilobytes = (bytes: number): string => tenths(bytes / 1024)
