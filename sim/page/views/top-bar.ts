import type { Catalogue } from "../delivery"
import type { Simulator } from "../simulator"
import type { Speaker } from "../speaker"
import { byId, setText } from "./dom"
import { type View, whenChanged } from "./view"

const NO_BUZZER = "This board has no buzzer, so it is silent."
const SOUND_BLOCKED =
  "For sound, click the page or press Enter once. This browser does not start it for a gamepad."

export function topBarView(simulator: Simulator, speaker: Speaker): View {
  const picker = byId<HTMLSelectElement>("board")
  const [mute, toggle, tools] = [byId("mute"), byId("toggle-tools"), byId("tools")]

  // The list takes the keys away from the game.
  picker.onfocus = () => simulator.pauseGame()
  const keepChoice = (): void =>
    history.replaceState(null, "", `?${new URLSearchParams({ board: picker.value })}`)
  picker.onchange = async () => {
    keepChoice()
    await simulator.chooseBoard(picker.value)
    // If that board could not be loaded, this is still the old one.
    picker.value = simulator.boardId!
    keepChoice()
  }
  mute.onclick = () => speaker.setMuted(!speaker.muted)
  toggle.onclick = () => {
    tools.hidden = !tools.hidden
    toggle.setAttribute("aria-expanded", String(!tools.hidden))
  }

  const showBoards = whenChanged(([boards, chosen]: [Catalogue["boards"], string?]) => {
    picker.replaceChildren(...boards.map(({ id, title }) => new Option(title, id, false, id === chosen)))
  })
  const showMuted = whenChanged((muted: boolean) => mute.setAttribute("aria-pressed", String(muted)))
  return () => {
    const { catalogue, boardId, session } = simulator
    const board = session?.build.program.board
    const boards = [...(catalogue?.boards ?? [])]
    // An edit can take the running board out of the catalogue.
    if (board && !boards.some(({ id }) => id === boardId)) boards.push({ id: boardId!, title: board.title })
    showBoards([boards, boardId])
    showMuted(speaker.muted)
    const hasNoBuzzer = board && board.buzzer === undefined
    setText(byId("silent"), hasNoBuzzer ? NO_BUZZER : speaker.isBlocked ? SOUND_BLOCKED : "")
  }
}
