import type { Catalogue } from "../delivery"
import type { Simulator } from "../simulator"
import { byId } from "./dom"
import { type View, whenChanged } from "./view"

export function topBarView(simulator: Simulator): View {
  const picker = byId<HTMLSelectElement>("board")
  const [toggle, tools] = [byId("toggle-tools"), byId("tools")]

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
  toggle.onclick = () => {
    tools.hidden = !tools.hidden
    toggle.setAttribute("aria-expanded", String(!tools.hidden))
  }

  const showBoards = whenChanged(([boards, chosen]: [Catalogue["boards"], string?]) => {
    picker.replaceChildren(...boards.map(({ id, title }) => new Option(title, id, false, id === chosen)))
  })
  return () => {
    const { catalogue, boardId, session } = simulator
    const board = session?.build.program.board
    const boards = [...(catalogue?.boards ?? [])]
    // An edit can take the running board out of the catalogue.
    if (board && !boards.some(({ id }) => id === boardId)) boards.push({ id: boardId!, title: board.title })
    showBoards([boards, boardId])
  }
}
