import { HEIGHT, WIDTH } from "pocket-arcade"
import { ONE, random } from "pocket-arcade/rules"
import { angleOf, type Fire, sine, VOLLEY_PELLETS, VOLLEY_TICKS } from "../../../shooter/common"

const MIDDLE = (WIDTH * ONE) / 2

export abstract class Body {
  gone = false

  constructor(
    public x: number,
    public y: number,
    readonly radius: number,
  ) {}

  isOutside(): boolean {
    return (
      this.y > (HEIGHT + 10) * ONE || this.y < -30 * ONE || this.x < -10 * ONE || this.x > (WIDTH + 10) * ONE
    )
  }

  touches(other: Body): boolean {
    const reach = (this.radius + other.radius) * ONE
    return Math.abs(this.x - other.x) < reach && Math.abs(this.y - other.y) < reach
  }
}

export class Ship extends Body {
  reload = 0
  shield = 0

  constructor() {
    super(MIDDLE, (HEIGHT - 12) * ONE, 2)
  }
}

export class Bullet extends Body {
  constructor(
    x: number,
    y: number,
    public vx = 0,
    public vy = -3 * ONE,
  ) {
    super(x, y, 1)
  }

  update(): void {
    this.x += this.vx
    this.y += this.vy
    if (this.isOutside()) this.gone = true
  }
}

export type Species = "weaver" | "chaser" | "gunner" | "boss"

export class Foe extends Body {
  age = 0
  flash = 0
  private homeX: number

  constructor(
    public species: Species,
    public health: number,
    x: number,
    radius = 4,
  ) {
    super(x, -8 * ONE, radius)
    this.homeX = x
  }

  update(ship: Body, fire: Fire): void {
    this.age++
    if (this.flash) this.flash--
    switch (this.species) {
      case "weaver":
        this.y += ONE / 2
        this.x = this.homeX + 16 * sine(this.age >> 1)
        break
      case "chaser":
        this.y += ONE
        this.x += 100 * Math.sign(ship.x - this.x)
        break
      case "gunner":
        this.y += ONE / 4
        if (this.age % 50 === 0) fire(this.x, this.y, angleOf(ship.x - this.x, ship.y - this.y), 300)
    }
    if (this.isOutside()) this.gone = true
  }
}

export class Boss extends Foe {
  constructor(health: number) {
    super("boss", health, MIDDLE, 12)
  }

  override update(_ship: Body, fire: Fire): void {
    this.age++
    if (this.flash) this.flash--
    this.y = Math.min(this.y + ONE / 2, 22 * ONE)
    this.x = MIDDLE + 40 * sine(this.age >> 2)
    if (this.age % VOLLEY_TICKS !== 0) return
    const first = random(8)
    for (let at = 0; at < VOLLEY_PELLETS; at++)
      fire(this.x, this.y, first + Math.idiv(64 * at, VOLLEY_PELLETS), 200)
  }
}
