// Stands in for `pocket-arcade` where a game's medals are judged in Node.
export const earned = new Set<number>()

export function awardMedal(medal: number): void {
  earned.add(medal)
}

export function savePoint(): void {}
