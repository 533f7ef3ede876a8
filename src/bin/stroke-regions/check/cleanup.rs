//! Sees to it that no process of the code's outlives the check, even after Ctrl-C.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on Ctrl-C and its like only set a flag, so that all is cleared away before the exit.
pub fn begin() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, INTERRUPTED.clone())?;
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, INTERRUPTED.clone())?;
    }
    #[cfg(target_os = "linux")]
    orphans::adopt();
    Ok(())
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub fn stop_if_interrupted() -> crate::Result<()> {
    if is_interrupted() { Err("the check was interrupted".into()) } else { Ok(()) }
}

/// Ends the processes that have left their group and lost their parent. Only Linux can find them.
pub fn end_orphans() {
    #[cfg(target_os = "linux")]
    orphans::end();
}

#[cfg(target_os = "linux")]
mod orphans {
    use rustix::process::{self, Pid, Signal, WaitOptions};
    use std::sync::Mutex;

    /// A shell that becomes this program hands over its children, which are not the code's.
    static INHERITED: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

    /// From now on an orphan becomes a child of the main thread.
    pub fn adopt() {
        if let Ok(mut inherited) = INHERITED.lock() {
            *inherited = children();
        }
        let _ = process::set_child_subreaper(Some(process::getpid()));
    }

    /// Those of the main thread. Checks that run side by side start theirs from other threads.
    fn children() -> Vec<Pid> {
        let path = format!("/proc/self/task/{}/children", std::process::id());
        let list = std::fs::read_to_string(path).unwrap_or_default();
        list.split(' ').filter_map(|id| Pid::from_raw(id.parse().ok()?)).collect()
    }

    /// As each orphan goes, its own children become orphans.
    pub fn end() {
        let Ok(inherited) = INHERITED.lock() else { return };
        while let Some(orphan) = children().into_iter().find(|id| !inherited.contains(id)) {
            let killed = process::kill_process(orphan, Signal::KILL);
            if killed.and_then(|()| process::waitpid(Some(orphan), WaitOptions::empty())).is_err() {
                return;
            }
        }
    }
}
