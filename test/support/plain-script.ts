import { compile } from "../../tools/build/compile/compile"

/** Hands DeviceScript's compiler a program as it is, without the build's own stages. */
export function compilePlain(text: string) {
  const placeAt = (position) => ({ file: "src/main.ts", line: text.slice(0, position).split("\n").length })
  return compile({ text, placeAt, globals: new Map() })
}
