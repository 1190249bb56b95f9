// An exported game: the handheld alone, without the simulator's tools.
import { runPage } from "../run-page"
import { Simulator } from "../simulator"
import { memoryStorage, prefixed, storageIfAllowed } from "../storage"
import { byId } from "../views/dom"
import { packed } from "./packed"
import { statusView } from "./status"

// All files on a disk may share one storage, as may all the games of a hosting site.
const allowed = storageIfAllowed()
const storage = allowed ? prefixed(allowed, document.body.dataset.storagePrefix!) : memoryStorage()
byId("unsaved").hidden = !!allowed

byId("full-screen").hidden = !document.fullscreenEnabled
byId("full-screen").onclick = () =>
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())

const simulator = new Simulator(packed, storage)
// The keys are read only once it has started, since one that was down would open the hardware check.
void simulator.chooseBoard().then(() => runPage(simulator, storage, statusView(simulator)))
