/** Something that flies: its top left corner, and its speed in a tick, all in fixed point. */
export class Body {
  x = 0
  y = 0
  vx = 0
  vy = 0
  /** A ball's `BallState`, or a capsule's `Power`. */
  kind = 0
  id: number

  constructor(id: number) {
    this.id = id
  }
}

export function makeBody(id: number): Body {
  return new Body(id)
}

export function setBody(body: Body, x: number, y: number, vx: number, vy: number, kind: number): void {
  body.x = x
  body.y = y
  body.vx = vx
  body.vy = vy
  body.kind = kind
}
