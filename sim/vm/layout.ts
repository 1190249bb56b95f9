// The seam with the VM's C code: the functions that we call or replace, and where its structures keep their
// fields in the WebAssembly build of the pinned release.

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
  "devs_fiber_sleep",
  "devs_gc",
  "jd_settings_set_bin",
] as const

/** Stock functions that the host calls, besides those that were exported already. */
export const VM_FUNCTIONS = [
  "dcfg_get_entry",
  "devs_bufferish_data",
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
/** The low word of the value `true`. */
export const TRUE_HANDLE = 0x40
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
  Pins = 296,
}

export enum Fiber {
  PacketData = 8,
  PacketKind = 16,
  Role = 18,
  Command = 20,
}

export const PIN_BYTES = 24
export const PIN_GPIO_AT = 13
/** In a call's frame, the address of its function's header in the image. */
export const FRAME_FUNCTION_AT = 16

/** The low four bits of a heap block's top byte. */
export enum Tag {
  Array = 3,
  Map = 4,
  Buffer = 5,
  String = 6,
}
