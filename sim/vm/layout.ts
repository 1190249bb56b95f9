// The seam with the VM's C code: the functions that we call or replace, and where its structures keep their
// fields in the WebAssembly build of the pinned release. This file is part of the VM's cache key.

/** The host supplies these. The stock ones stay callable under the same names. */
export const HOST_FUNCTIONS = [
  "fun5_DeviceScript_spiConfigure",
  "fun2_DeviceScript_spiXfer",
  "fun3_DeviceScript_spiSendImage",
  "fun3_DeviceScript__i2cTransaction",
  "prop_GPIO_value",
  "meth1_GPIO_setMode",
  "prop_DsRole_isBound",
  "devs_jd_should_run",
  "devs_jd_send_logmsg",
  "devs_fiber_sleep",
  "devs_gc",
  "devs_gc_add_chunk",
  "jd_settings_set_bin",
] as const

/** Stock functions that the host calls, besides those that were exported already. */
export const VM_FUNCTIONS = [
  "dcfg_get_entry",
  "devs_bufferish_data",
  "devs_fiber_set_wake_time",
  "devs_free",
  "devs_ret_int",
  "devs_role_spec",
  "devs_throw_range_error",
  "devs_try_alloc",
  "devsmgr_get_ctx",
  "sbrk",
] as const

// The first kilobyte of memory is unused, and keeping our own words there puts them in every snapshot.
export const WATCHED_SLOT_AT = 16
export const PROFILING_AT = 20
export const COUNTERS_AT = 32
/** Room for a short string or a saved record that the host passes in. */
export const SCRATCH_AT = 256

export const HEAP_BYTES = 65536
export const VALUE_BYTES = 8

// A value is a double, or this mark in its high word and an integer in its low, or a handle.
export const INTEGER_MARK = 0xffffffff
export const EXPONENT_BITS = 0x7ff00000
export const HANDLE_KIND_MASK = 15
export enum Handle {
  Special = 0,
  Function = 3,
  InImage = 4,
  /** So are the kinds above it, which are closures and bound functions. */
  OnHeap = 8,
}
/** The low words of the special values `true` and `false`. */
export const TRUE_HANDLE = 0x40
export const FALSE_HANDLE = 1

/** In an image's header, the offset of its table of functions. */
export const FUNCTION_TABLE_AT = 32
/** Each function's entry in an image's table of them. */
export const FUNCTION_HEADER_BYTES = 16

export enum Ctx {
  Globals = 0,
  Suspension = 70,
  PinCount = 74,
  Literal = 80,
  /** `this`, then the arguments. */
  Stack = 88,
  Image = 228,
  Frame = 232,
  Fiber = 236,
  Pins = 296,
}

export enum Fiber {
  Ctx = 44,
  PacketData = 8,
  PacketKind = 16,
  Role = 18,
  Command = 20,
}

export const PIN_BYTES = 24
export const PIN_GPIO_AT = 13
/** In a call's frame, the address of its function's header in the image. */
export const FRAME_FUNCTION_AT = 16
/** The frames that it was made in and called from, and its variables, which the function's header counts. */
export const FRAME_CLOSURE_AT = 8
export const FRAME_CALLER_AT = 12
export const FRAME_SLOTS_AT = 24
export const FUNCTION_SLOT_COUNT_AT = 8

/** A board's configuration has this much before its first entry. */
export const CONFIG_HEADER_BYTES = 88

// The collector's record. The heap comes straight after it.
export const COLLECTOR_BYTES = 24
export const FIRST_FREE_BLOCK_AT = 0
export const HEAP_POINTER_AT = 4
export const THRESHOLD_WORDS_AT = 12
export const ALLOCATED_WORDS_AT = 16

// A block on the heap starts with its size and its tag.
export const BLOCK_WORDS_MASK = 0xffffff
export const BLOCK_TAG_AT = 3
export const TAG_MASK = 15
export const NEXT_FREE_BLOCK_AT = 4
/** Arrays and objects both keep a length and a pointer to their values; an object's alternate with its keys. */
export const LENGTH_AT = 8
export const ITEMS_AT = 12
export const PROTOTYPE_AT = 4

export enum ImageField {
  Width = 4,
  Height = 6,
  Stride = 8,
  Pixels = 12,
  Buffer = 16,
}

/** In a role's specification, the class of its service. */
export const SERVICE_CLASS_AT = 4

export enum Tag {
  Array = 3,
  Map = 4,
  Buffer = 5,
  String = 6,
  BoundFunction = 7,
  Frame = 8,
  LongString = 12,
  Image = 13,
}
