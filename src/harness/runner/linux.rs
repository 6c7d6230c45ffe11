//! Reads from `/proc` whether a process group is running, and how much CPU time it has used.

use std::{fs, path::Path, time::Duration};

// Indices of the fields that follow the name in a `stat` file, as in `man 5 proc`.
const STATE_INDEX: usize = 0;
const GROUP_ID_INDEX: usize = 2;
/// User and system time, of the process and then of the children that it has waited for.
const CPU_TIME_INDICES: [usize; 4] = [11, 12, 13, 14];
/// The unit of those times.
const TICK: Duration = Duration::from_millis(10);

/// One `stat` file, of a process or a thread.
#[derive(Debug, PartialEq)]
pub struct Status {
    /// It is running, or waiting for a core. For a process, this describes only its main thread.
    pub is_runnable: bool,
    pub group_id: u32,
    pub cpu_time: Duration,
}

/// Whether the processes of `group_ids` have a runnable thread, and have together used less than
/// `max_cpu_time`. Without `/proc`, this is false.
pub(super) fn is_runnable_within(group_ids: &[u32], max_cpu_time: Duration) -> bool {
    let Ok(processes) = fs::read_dir("/proc") else { return false };
    let mut is_runnable = false;
    let mut cpu_time = Duration::ZERO;
    for process in processes.flatten() {
        let directory = process.path();
        if let Some(status) = read_status(&directory)
            && group_ids.contains(&status.group_id)
        {
            is_runnable |= has_runnable_thread(&directory);
            cpu_time += status.cpu_time;
        }
    }
    is_runnable && cpu_time < max_cpu_time
}

/// Any thread counts, as the main thread of a JVM only waits.
fn has_runnable_thread(process_directory: &Path) -> bool {
    let Ok(threads) = fs::read_dir(process_directory.join("task")) else { return false };
    for thread in threads.flatten() {
        if read_status(&thread.path()).is_some_and(|status| status.is_runnable) {
            return true;
        }
    }
    false
}

/// Returns `None` if `directory` is not that of a process or thread, or if that has just ended.
fn read_status(directory: &Path) -> Option<Status> {
    let bytes = fs::read(directory.join("stat")).ok()?;
    parse_status(&bytes)
}

pub fn parse_status(bytes: &[u8]) -> Option<Status> {
    // The name is in parentheses, and may contain any bytes, including parentheses and spaces.
    let text = String::from_utf8_lossy(bytes);
    let (_, after_name) = text.rsplit_once(')')?;
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    let mut cpu_time = Duration::ZERO;
    for index in CPU_TIME_INDICES {
        let tick_count: u32 = fields.get(index)?.parse().ok()?;
        cpu_time += tick_count * TICK;
    }
    let is_runnable = fields[STATE_INDEX] == "R";
    let group_id = fields[GROUP_ID_INDEX].parse().ok()?;
    Some(Status { is_runnable, group_id, cpu_time })
}
