import { WIDTH } from "pocket-arcade"
import { min, ONE, random } from "pocket-arcade/rules"
import { angleOf, type Fire, sine, VOLLEY_PELLETS, VOLLEY_TICKS } from "../../../shooter/common"
import { HEALTH, Kind } from "../../../shooter/data/waves"

export const MIDDLE = (WIDTH * ONE) / 2

export class Foe {
  kind = Kind.Weaver
  x = 0
  y = 0
  homeX = 0
  health = 0
  age = 0
  flashUntil = 0
  reach = 0

  enter(kind: Kind, x: number): void {
    this.kind = kind
    this.x = this.homeX = x
    this.y = -8 * ONE
    this.health = HEALTH[kind]
    this.age = this.flashUntil = 0
    this.reach = (kind === Kind.Boss ? 13 : 6) * ONE
  }

  update(shipX: number, shipY: number, fire: Fire): void {
    const age = ++this.age
    switch (this.kind) {
      case Kind.Weaver:
        this.y += ONE / 2
        this.x = this.homeX + 16 * sine(age >> 1)
        break
      case Kind.Chaser:
        this.y += ONE
        this.x += shipX < this.x ? -100 : 100
        break
      case Kind.Gunner:
        this.y += ONE / 4
        if (age % 50 === 0) fire(this.x, this.y, angleOf(shipX - this.x, shipY - this.y), 300)
        break
      case Kind.Boss:
        this.y = min(this.y + ONE / 2, 22 * ONE)
        this.x = MIDDLE + 40 * sine(age >> 2)
        if (age % VOLLEY_TICKS === 0) {
          const first = random(8)
          for (let at = 0; at < VOLLEY_PELLETS; at++)
            fire(this.x, this.y, first + Math.idiv(64 * at, VOLLEY_PELLETS), 200)
        }
    }
  }
}
