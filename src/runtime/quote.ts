/** Text between two marks, with JSON's escapes. */
export function quote(text: string, mark: string): string {
  let body = ""
  for (const letter of text) {
    if (letter === mark || letter === "\\") body += "\\" + letter
    else body += letter.charCodeAt(0) < 32 ? JSON.stringify(letter).slice(1, -1) : letter
  }
  return mark + body + mark
}
