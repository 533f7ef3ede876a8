//! Runs a process for a limited time, and leaves nothing of it running.

use crate::Result;
use signal_hook::consts::TERM_SIGNALS;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

/// This much is kept of the start of a stream, and as much of its end.
const KEPT_BYTES: usize = 1 << 15;
const BETWEEN_LOOKS: Duration = Duration::from_millis(40);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// A shell that becomes this program hands over its children, which are not the code's.
#[cfg(target_os = "linux")]
static INHERITED: LazyLock<Vec<i32>> = LazyLock::new(children);

/// From now on Ctrl-C and its like make [`run`] fail, so that all is cleared away before the exit.
pub fn catch_interrupts() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, INTERRUPTED.clone())?;
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, INTERRUPTED.clone())?;
    }
    #[cfg(target_os = "linux")]
    LazyLock::force(&INHERITED);
    // A process that leaves its group and loses its parent then comes here, and can be ended.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    Ok(())
}

pub struct Ended {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    /// Standard output, if the command pipes it.
    pub output: String,
    pub errors: String,
}

/// The process has `seconds` from the last time that `has_moved_on` said so.
pub fn run(
    command: &mut Command,
    seconds: u64,
    mut has_moved_on: impl FnMut() -> bool,
) -> Result<Ended> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut child = command.stderr(Stdio::piped()).spawn().map_err(|error| {
        let name = command.get_program().display();
        match error.kind() {
            io::ErrorKind::NotFound => format!("{name} is missing: install it, or check its path"),
            _ => format!("{name}: {error}"),
        }
    })?;
    let id = child.id();
    let mut streams = [Stream::new(child.stdout.take()), Stream::new(child.stderr.take())];
    let (exit, exited) = mpsc::channel();
    let waiter = thread::spawn(move || exit.send(child.wait()));

    let mut since = Instant::now();
    let status = loop {
        if let Ok(status) = exited.recv_timeout(BETWEEN_LOOKS) {
            break status.ok();
        }
        streams.iter_mut().for_each(Stream::drain);
        since = if has_moved_on() { Instant::now() } else { since };
        if since.elapsed().as_secs() >= seconds || INTERRUPTED.load(Ordering::Relaxed) {
            break None;
        }
    };
    end_group(id);
    let _ = waiter.join();
    #[cfg(target_os = "linux")]
    end_strays();
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Err("interrupted".into());
    }
    let [output, errors] = streams.map(Stream::text);
    Ok(Ended { status, output, errors })
}

/// A pipe holds all that a quick process prints, so only a slow one is worth a thread.
struct Stream {
    unread: Option<Box<dyn Read + Send>>,
    draining: Option<mpsc::Receiver<String>>,
}

impl Stream {
    fn new(pipe: Option<impl Read + Send + 'static>) -> Self {
        Self { unread: pipe.map(|pipe| Box::new(pipe) as _), draining: None }
    }

    fn drain(&mut self) {
        if let Some(pipe) = self.unread.take() {
            let (send, text) = mpsc::channel();
            thread::spawn(move || send.send(read_ends(pipe)));
            self.draining = Some(text);
        }
    }

    fn text(mut self) -> String {
        // Where strays cannot be ended, one may hold the pipe open for ever.
        if !cfg!(target_os = "linux") {
            self.drain();
        }
        let drained = |text: mpsc::Receiver<_>| text.recv_timeout(Duration::from_secs(5)).ok();
        self.draining.and_then(drained).or(self.unread.map(read_ends)).unwrap_or_default()
    }
}

/// Reads to the end, and drops the middle of a long text.
fn read_ends(mut pipe: impl Read) -> String {
    let mut kept = Vec::new();
    while pipe.by_ref().take(KEPT_BYTES as u64).read_to_end(&mut kept).is_ok_and(|len| len > 0) {
        if kept.len() > 2 * KEPT_BYTES {
            kept.drain(KEPT_BYTES..kept.len() - KEPT_BYTES);
        }
    }
    String::from_utf8_lossy(&kept).into_owned()
}

#[cfg(unix)]
fn end_group(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    // It fails if all have ended already.
    let _ = Pid::from_raw(id as i32).map(|group| kill_process_group(group, Signal::KILL));
}

#[cfg(not(unix))]
fn end_group(id: u32) {
    let _ = Command::new("taskkill").args(["/f", "/t", "/pid", &id.to_string()]).output();
}

#[cfg(target_os = "linux")]
fn children() -> Vec<i32> {
    let list = std::fs::read_to_string(format!("/proc/self/task/{}/children", std::process::id()));
    list.unwrap_or_default().split(' ').filter_map(|id| id.parse().ok()).collect()
}

/// Ends the children that the code left. As each goes, its own children become this program's.
#[cfg(target_os = "linux")]
fn end_strays() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
    let first = || children().into_iter().find(|id| !INHERITED.contains(id));
    while let Some(stray) = first().and_then(Pid::from_raw) {
        let wait = |()| waitpid(Some(stray), WaitOptions::empty());
        if kill_process(stray, Signal::KILL).and_then(wait).is_err() {
            return;
        }
    }
}

/// How a process ended, for one that should have gone on, with its last error.
pub fn describe(status: ExitStatus, errors: &str) -> String {
    let is_error = |line: &&str| line.contains("Error") || line.contains("Exception");
    let mut lines = errors.lines().rev().filter(|line| !line.trim().is_empty());
    let last = lines.clone().find(is_error).or_else(|| lines.next());
    format!(
        "it ended with {status}{}",
        last.map_or(String::new(), |line| format!(": {}", line.trim()))
    )
}
