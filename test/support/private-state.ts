import type { Plugin } from "vite"

/** Lets `hashInNode` read the variables that a rules file does not export, as a host does in the VM. */
export const privateState: Plugin = {
  name: "private-state",
  transform(code, file) {
    if (!/\/src\/games\/[^/]+\/rules/.test(file)) return undefined
    return { code: `${code}\nexport const readPrivate = (variable) => eval(variable)`, map: null }
  },
}
