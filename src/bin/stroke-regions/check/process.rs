//! Runs a process with limited time and memory, and leaves nothing of it running.

use super::{cleanup, memory};
use crate::Result;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use stroke_regions::Message;
use stroke_regions::check::{Fault, quoted};

/// For a process and all that it has started. The manual gives this number.
const MAX_MEMORY_BYTES: u64 = 2 << 30;
/// This much is kept of the start of a stream, and as much of its end.
const KEPT_BYTES: usize = 1 << 15;
const BETWEEN_LOOKS: Duration = Duration::from_millis(40);
const BETWEEN_MEMORY_LOOKS: Duration = Duration::from_millis(250);

pub struct Finished {
    /// How it exited, or else why it did not start or was stopped.
    pub status: std::result::Result<ExitStatus, Fault>,
    /// Standard output, if the command pipes it.
    pub output: String,
    pub errors: String,
}

impl Finished {
    pub fn has_succeeded(&self) -> bool {
        self.status.as_ref().is_ok_and(ExitStatus::success)
    }

    /// The most telling line of its errors.
    pub fn last_error(&self) -> String {
        let is_error = |line: &&str| line.contains("Error") || line.contains("Exception");
        let mut lines = self.errors.lines().rev().filter(|line| !line.trim().is_empty());
        quoted(lines.clone().find(is_error).or_else(|| lines.next()).unwrap_or_default())
    }

    /// The fault of a process that should have gone on, or succeeded.
    pub fn fault(&self) -> Fault {
        let status = match &self.status {
            Ok(status) => status.to_string(),
            Err(fault) => return fault.clone(),
        };
        let error = self.last_error();
        let id = if error.is_empty() { "verdict-ended" } else { "verdict-ended-with-error" };
        Fault::error(Message::new(id).with("status", status).with("error", error))
    }
}

/// The process has `seconds` from the last time that `has_moved_on` said so.
pub fn run(
    mut command: Command,
    seconds: u32,
    has_moved_on: impl FnMut() -> bool,
) -> Result<Finished> {
    command.stderr(Stdio::piped());
    let name = command.get_program().display().to_string();
    let mut child = match in_own_group(command).spawn() {
        Ok(child) => child,
        Err(error) => {
            let status = Err(could_not_start(&name, &error));
            return Ok(Finished { status, output: String::new(), errors: String::new() });
        }
    };
    let streams = Stream::new(child.stdout().take()).and_then(|output| {
        let mut errors = Stream::new(child.stderr().take())?;
        // The group's own wait would lose the status while others of the group still run.
        let status = watch(child.inner_mut(), &mut errors, seconds, has_moved_on)?;
        Ok((status, output, errors))
    });
    // It fails if all have ended already.
    let _ = child.start_kill();
    let _ = child.inner_mut().kill();
    cleanup::end_orphans();
    cleanup::stop_if_interrupted()?;
    let (status, output, errors) = streams?;
    Ok(Finished { status, output: output.text(), errors: errors.text() })
}

fn in_own_group(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command
}

fn could_not_start(name: &str, error: &io::Error) -> Fault {
    let message = match error.kind() {
        io::ErrorKind::NotFound => Message::new("verdict-lacks-program"),
        _ => Message::new("verdict-program-failed").with("error", error.to_string()),
    };
    Fault::lacking(message.with("name", name))
}

/// Waits until the process exits, or passes a limit.
fn watch(
    child: &mut dyn ChildWrapper,
    errors: &mut Stream,
    seconds: u32,
    mut has_moved_on: impl FnMut() -> bool,
) -> io::Result<std::result::Result<ExitStatus, Fault>> {
    let (mut moved_at, mut measured_at) = (Instant::now(), Instant::now());
    // A process closes its streams just before it exits, so from then on the looks start close.
    let mut pause = Duration::from_micros(20);
    loop {
        if errors.has_closed_within(BETWEEN_LOOKS) {
            thread::sleep(pause);
            pause = BETWEEN_LOOKS.min(2 * pause);
        }
        if let Some(status) = child.try_wait()? {
            return Ok(Ok(status));
        }
        if has_moved_on() {
            moved_at = Instant::now();
        }
        if moved_at.elapsed().as_secs() >= u64::from(seconds) || cleanup::is_interrupted() {
            return Ok(Err(Fault::out_of_time()));
        }
        if measured_at.elapsed() > BETWEEN_MEMORY_LOOKS {
            if memory::with_descendants(child.id()) > MAX_MEMORY_BYTES {
                return Ok(Err(Fault::out_of_memory()));
            }
            measured_at = Instant::now();
        }
    }
}

/// A pipe that a thread reads to its end, so that the process never waits to write.
struct Stream {
    arriving: Receiver<String>,
    text: String,
}

impl Stream {
    fn new(pipe: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let (sender, arriving) = mpsc::channel();
        if let Some(pipe) = pipe {
            thread::Builder::new().spawn(move || sender.send(read_ends(pipe)))?;
        }
        Ok(Self { arriving, text: String::new() })
    }

    fn has_closed_within(&mut self, time: Duration) -> bool {
        match self.arriving.recv_timeout(time) {
            Ok(text) => self.text = text,
            Err(RecvTimeoutError::Timeout) => return false,
            Err(RecvTimeoutError::Disconnected) => {}
        }
        true
    }

    fn text(mut self) -> String {
        // Where orphans cannot be ended, one may hold the pipe open for ever.
        self.has_closed_within(Duration::from_secs(5));
        self.text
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
