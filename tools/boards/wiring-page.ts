import type { Board } from "../../sim/board"
import { PANEL_NAMES } from "./connections"
import { findModule } from "../build/stock-boards"
import { notesOn } from "./notes"
import { pinTable } from "./pin-table"
import { wiringDiagram } from "./wiring-diagram"

export const GROUND_NOTE =
  "The other leg of each button, and of a buzzer, goes to any GND pin. No resistors are needed."

/** A board's page and its diagram, by file name. */
export function wiringFiles(board: Board): Record<string, string> {
  const [headings, ...rows] = pinTable(board)
  const table = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`)
  const diagramFile = `${board.name}.svg`
  const paragraphs = [
    "<!-- Generated from the board file by `pocket-arcade boards --wiring`. Edit that file, not this one. -->",
    `# ${escapeMarkdown(board.title)}`,
    `${findModule(board.module).stock.devName}, ${PANEL_NAMES[board.display.controller]}.`,
    ...notesOn(board).map(escapeMarkdown),
    `![Wiring diagram](<${encodeURIComponent(diagramFile)}>)`,
    table.join("\n"),
    GROUND_NOTE,
  ]
  return { [`${board.name}.md`]: `${paragraphs.join("\n\n")}\n`, [diagramFile]: wiringDiagram(board) }
}

function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>&#|~]/g, "\\$&").replace(/\s+/g, " ")
}
