mod embeds;
mod lines;
mod lists;
mod misreads;
mod pastes;
mod surroundings;

use crate::boards::{awkward_boards, every_board, seeded_boards};
use stroke_regions::board::{Form, MAX_TEXT_BYTES, read, read_possible};
use stroke_regions::{Board, Cell, ErrorKind, Position, Random};

/// The boards in a text, in digit notation and parted by spaces.
#[track_caller]
fn reads(text: &str, boards: &str) {
    let found = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let found: Vec<_> = found.iter().map(|reading| reading.board.to_string()).collect();
    assert_eq!(found.join(" "), boards, "{text:?}");
}

#[track_caller]
fn refuses(text: &str, words: &str) {
    let shown: String = text.chars().take(80).collect();
    let error = read(text).expect_err(&shown).to_string();
    assert!(error.contains(words), "{shown:?}: {error}");
}

/// The text is a question between these boards.
#[track_caller]
fn asks(text: &str, boards: &str) {
    let (possible, error) = read_possible(text);
    assert_eq!(error.as_ref().map(|error| error.kind), Some(ErrorKind::Ambiguous), "{text:?}");
    assert_eq!(read(text).err(), error);
    let possible: Vec<_> = possible.iter().map(|reading| reading.board.to_string()).collect();
    assert_eq!(possible.join(" "), boards, "{text:?}");
}

#[test]
fn a_board_in_any_form_and_surroundings_is_read_or_asked_about() {
    let mut random = Random::new(12);
    let asked =
        (0..30_000).filter(|_| pastes::is_asked_about(&mut |len| random.below(len))).count();
    assert!(asked < 300, "{asked} were questions");
}

#[test]
fn a_question_names_its_readings_and_how_to_settle_it() {
    refuses("/\\ \n\\/ ", "be a 2×3 board or a 2×2 board, because spaces");
    refuses("102\n210\n\n120\n012", "2 boards or a 4×3 board, because of an empty line. Remove");
}

