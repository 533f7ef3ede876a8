$CODE

// Compile and run this file as it is, and paste what it prints back into the page.
fn harness_solve(grid: Vec<String>) -> i64 {
    $OWNERregions_by_slashes(grid) as i64
}

fn main() {
    harness::run();
}

// It is kept small, since compiling it can take longer than all the boards do.
mod harness {
    use std::fs::{self, File};
    use std::io::{self, Write};
    use std::sync::OnceLock;
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::time::{Duration, Instant};
    use std::{fmt, panic, process, thread};

    const LABEL: &str = "$LABEL";
    const IS_ONE_FILE: bool = !LABEL.is_empty();
    /// The command keeps the time itself, but on Windows the main thread's stack is too small.
    const NEEDS_THREAD: bool = IS_ONE_FILE || cfg!(windows);
    static ANSWERS: OnceLock<File> = OnceLock::new();
    static ANSWERED: AtomicUsize = AtomicUsize::new(0);

    #[inline(never)]
    fn say(text: fmt::Arguments) {
        let text = fmt::format(text);
        if IS_ONE_FILE {
            let _ = io::stdout().write_all(text.as_bytes()).and(io::stdout().flush());
        } else if let Some(mut file) = ANSWERS.get() {
            let _ = file.write(text.as_bytes());
        }
    }

    fn finish(text: fmt::Arguments) {
        say(format_args!("{text}#end\n"));
        process::exit(0);
    }

    fn answer_all() {
        let boards = if IS_ONE_FILE { BOARDS.join(";") } else { fs::read_to_string("boards.txt").unwrap() };
        let mut spent = Duration::ZERO;
        say(format_args!("$START"));
        for board in boards.split(';') {
            let started = Instant::now();
            let count = super::harness_solve(board.split(',').map(String::from).collect());
            spent += started.elapsed();
            say(format_args!("{count},"));
            ANSWERED.fetch_add(1, Ordering::Relaxed);
        }
        finish(format_args!("@{}", spent.as_micros()));
    }

    fn keep_time() {
        let (mut seen, mut since) = (0, Instant::now());
        while since.elapsed().as_secs() < $SECONDS {
            thread::sleep(Duration::from_millis(50));
            let answered = ANSWERED.load(Ordering::Relaxed);
            if answered != seen {
                (seen, since) = (answered, Instant::now());
            }
        }
        finish(format_args!("?0 "));
    }

    pub fn run() {
        if IS_ONE_FILE {
            say(format_args!("\n{LABEL}"));
        } else {
            let _ = ANSWERS.set(File::create("answers.txt").unwrap());
        }
        panic::set_hook(Box::new(|panic| {
            let place = panic.location().filter(|place| place.file() == file!());
            let text = panic.payload().downcast_ref::<String>().map(String::as_str);
            let text = text.or(panic.payload().downcast_ref().copied()).unwrap_or("");
            finish(format_args!("!{} panic: {text}", place.map_or(0, |place| place.line())));
        }));
        if NEEDS_THREAD {
            thread::Builder::new().stack_size(64 << 20).spawn(answer_all).unwrap();
            keep_time();
        } else {
            answer_all();
        }
    }

    const BOARDS: &[&str] = &[
        "$BOARDS",
    ];
}
