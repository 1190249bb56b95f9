/** By nearest rank, so it is always one of the values. 0 when there are none. */
export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.max(Math.ceil((percent / 100) * sorted.length) - 1, 0)] ?? 0
}

export const largest = (values: number[]): number => percentile(values, 100)

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

export const mean = (values: number[]): number => sum(values) / Math.max(values.length, 1)
