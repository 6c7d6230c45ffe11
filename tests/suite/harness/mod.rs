mod checker;
mod cli;
mod io {
    mod decimal;
    mod invalid_input;
    #[cfg(target_os = "linux")]
    mod memory;
    mod parser;
    mod pipeline;
    #[cfg(target_os = "linux")]
    mod resources;
    mod splitter;
    mod streaming;
}
mod parallel_sort;
mod runner {
    #[cfg(target_os = "linux")]
    mod linux;
    #[cfg(target_os = "linux")]
    mod processes;
    mod sanitizers;
    mod spawn_error;
    mod stderr;
    mod termination;
}
mod stress {
    mod counterexamples;
    mod hints;
    mod judges;
    mod shrink;
    mod stalls;
    mod time_limits;
    mod verdict;
}
