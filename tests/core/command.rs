use crate::options::options;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use stroke_regions::figure::Figure;

const COMMAND: &str = env!("CARGO_BIN_EXE_stroke-regions");

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(COMMAND);
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // It may stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

#[track_caller]
fn prints(arguments: &[&str], input: &[u8]) -> String {
    let Output { status, stdout, stderr } = run(arguments, input);
    assert_eq!((status.code(), &*String::from_utf8_lossy(&stderr)), (Some(0), ""));
    String::from_utf8(stdout).unwrap()
}

#[track_caller]
fn assert_refused(output: Output, words: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && output.stdout.is_empty() && message.contains(words),
        "{output:?}"
    );
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn it_prints_a_count_for_each_board() {
    assert_eq!(prints(&["--board", "12-21"], b""), "5\n");
    assert_eq!(prints(&[], b"2 2\n/\\\n\\/\n1 1\n/\n0 0\n"), "5\n2\n");
    assert_eq!(prints(&["-", "--method=pixels-2"], b"00\n11"), "3\n");
    assert!(
        prints(&["--help"], b"").contains("--board")
            && prints(&["-V"], b"").contains(env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn json_and_labels_describe_the_regions() {
    let measures = r#""enclosed":1,"enclosed_area":2,"largest_enclosed_area":2"#;
    let labels = "[0,1,1,0,2,2,1,1,1,1,3,3,1,4,4,1]";
    assert_eq!(
        prints(&["--json", "--labels"], b"12-21"),
        format!(r#"{{"rows":2,"cols":2,"regions":5,{measures},"labels":{labels}}}"#) + "\n"
    );
    assert_eq!(prints(&["--labels"], b"12-21"), "5\n0 1 1 0  2 2 1 1\n1 1 3 3  1 4 4 1\n");
    assert!(
        prints(&["--json", "--method", "cells"], b"12-21")
            .contains(r#""regions":4,"method":"cells","true_regions":5,"#)
    );
    assert!(
        prints(&["--json"], b"12120-21202-00021")
            .contains(r#""enclosed":2,"enclosed_area":6,"largest_enclosed_area":4"#)
    );
}

#[test]
fn files_may_be_utf_8_or_utf_16_with_a_mark() {
    let (text, file) = ("\u{feff}╱╲\r\n╲╱\r\n", empty_folder("encodings").join("board.txt"));
    let utf_16 =
        |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        fs::write(&file, bytes).unwrap();
        assert_eq!(prints(&[file.to_str().unwrap()], b""), "5\n");
    }
}

#[test]
fn bad_input_gets_a_message_and_status_2() {
    assert_refused(run(&[], b"12\n2x"), "At line 2, column 2");
    assert_refused(run(&[], b""), "empty");
    assert_refused(run(&[], b"1\xff"), "not text");
    assert_refused(run(&["no-such-file"], b""), "no-such-file");
    assert_refused(run(&["--bored"], b""), "--help");
    assert_refused(run(&["--board", "1", "other"], b""), "cannot be used with");
    assert_refused(run(&["--method", "guess"], b"1"), "triangles, triangles-four-way");
    assert_refused(
        run(&["--method", "cells"], format!("1-1\n{0}-{0}", "0".repeat(501)).as_bytes()),
        "500×500",
    );
    assert_refused(run(&["--svg", "unused.svg"], b"1-1\n2-2"), "one board");
    assert_refused(run(&[], &vec![b'\n'; 65 << 20]), "64 MiB");
}

#[test]
fn pictures_are_written_whole_or_not_at_all() {
    let folder = empty_folder("pictures");
    let [svg, png, lost] =
        ["a.svg", "a.png", "none/a.png"].map(|name| folder.join(name).to_str().unwrap().to_owned());
    assert_eq!(prints(&["--svg", &svg, "--png", &png], b"12-21"), "5\n");
    let good = fs::read_to_string(&svg).unwrap();
    assert!(good.contains("5 regions"));
    let picture = resvg::tiny_skia::Pixmap::load_png(&png).unwrap();
    assert_eq!(picture.width(), 960);
    assert_eq!(picture.data()[4 * (960 * 40 + 40)..][..4], [0xff, 0xe0, 0x4a, 0xff]);

    assert_refused(run(&["--svg", &svg], "0".repeat(501).as_bytes()), "Use PNG");
    assert_refused(run(&["--png", &lost], b"1"), "a.png");
    if cfg!(unix) {
        // The disk is full after one block.
        let script = r#"trap "" XFSZ; ulimit -f 1; "$0" --board "$1" --svg "$2""#;
        let output =
            Command::new("sh").args(["-c", script, COMMAND, &"12".repeat(200), &svg]).output();
        assert_refused(output.unwrap(), "a.svg");
    }
    assert_eq!(
        (fs::read_to_string(&svg).unwrap(), fs::read_dir(&folder).unwrap().count()),
        (good, 2)
    );
}

#[test]
fn a_picture_never_replaces_the_board_or_the_other_picture() {
    let folder = empty_folder("same-file");
    fs::write(folder.join("mine.txt"), "12-21").unwrap();
    fs::hard_link(folder.join("mine.txt"), folder.join("link.txt")).unwrap();
    for (arguments, words) in [
        ("mine.txt --svg mine.txt", "another name"),
        ("mine.txt --png ../same-file/mine.txt", "another name"),
        ("mine.txt --svg link.txt", "another name"),
        ("--svg mine.txt", "another name"),
        ("mine.txt --svg new --png ./new", "the same file"),
    ] {
        let mut command = Command::new(COMMAND);
        command.args(arguments.split(' ')).current_dir(&folder);
        command.stdin(fs::File::open(folder.join("mine.txt")).unwrap());
        assert_refused(command.output().unwrap(), words);
    }
    assert_eq!(fs::read_to_string(folder.join("mine.txt")).unwrap(), "12-21");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn completions_know_the_flags_of_the_option_table_and_of_check() {
    let script = prints(&["completions", "bash"], b"");
    assert!(script.contains("--piece-labels") && script.contains("--time-limit"));
}

#[test]
fn every_option_that_changes_a_picture_is_a_flag() {
    let file = empty_folder("flags").join("a.svg");
    for words in [
        "method=pixels-2 step=3",
        "numbers digits mark=region:2",
        "hide-count method=triangles step=end joins piece-labels=side by-size=off compression=off",
    ] {
        let flags: Vec<_> = words.split(' ').map(|word| format!("--{word}")).collect();
        let flags = flags.iter().map(String::as_str).chain(["--svg", file.to_str().unwrap()]);
        prints(&flags.collect::<Vec<_>>(), b"12-21");
        let figure = Figure::new("12-21".parse().unwrap(), options(words)).unwrap();
        let expected = figure.to_svg(&Default::default(), None).unwrap() + "\n";
        assert_eq!(fs::read_to_string(&file).unwrap(), expected);
    }
    assert!(prints(&["--help"], b"").contains("--piece-labels <KIND>"));
    assert_refused(run(&["--numbers"], b"1"), "add --svg FILE or --png FILE");
    assert_refused(run(&["--step", "soon"], b"1"), "The option step has a bad value");
    assert_refused(run(&["--readonly"], b"1"), "--help");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let board = vec!["12".repeat(100); 200].join("-");
    let mut command = Command::new(COMMAND);
    let mut child = command
        .args(["--labels", "--board", &board])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn what_is_past_a_limit_is_refused_within_8_mb_of_data() {
    let file = empty_folder("limits").join("board.txt");
    let limited = || {
        Command::new("sh")
            .args(["-c", r#"ulimit -d 8000; "$0" "$1""#, COMMAND])
            .arg(&file)
            .output()
            .unwrap()
    };
    for (text, limit) in [
        ("100000 100000\n/".into(), "4096"),
        ("4096 4096\n/".into(), "4096×4096"),
        ("[".repeat(1 << 20), "No board was found"),
        ("1".repeat(1 << 20), "4096"),
    ] {
        fs::write(&file, text).unwrap();
        assert_refused(limited(), limit);
    }
    fs::File::create(&file).unwrap().set_len(1 << 30).unwrap();
    assert_refused(limited(), "64 MiB");
    fs::remove_file(&file).unwrap();
}

#[test]
#[cfg(target_os = "linux")]
fn running_out_of_memory_gets_a_message_and_status_2() {
    let folder = empty_folder("memory");
    fs::write(folder.join("board.txt"), ("12".repeat(2048) + "\n").repeat(4096)).unwrap();
    for flags in ["--json", "--labels", "--png a.png"] {
        let script = format!(r#"ulimit -v 60000; "$0" board.txt {flags} > /dev/null"#);
        let output =
            Command::new("sh").args(["-c", &script, COMMAND]).current_dir(&folder).output();
        assert_refused(output.unwrap(), "not enough memory");
    }
    fs::remove_dir_all(folder).unwrap();
}
