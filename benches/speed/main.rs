//! Times the release binary against the targets in `docs/performance.md`. It reads memory and CPU
//! from `/proc`, so it measures only on Linux.
//!
//! `ADIT_BASELINE` may name a command that prints "... N trials a second", to time beside the forecast.

#[cfg(target_os = "linux")]
mod linux;

fn main() {
    #[cfg(target_os = "linux")]
    linux::measure();
}
