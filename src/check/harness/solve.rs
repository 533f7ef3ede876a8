$CODE

// Compile and run this file as it is, and paste what it prints back into the page.
fn main() {
    harness::run(|grid| $OWNERregions_by_slashes(grid) as i64);
}

mod harness {
    use std::fs::{self, File};
    use std::io::{self, Write};
    use std::sync::Mutex;
    use std::sync::mpsc;
    use std::time::{Duration, Instant};
    use std::{panic, process, thread};

    const LABEL: &str = "$LABEL";
    static ANSWERS: Mutex<Option<File>> = Mutex::new(None);

    fn say(text: &str) {
        let _ = match ANSWERS.lock().unwrap().as_mut() {
            Some(file) => file.write_all(text.as_bytes()),
            None => io::stdout().write_all(text.as_bytes()).and(io::stdout().flush()),
        };
    }

    fn finish(text: &str) {
        say(&format!("{text}#end\n"));
        process::exit(0);
    }

    pub fn run(solve: fn(Vec<String>) -> i64) {
        let boards = if LABEL.is_empty() {
            *ANSWERS.lock().unwrap() = File::create("answers.txt").ok();
            fs::read_to_string("boards.txt").unwrap()
        } else {
            say(&format!("\n{LABEL}"));
            BOARDS.join(";")
        };
        panic::set_hook(Box::new(|panic| {
            let place = panic.location().filter(|place| place.file() == file!());
            let text = panic.to_string();
            // The first line gives the place again.
            let message = text.split_once('\n').map_or(&*text, |(_, message)| message);
            finish(&format!("!{} panic: {message}", place.map_or(0, |place| place.line())));
        }));

        let (answered, answers) = mpsc::channel();
        let answer_all = move || {
            let mut spent = Duration::ZERO;
            say("$START");
            for board in boards.split(';') {
                let started = Instant::now();
                let count = solve(board.split(',').map(String::from).collect());
                spent += started.elapsed();
                say(&format!("{count},"));
                let _ = answered.send(Instant::now());
            }
            finish(&format!("@{}", spent.as_micros()));
        };
        thread::Builder::new().stack_size(128 << 20).spawn(answer_all).unwrap();
        let mut since = Instant::now();
        while since.elapsed().as_secs() < $SECONDS {
            thread::sleep(Duration::from_millis(50));
            since = answers.try_iter().last().unwrap_or(since);
        }
        finish("?0 ");
    }

    const BOARDS: &[&str] = &[
        "$BOARDS",
    ];
}
