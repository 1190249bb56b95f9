/** The page gets a turn this often. */
const SLICE_MS = 30

/** Calls `step` until `shareDone` returns 1, without freezing the page. */
export async function runInSlices(
  step: () => void,
  shareDone: () => number,
  onProgress: (share: number) => void,
): Promise<void> {
  while (shareDone() < 1) {
    const until = performance.now() + SLICE_MS
    while (shareDone() < 1 && performance.now() < until) step()
    onProgress(shareDone())
    await nextTask()
  }
}

/** Unlike a timer, a message is not slowed down while the editor hides the page. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  port2.postMessage(0)
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close()
      resolve()
    }
  })
}
