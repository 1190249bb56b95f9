export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type
}

/** Strings among `children` are always text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value))
  made.append(...children)
  return made
}

/** Leaves the same text alone, which keeps a selection and does not repeat it to a screen reader. */
export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text
}

export function download(name: string, content: BlobPart, type: string): void {
  const KEEP_MS = 60_000
  const href = URL.createObjectURL(new Blob([content], { type }))
  element("a", { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS)
}
