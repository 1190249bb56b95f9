import { markdownTable } from "markdown-table"
import type { Board } from "../../sim/handheld/board"
import { otherLegsNote, panelName } from "./connections"
import { moduleTitle } from "./headers"
import { notesOn } from "./notes"
import { pinTable } from "./pin-table"
import { wiringDiagram } from "./wiring-diagram"

/** A board's page and its diagram, by file name. */
export function wiringFiles(board: Board): Record<string, string> {
  const diagramFile = `${board.name}.svg`
  const paragraphs = [
    "<!-- Generated from the board file by `pocket-arcade boards --wiring`. Edit that file, not this one. -->",
    `# ${escapeMarkdown(board.title)}`,
    `${moduleTitle(board)}, ${panelName(board.display)}.`,
    ...(board.fits ? [escapeMarkdown(`Fits ${board.fits}.`)] : []),
    ...notesOn(board).map(escapeMarkdown),
    `![Wiring diagram](<${encodeURIComponent(diagramFile)}>)`,
    markdownTable(pinTable(board), { alignDelimiters: false }),
    otherLegsNote(board),
  ]
  return { [`${board.name}.md`]: `${paragraphs.join("\n\n")}\n`, [diagramFile]: wiringDiagram(board) }
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>&#|~]/g, "\\$&").replace(/\s+/g, " ")
}
