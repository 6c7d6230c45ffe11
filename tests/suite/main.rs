//! All tests, as one crate so that they share their helpers. The modules mirror `src/`.
//!
//! Those that are slow, wait for real timeouts or need g++ run with `cargo test -- --ignored`.

mod algorithms {
    mod lessons;
    mod submissions;
}
mod bin {
    mod explain;
    mod samples;
}
mod coins;
mod degrees;
mod harness;
mod horses;
#[cfg(unix)]
mod readme;
mod support;
