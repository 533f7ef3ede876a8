//! Measures the memory that a process uses. A limit that the system holds would count address
//! space, of which Java and the sanitizer reserve far more than they use.

use std::fs;
use std::iter::successors;
use std::path::Path;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// The bytes in use by a process and by all that it has started.
pub fn with_descendants(root: u32) -> u64 {
    let root = Pid::from_u32(root);
    // Reading every process of the machine costs far more than reading these few.
    let tree = listed_tree(root);
    let to_read = tree.as_deref().map_or(ProcessesToUpdate::All, ProcessesToUpdate::Some);
    let mut system = System::new();
    let wanted = ProcessRefreshKind::nothing().with_memory().without_tasks();
    system.refresh_processes_specifics(to_read, true, wanted);

    let processes = system.processes();
    let ancestors = |id: Pid| successors(Some(id), |id| processes.get(id)?.parent());
    // On Windows a reused id can make a circle of parents.
    let is_in_tree = |id: Pid| ancestors(id).take(processes.len()).any(|id| id == root);
    processes
        .values()
        .filter(|process| is_in_tree(process.pid()))
        .map(|process| process.memory())
        .sum()
}

/// A process and its descendants, where the system lists each thread's children, as Linux does.
fn listed_tree(root: Pid) -> Option<Vec<Pid>> {
    if !Path::new("/proc/thread-self/children").exists() {
        return None;
    }
    let mut tree = vec![root];
    let mut next = 0;
    while let Some(&id) = tree.get(next) {
        for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            tree.extend(children.split_whitespace().flat_map(str::parse::<Pid>));
        }
        next += 1;
    }
    Some(tree)
}
