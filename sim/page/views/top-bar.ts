import type { Catalogue } from "../delivery"
import type { Simulator } from "../simulator"
import type { Speaker } from "../speaker"
import { byId, setText } from "./dom"
import { type View, whenChanged } from "./view"

export function topBarView(simulator: Simulator, speaker: Speaker): View {
  const picker = byId<HTMLSelectElement>("board")
  const [mute, toggle, tools] = [byId("mute"), byId("toggle-tools"), byId("tools")]

  picker.onchange = () => {
    history.replaceState(null, "", `?${new URLSearchParams({ board: picker.value })}`)
    void simulator.chooseBoard(picker.value)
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
    showBoards([simulator.catalogue?.boards ?? [], simulator.boardId])
    showMuted(speaker.muted)
    const board = simulator.session?.build.program.board
    setText(
      byId("silent"),
      board && board.buzzer === undefined ? "This board has no buzzer, so it is silent." : "",
    )
  }
}
