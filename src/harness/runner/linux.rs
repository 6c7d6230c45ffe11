//! Reads from `/proc` which processes belong to a program, whether they are running, and how much
//! CPU time they have used.
//!
//! `/proc` shows the PID namespace of whoever mounted it (`man 7 pid_namespaces`). In a sandbox
//! that does not remount it, killing by its ids could kill unrelated processes, so it counts as
//! absent.

use std::{fs, path::Path, process, time::Duration};

const PROC_DIRECTORY: &str = "/proc";

// Indices of the fields that follow the name in a `stat` file, as in `man 5 proc`.
const STATE_INDEX: usize = 0;
const PARENT_ID_INDEX: usize = 1;
const GROUP_ID_INDEX: usize = 2;
/// User and system time, of the process and then of the children that it has waited for.
const CPU_TIME_INDICES: [usize; 4] = [11, 12, 13, 14];
/// The unit of those times.
const TICK: Duration = Duration::from_millis(10);

/// One `stat` file, of a process or a thread.
#[derive(Debug, PartialEq)]
pub struct Status {
    pub id: u32,
    pub parent_id: u32,
    pub group_id: u32,
    /// It is running, or waiting for a core. For a process, this describes only its main thread.
    pub is_runnable: bool,
    pub cpu_time: Duration,
}

/// Returns the id of each group that one of `root_ids` or a descendant may lead. A parent's group
/// precedes its child's. Without `/proc`, this returns only `root_ids`.
pub(super) fn list_group_ids(root_ids: &[u32]) -> Vec<u32> {
    find_group_ids(root_ids, &list_processes(Path::new(PROC_DIRECTORY)))
}

/// Whether the groups of `list_group_ids` have a runnable thread, and have together used less than
/// `max_cpu_time`. Without `/proc`, this is false.
pub(super) fn is_runnable_within(root_ids: &[u32], max_cpu_time: Duration) -> bool {
    let processes = list_processes(Path::new(PROC_DIRECTORY));
    let group_ids = find_group_ids(root_ids, &processes);
    let mut is_runnable = false;
    let mut cpu_time = Duration::ZERO;
    for process in &processes {
        if group_ids.contains(&process.group_id) {
            is_runnable |= has_runnable_thread(process.id);
            cpu_time += process.cpu_time;
        }
    }
    is_runnable && cpu_time < max_cpu_time
}

/// A group has the id of its leader, so this is a breadth-first search for the descendants' ids.
/// The id of one that leads no group matches no group, and is harmless.
fn find_group_ids(root_ids: &[u32], processes: &[Status]) -> Vec<u32> {
    let mut ids = root_ids.to_vec();
    let mut parent_index = 0;
    while parent_index < ids.len() {
        for process in processes {
            if process.parent_id == ids[parent_index] {
                ids.push(process.id);
            }
        }
        parent_index += 1;
    }
    ids
}

/// Returns no process if `proc_directory` belongs to another PID namespace. It is a parameter so
/// that this can be tested without the privilege to create one.
pub fn list_processes(proc_directory: &Path) -> Vec<Status> {
    let Ok(self_target) = fs::read_link(proc_directory.join("self")) else { return Vec::new() };
    if self_target != process::id().to_string() {
        return Vec::new();
    }
    let Ok(entries) = fs::read_dir(proc_directory) else { return Vec::new() };
    let mut processes = Vec::new();
    for entry in entries.flatten() {
        if let Some(status) = read_status(&entry.path()) {
            processes.push(status);
        }
    }
    processes
}

/// Any thread counts, as the main thread of a JVM only waits.
fn has_runnable_thread(process_id: u32) -> bool {
    let task_directory = format!("{PROC_DIRECTORY}/{process_id}/task");
    let Ok(threads) = fs::read_dir(task_directory) else { return false };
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
    let (id, _) = text.split_once(' ')?;
    let (_, after_name) = text.rsplit_once(')')?;
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    let mut cpu_time = Duration::ZERO;
    for index in CPU_TIME_INDICES {
        let tick_count: u32 = fields.get(index)?.parse().ok()?;
        cpu_time += tick_count * TICK;
    }
    Some(Status {
        id: id.parse().ok()?,
        parent_id: fields[PARENT_ID_INDEX].parse().ok()?,
        group_id: fields[GROUP_ID_INDEX].parse().ok()?,
        is_runnable: fields[STATE_INDEX] == "R",
        cpu_time,
    })
}
