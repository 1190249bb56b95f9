// The names and sizes that the rules, the view and the bot share. Lengths are in units of the field, which
// is 160 wide; a name that ends in _FIXED is in 1/256 of one.
import { ONE } from "pocket-arcade/rules"

/** The latest revision of these rules. */
export const REVISION = 3

export enum Mode {
  Easy,
  Hard,
  Tour,
}

/** The Tour's worlds. Easy and Hard are in none. */
export enum World {
  None,
  Orchard,
  Reef,
  Castle,
  Space,
}

/** A world's boss is `Kiln + world`. */
export enum Boss {
  None,
  Kiln,
  Wasp,
  Squid,
  Warden,
  Saucer,
}

export enum Action {
  Left = 1,
  Right = 2,
  Launch = 4,
}

export enum Event {
  WallBounce,
  PaddleBounce,
  Launch,
  /** The next five have the brick's cell as their detail. */
  Clank,
  Dent,
  Break,
  Blast,
  Crumble,
  WallMoves,
  WallWarning,
  GoodPower,
  BadPower,
  PowerEnds,
  Shot,
  LifeLost,
  LevelStarts,
  LevelCleared,
  BossHit,
  BossWarns,
  BombDrops,
  BossBuilds,
  Victory,
  GameOver,
  /** At every fifth brick of a combo. The detail is its length. */
  Combo,
  /** The detail is the `Boss`. */
  BossBeaten,
  /** The detail is the `World`. */
  WorldCleared,
  HelpAims,
  CurrentTurns,
  /** The detail is the cell of the portal that the ball comes out of. */
  Warp,
}

/** In the order that the HUD shows them. */
export enum Power {
  Expand,
  Shrink,
  Multiball,
  Fast,
  Thru,
  Grab,
  Shooter,
  Fireball,
}
export const POWER_KINDS = 8

/** A cell is `kind << KIND_SHIFT | strength left`, or 0. A plain brick's kind is the strength it began with. */
export enum Brick {
  Weak = 1,
  Firm,
  Tough,
  Steel,
  Exploding,
  Rainbow,
  /** Built by a boss. It drops no capsule. */
  Shield,
  /** Brings down all that hangs from it. */
  Stem,
  /** The first of ten kinds that differ from Weak and Firm only in colour: one of each for five colours. */
  Tinted,
  /** These two come last, since they are all that can refuse a hit. */
  Armour = Tinted + 10,
  Portal,
}
export const KIND_SHIFT = 2
/** Steel and portals have no strength, and need not be cleared. */
export const STRENGTH_MASK = 3
export const ARMOUR_CELL = (Brick.Armour << KIND_SHIFT) | 1
export const PORTAL_CELL = Brick.Portal << KIND_SHIFT

export const FIELD_WIDTH = 160
export const FIELD_HEIGHT = 104
export const BALL_SIZE = 4
export const PADDLE_Y = 97
export const PADDLE_HEIGHT = 4
export const CAPSULE_WIDTH = 12
export const CAPSULE_HEIGHT = 8
export const BOSS_Y = 6
export const BOSS_WIDTH = 32
export const BOSS_HEIGHT = 22
export const BOMB_SIZE = 8

export const COLUMNS = 10
export const ROWS = 7
export const BRICK_WIDTH = 16
export const BRICK_HEIGHT = 8
/** The wall has an empty border, so neighbours need no range checks: a row is 16 cells, and this the first. */
export const ROW_CELLS = 16
export const FIRST_CELL = ROW_CELLS + 1
export const CELLS = (ROWS + 2) * ROW_CELLS

export const BOSS_LEVEL = 4
/** A world's last wall is its boss's. */
export const WORLD_WALLS = 6
export const TOUR_WALLS = 24
/** The Tour's layouts follow those of the four levels and the Kiln's two shields. */
export const FIRST_TOUR_LAYOUT = 6
export const BOSS_HEALTH = 10
export const MAX_BALLS = 4
export const MAX_CAPSULES = 3
export const MAX_BULLETS = 2

export const BALL_FIXED = BALL_SIZE * ONE
export const FIELD_WIDTH_FIXED = FIELD_WIDTH * ONE
export const PADDLE_Y_FIXED = PADDLE_Y * ONE
/** The top of a ball that rests on the paddle. No brick may come below it. */
export const REST_Y_FIXED = PADDLE_Y_FIXED - BALL_FIXED
