import { centred, controls, Medals, page } from "pocket-arcade/assets"
import { Button } from "pocket-arcade/rules"

const buttons = [Button.Up, Button.Down, Button.Left, Button.Right, Button.A]
export const CONTROLS = controls(
  buttons.map((button) => [button, button]),
  Button.B,
)
export const SHOP_PAGE = page("shop", [], centred(20, "SHOP", "w"))

const medals = new Medals()
for (let medal = 0; medal < 10; medal++) medals.add(`MEDAL ${medal}`, "GET IT")
export const MEDALS = medals.pack()
