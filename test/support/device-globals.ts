// The one DeviceScript built-in that rules use and Node lacks.
Object.assign(Math, { idiv: (a: number, b: number) => (a / b) | 0 })
