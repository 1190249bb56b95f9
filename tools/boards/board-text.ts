import { type JsonFormat, numberOrText } from "../json-file"

/** How a board file's text is read: names in any case, and numbers with or without quotes. */
export const BOARD_FORMAT: JsonFormat = {
  kind: "board file",
  whenEmpty: "Start from a copy of one in boards/",
  tidy(text, path) {
    const key = path.at(-1)
    if (key === "module" || key === "controller") return text.toLowerCase()
    return key === "title" ? text : numberOrText(text)
  },
}
