/** A copy of one of the byte strings that `packItems` joined. An array of them would take heap permanently. */
export function itemAt(items: Buffer, index: number): Buffer {
  let at = 0
  while (index--) at += items[at] + 1
  const item = Buffer.alloc(items[at])
  item.blitAt(0, items, at + 1, item.length)
  return item
}
