export const MAX_SCORE = 99999

export let score = 0

export function resetScore(): void {
  score = 0
}

export function addScore(points: number): void {
  score += points
  if (score > MAX_SCORE) score = MAX_SCORE
}
