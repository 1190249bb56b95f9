// Everything that flies. Positions and speeds are in 256ths of a pixel, and angles in 256ths of a turn.
import { atan2, cos, FIXED_BITS, ONE, sin } from "pocket-arcade/rules"

export const FIELD_WIDTH = 160 * ONE
export const FIELD_HEIGHT = 100 * ONE

export enum Kind {
  Moth,
  Rock,
  Gunner,
  Eye,
}

/** By `Kind`. */
export const HEALTH = [1, 2, 3, 40]
const RADIUS = [6, 6, 6, 12]
const SPEED = [1.25 * ONE, 0.75 * ONE, ONE / 2, ONE / 2]
/** The boss stops here, where a mono panel still shows it. */
const EYE_X = 110 * ONE

export class Body {
  constructor(
    public x: number,
    public y: number,
  ) {}

  isWithin(reach: number, other: Body): boolean {
    return Math.abs(this.x - other.x) < reach && Math.abs(this.y - other.y) < reach
  }
}

export class Bullet extends Body {
  private vx: number
  private vy: number

  constructor(from: Body, angle: number, speed: number) {
    super(from.x, from.y)
    this.vx = (cos(angle) * speed) >> FIXED_BITS
    this.vy = (sin(angle) * speed) >> FIXED_BITS
  }

  /** Returns whether it is still in the field. */
  fly(): boolean {
    this.x += this.vx
    this.y += this.vy
    return this.x > 0 && this.x < FIELD_WIDTH && this.y > 0 && this.y < FIELD_HEIGHT
  }
}

export class Foe extends Body {
  age = 0
  flashUntil = 0
  health: number
  reach: number

  constructor(
    readonly kind: Kind,
    private lane: number,
  ) {
    super(FIELD_WIDTH + 4 * ONE, lane)
    this.health = HEALTH[kind]
    this.reach = RADIUS[kind] * ONE
  }

  /** Adds what it fires to `pellets`. */
  update(ship: Body, pellets: Bullet[]): void {
    const age = ++this.age
    if (this.kind !== Kind.Eye || this.x > EYE_X) this.x -= SPEED[this.kind]
    if (this.kind === Kind.Moth) this.y = this.lane + 14 * sin(3 * age)
    else if (this.kind === Kind.Gunner && age % 100 === 70) pellets.push(this.aimAt(ship, 0))
    else if (this.kind === Kind.Eye) {
      this.y = this.lane + 32 * sin(age)
      // A fan of three, and once it is half beaten a single shot between the fans.
      if (age % 80 === 0) for (const turn of [-14, 0, 14]) pellets.push(this.aimAt(ship, turn))
      else if (age % 40 === 0 && 2 * this.health < HEALTH[Kind.Eye]) pellets.push(this.aimAt(ship, 0))
    }
  }

  private aimAt(ship: Body, turn: number): Bullet {
    return new Bullet(this, atan2(ship.y - this.y, ship.x - this.x) + turn, 1.25 * ONE)
  }
}
