//! Measures the CPU time of child processes. The layout of `struct rusage` here is that of 64-bit
//! systems.

use std::ffi::{c_int, c_long};
use std::time::Duration;

/// The value is the same on Linux, macOS and the BSDs.
const RUSAGE_CHILDREN: c_int = -1;

/// Where this has 32 bits, padding follows it.
type Microseconds = cfg_select! {
    target_vendor = "apple" => i32,
    _ => i64,
};

#[repr(C)]
#[derive(Default)]
struct TimeValue {
    seconds: i64,
    microseconds: Microseconds,
}

impl TimeValue {
    fn to_duration(&self) -> Duration {
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(self.microseconds as u64)
    }
}

#[repr(C)]
#[derive(Default)]
struct ResourceUsage {
    user_time: TimeValue,
    system_time: TimeValue,
    other_counters: [c_long; 14],
    /// musl declares these too, which makes its struct the largest.
    reserved: [c_long; 16],
}

const _: () = assert!(size_of::<ResourceUsage>() == 272);

// SAFETY: the function writes only the one `struct rusage` that its reference points to.
#[expect(unsafe_code, reason = "std cannot measure CPU time")]
unsafe extern "C" {
    safe fn getrusage(who: c_int, usage: &mut ResourceUsage) -> c_int;
}

/// Returns the user and system time of all the children that this process has waited for so far,
/// and of the descendants that those have waited for.
pub(super) fn read_children_cpu_time() -> Option<Duration> {
    let mut usage = ResourceUsage::default();
    if getrusage(RUSAGE_CHILDREN, &mut usage) != 0 {
        return None;
    }
    Some(usage.user_time.to_duration() + usage.system_time.to_duration())
}
