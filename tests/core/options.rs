use stroke_regions::ErrorKind;
use stroke_regions::figure::{OPTIONS, Options};

pub fn options(words: &str) -> Options {
    let mut options = Options::default();
    for word in words.split_whitespace() {
        let (name, text) = word.split_once('=').unwrap_or((word, ""));
        options.set(name, Some(text)).unwrap();
    }
    options
}

fn written(options: &Options) -> String {
    let words = options.written().map(|(name, text)| format!("{name}={text}"));
    words.collect::<Vec<_>>().join(" ").replace("= ", " ").trim_end_matches('=').into()
}

const EVERY: &str = "method=corners step=end controls code=cpp views=forest by-size=off compression=on quiz \
    piece-labels=side joins numbers digits mark=cell:0,1 hide-count line-art grid-lines=off theme=dark \
    task=make goal=3 moves=0 random=5x6 seed=4294967295 points bare readonly";

#[test]
fn every_option_is_written_as_it_was_read_in_any_order_and_can_be_unset() {
    assert_eq!(EVERY.split(' ').count(), OPTIONS.len());
    let mut all = options(&EVERY.split(' ').rev().collect::<Vec<_>>().join(" "));
    assert_eq!(written(&all), EVERY);
    OPTIONS.iter().for_each(|row| all.set(row.name, None).unwrap());
    assert_eq!(written(&all), "");
}

#[test]
fn options_are_understood_as_people_write_them() {
    for (given, understood) in [
        ("Readonly hideCount METHOD=Triangles", "method=triangles hide-count readonly"),
        ("readonly=readonly numbers=false digits=true joins=off", "digits readonly"),
        ("compression by_size=false step=007", "step=7 by-size=off compression=on"),
        ("gridLines=on Random=5×6 task= THEME=Light", "theme=light random=5x6"),
        ("step=99999999999999999999 piece-labels=index method= code=", "step=end"),
        ("mark=Cells:(0,1),(2,3);triangle:0,3,0", "mark=cell:0,1 cell:2,3 triangle:0 triangle:3"),
    ] {
        assert_eq!(written(&options(given)), understood);
    }
}

#[test]
fn a_refused_option_says_why_and_changes_nothing() {
    let too_many: String = (0..300).map(|index| format!("triangle:{index} ")).collect();
    let mut all = options(EVERY);
    for (name, text, words) in [
        ("control", "", "no option \"control\". The options are method, step, controls"),
        ("method", "nope", "The methods are triangles"),
        ("step", "-1", "step has a bad value. Write a whole number or \"end\", not \"-1\"."),
        ("task", "draw", "count, make, break, join"),
        ("goal", "two", "whole number"),
        ("seed", "4294967296", "from 0 to 4294967295"),
        ("random", "5", "such as 5x6"),
        ("random", "0x5", "from 1 to 4096"),
        ("random", "5x4097", "from 1 to 4096"),
        ("step", "1.5", "whole number"),
        ("code", "rust", "python, cpp, java, javascript"),
        ("numbers", "maybe", "on or off"),
        ("piece-labels", "all", "index, side, none"),
        ("mark", "cell:1", "such as region:2"),
        ("mark", "region cell:0,0", "such as"),
        ("mark", "7", "such as"),
        ("mark", "corner:1", "such as"),
        ("mark", "region:1.5", "such as"),
        ("mark", &too_many, "up to 256"),
    ] {
        let error = all.set(name, Some(text)).unwrap_err();
        assert!(error.kind == ErrorKind::Option && error.message.contains(words), "{error}");
        assert_eq!(written(&all), EVERY);
    }
}

/// Posts and worksheets depend on these boards. A change here is a fault, not a new expectation.
#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let board =
        |words, any_seed| options(words).random_board(any_seed).unwrap().unwrap().to_string();
    assert_eq!(board("random=5x6 seed=1", 99), "221112-120111-222011-210020-001102");
    assert_eq!(board("random=2x3 seed=4294967295", 99), "222-011");
    assert_eq!(board("random=5x6", 1), board("random=5x6 seed=1", 2));
    assert_ne!(board("random=5x6", 1), board("random=5x6", 2));
}