#[test]
fn a_faulty_board_is_an_error_that_comes_with_the_sound_ones() {
    let (possible, error) = read_possible(r#"[" /"," "] ["/\\","\\/"]"#);
    assert_eq!(error.map(|error| error.kind), Some(ErrorKind::Board));
    assert_eq!(possible.iter().map(|one| one.board.to_string()).collect::<Vec<_>>(), ["12-21"]);
}

#[test]
fn errors_say_where_in_the_text_as_it_was_given() {
    let place =
        |text| read(text).unwrap_err().position.map(|Position { line, column }| (line, column));
    assert_eq!(place("\u{feff}╱?"), Some((1, 2)));
    assert_eq!(place("12\r\n\r\n2?"), Some((3, 2)));
    assert_eq!(place("[&quot;/&quot;, &quot;x&quot;]"), Some((1, 23)));
    assert_eq!(place("1.0 2.0\n2.0 3.0"), Some((2, 5)));
    refuses("12-2x", r#""x""#);
    refuses("12-2", "Row 2 has 1 cell, but row 1 has 2");
    refuses("12-", "Row 2 is empty");
    refuses("12\n2", "line 2, column 2: Row 2 has 1 cell");
    refuses("1x", r#""x""#);
    refuses("13\n21", r#""3""#);
    refuses("1\x002\x00", "not text");
    refuses("12\x07", "U+0007");
    refuses("PK\0\n12\n21", "not text");
    refuses("caf\u{fffd}", "not text");
    for nothing in ["", "\n", "  \n ", "Only words", "\t+--", "\x0c", "0 0\n\n0"] {
        assert!(read(nothing).is_err(), "{nothing:?}");
    }
}

#[test]
fn limits_are_named() {
    reads(&"1".repeat(4096), &"1".repeat(4096));
    refuses(&"1".repeat(4097), "limit of 4096");
    refuses(&"/".repeat(4097), "limit of 4096 columns");
    refuses(&"0\n".repeat(4097), "limit of 4096 rows");
    refuses(&format!("/{}/", "\n".repeat(5000)), "limit of 4096 rows");
    refuses(&format!("[\"{}\"]", "/".repeat(4097)), "limit of 4096 columns");
    let row = format!("[{}],", "0,".repeat(4097));
    refuses(&format!("[{}]", row.repeat(3)), "limit of 4096 columns");
    refuses(&format!("[{}]", "[0],".repeat(4097)), "limit of 4096 rows");
    refuses("99999999999999999999999 3\n/", "limit of 4096");
    refuses(&"[/*".repeat(10_000), "too many brackets");
    refuses(&"0\n".repeat(2_000_001), "limit of 2000000 lines");
    refuses(&"1-1\n".repeat(100_001), "limit of 100000 boards");
    refuses(&format!("4096\n/{}", "\n".repeat(4096)).repeat(5), "67108864 cells");
    assert_eq!(read(&"1".repeat(4097)).unwrap_err().kind, ErrorKind::Limit);
    refuses(&" ".repeat(MAX_TEXT_BYTES + 1), "64 MiB");
}

#[test]
fn the_reader_says_which_form_it_found() {
    let texts = ["1-2", "12", "/", r#"["/"]"#, r#"[["/"]]"#, "[[1]]"];
    let forms = [
        Form::Notation,
        Form::Digits,
        Form::Picture,
        Form::Strings,
        Form::Characters,
        Form::Numbers,
    ];
    assert_eq!(texts.map(|text| read(text).unwrap()[0].form), forms);
}

#[test]
fn strings_given_one_by_one_have_no_escapes() {
    assert_eq!(Board::from_strings(&["/\\", "\\ "]).unwrap().to_string(), "12-20");
    let error = |rows: &[&str]| Board::from_strings(rows).unwrap_err().to_string();
    assert!(error(&["//", "/x"]).starts_with(r#"The cell in row 2, column 2 is "x"."#));
    assert!(error(&["//", "/"]).starts_with("Row 2 has 1 cell, but row 1 has 2."));
    assert_eq!(Board::from_strings(&["╱\u{a0}", "╲╱"]).unwrap().to_string(), "10-21");
    assert!(error(&[]).contains("empty"));
}

#[test]
fn every_text_that_a_board_is_written_as_reads_back() {
    let small = [(1, 1), (1, 2), (2, 1), (2, 2), (3, 1), (1, 3), (3, 2)]
        .map(|(rows, cols)| every_board(rows, cols));
    let plain = Cell::ALL.into_iter().flat_map(|cell| {
        [(1, 200), (200, 1), (3, 3)]
            .map(|(rows, cols)| Board::from_fn(rows, cols, |_, _| cell).unwrap())
    });
    let small = small.into_iter().flatten().chain(plain);
    for board in small.chain(seeded_boards(500, 12)).chain(awkward_boards()) {
        for text in [board.to_string(), board.to_picture(), board.to_literal()] {
            assert_eq!(text.parse().as_ref(), Ok(&board), "{text}");
        }
    }
}

#[test]
fn any_mix_of_pieces_gives_boards_or_an_error_with_its_place() {
    let pieces: Vec<_> =
        "0~1~2~3~12~2 2~0 0~-~/~\\~\\\\~ ~  ~.~,~;~\t~|~\n~\n~\n~\n\n~\r\n~[~]~{~}~(~)~\"~'~`~\
        \"\"\"~// ~# ~- ~/*~*/~r~x~=~:~Output~图~╱~“~&quot;~\u{feff}~#board=~#size=~&~```~strokes~\
        stroke-board ~<stroke-board~ board=~>~</stroke-board>~\"/ \"~[1,2]~<br>~+--+"
            .split('~')
            .collect();
    let mut random = Random::new(3);
    for _ in 0..100_000 {
        let some: Vec<_> = (0..8).map(|_| pieces[random.below(pieces.len())]).collect();
        let text: String = (0..random.below(16)).map(|_| some[random.below(some.len())]).collect();
        let result =
            std::panic::catch_unwind(|| read(&text)).unwrap_or_else(|_| panic!("{text:?}"));
        let is_sound = result.map_or_else(|error| error.position.is_some(), |all| !all.is_empty());
        assert!(is_sound, "{text:?}");
    }
}
