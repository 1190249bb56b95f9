import type { Simulator } from "../simulator"
import { byId, setText } from "./dom"
import type { View } from "./view"

const OUTDATED = "Old program: your edit did not load"
const PRACTICE = "Practice: this run sets no record"

/** Progress, notices and errors. */
export function messagesView(simulator: Simulator): View {
  const progress = byId<HTMLProgressElement>("progress")
  byId("dismiss").onclick = () => (simulator.problem = undefined)
  byId("play-anyway").onclick = () => void simulator.playReplay(simulator.refusedReplay!, true)
  let knowsTimeIsStopped = false
  byId("close-notice").onclick = () => {
    simulator.notice = undefined
    knowsTimeIsStopped = true
  }
  byId("play-on").onclick = () => {
    simulator.notice = undefined
    simulator.setRunning(true)
  }
  return () => {
    const { work, problem, notice, running } = simulator
    byId("work").hidden = !work
    setText(byId("work-text"), work?.text ?? "")
    if (work?.share === undefined) progress.removeAttribute("value")
    else progress.value = work.share

    const { isOutdated, session } = simulator
    const tag = isOutdated ? OUTDATED : session?.isPractice ? PRACTICE : ""
    byId("outdated").hidden = !isOutdated || running || !!work
    byId("tag").hidden = !tag
    setText(byId("tag"), tag)

    byId("problem").hidden = !problem
    setText(byId("problem-text"), problem ?? "")
    byId("play-anyway").hidden = !simulator.refusedReplay
    knowsTimeIsStopped &&= !running
    // With the tools open, their own button says that time is stopped.
    const stopped = !running && !knowsTimeIsStopped && byId("tools").hidden
    byId("notice").hidden = !notice && !stopped
    byId("play-on").hidden = running
    setText(byId("notice-text"), notice ?? (stopped ? "Time is stopped." : ""))
  }
}
