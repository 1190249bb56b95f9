/** How many steps of the panel's refresh have passed since its picture last changed. */
export let stillSteps = 0

export function setStillSteps(steps: number): void {
  stillSteps = steps
}
