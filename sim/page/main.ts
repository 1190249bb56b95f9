import { CHANGE_EVENT } from "./delivery"
import { downloads } from "./downloads"
import { runPage } from "./run-page"
import { Simulator } from "./simulator"
import { storageIfAllowed } from "./storage"
import { captureView } from "./instruments/capture"
import { logView } from "./instruments/log"
import { overlaysView } from "./instruments/overlays"
import { profilerView } from "./instruments/profiler"
import { replaysView } from "./instruments/replays"
import { stateView } from "./instruments/state"
import { timeTravelView } from "./instruments/time-travel"
import { byId } from "./views/dom"
import { messagesView } from "./views/messages"
import { topBarView } from "./views/top-bar"

const storage = storageIfAllowed()
const simulator = new Simulator(downloads, storage)
const views = [topBarView, messagesView, overlaysView].map((make) => make(simulator))
const tools = [stateView, timeTravelView, logView, profilerView, captureView, replaysView].map((make) =>
  make(simulator),
)
runPage(simulator, storage, () => {
  for (const show of byId("tools").hidden ? views : [...views, ...tools]) show()
})

import.meta.hot?.on(CHANGE_EVENT, () => void simulator.reload())
void simulator.chooseBoard(new URLSearchParams(location.search).get("board") ?? undefined)
