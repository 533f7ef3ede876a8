use crate::boards::{board, seeded_boards};
use crate::options::options;
use resvg::tiny_skia::{Pixmap, Transform};
use std::collections::BTreeSet;
use stroke_regions::figure::Figure;
use stroke_regions::lesson::METHODS;
use stroke_regions::picture::{Colouring, Rgb, Theme};
use stroke_regions::{Board, Cell, Random, Regions};

/// A figure as its PNG has it.
pub struct Picture {
    pixels: Pixmap,
    cols: usize,
}

impl Picture {
    pub fn of(board: &Board, words: &str) -> Self {
        let png = Figure::new(board.clone(), options(words)).unwrap().to_png(&Theme::default());
        Self { pixels: Pixmap::decode_png(&png.unwrap()).unwrap(), cols: board.cols() }
    }

    /// The colour at a point of the board.
    pub fn at(&self, point: [f64; 2]) -> Rgb {
        let [x, y] =
            point.map(|along| (along * f64::from(self.pixels.width()) / self.cols as f64) as u32);
        let pixel = self.pixels.pixel(x, y).unwrap();
        Rgb(u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]))
    }

    /// How many pixels have `colour`.
    pub fn count(&self, colour: Rgb) -> usize {
        let wanted = (colour.0 << 8 | 0xff).to_be_bytes();
        self.pixels.data().as_chunks().0.iter().filter(|&&pixel| pixel == wanted).count()
    }
}

fn svg(board: &Board, words: &str) -> String {
    Figure::new(board.clone(), options(words)).unwrap().to_svg(&Theme::default(), None).unwrap()
}

/// The x, y and number of each text, in sixteenths of a pixel.
fn texts(svg: &str) -> Vec<[f64; 3]> {
    let numbers = |text: &str| {
        let parts: Vec<_> = text.split(['"', '>', '<']).collect();
        [1, 3, 9].map(|index| parts[index].parse().unwrap())
    };
    svg.split("<text").skip(1).map(numbers).collect()
}

fn blank(rows: usize, cols: usize) -> Board {
    Board::default().resized(rows, cols).unwrap()
}

#[test]
fn svg_and_png_have_one_fill_for_every_method_and_step() {
    let mut random = Random::new(0);
    let methods = METHODS.iter().map(|method| method.name).chain([""; 4]);
    for (board, method) in seeded_boards(99, 4).zip(methods) {
        let words = format!("method={method} step={} piece-labels=none", random.below(30));
        let png = Picture::of(&board, &words);
        let tree = resvg::usvg::Tree::from_str(&svg(&board, &words), &Default::default()).unwrap();
        let mut pixels = Pixmap::new(png.pixels.width() / 2, png.pixels.height() / 2).unwrap();
        resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
        let (svg, mut compared) = (Picture { pixels, ..png }, 0);
        for _ in 0..300 {
            let [x, y] = [board.cols(), board.rows()]
                .map(|side| 0.03 + random.below(100 * side - 6) as f64 / 100.0);
            let around = [[-0.02, -0.02], [0.02, -0.02], [0.02, 0.02], [-0.02, 0.02]];
            let is_flat = |it: &Picture| {
                around.iter().all(|by| it.at([x + by[0], y + by[1]]) == it.at([x, y]))
            };
            if is_flat(&png) && is_flat(&svg) {
                assert_eq!(svg.at([x, y]), png.at([x, y]), "{board} {words} at {x}, {y}");
                compared += 1;
            }
        }
        assert!(compared > 100, "{board} {words}");
    }
}

#[test]
fn cells_can_be_seen_and_their_borders_are_no_walls() {
    let (theme, picture) = (Theme::default(), Picture::of(&board("01-10"), ""));
    let (region, border) = (picture.at([0.9, 0.4]), picture.at([1.0, 0.4]));
    assert!(theme.regions.contains(&region) && picture.at([1.1, 0.4]) == region);
    let red = |colour: Rgb| colour.0 >> 16;
    assert!(red(border) < red(region) && red(border) > red(region) * 2 / 3, "{border}");
    assert_eq!(picture.at([1.5, 0.5]), theme.ink);
}

#[test]
fn each_number_stands_in_its_own_region_and_each_digit_in_its_cell() {
    for (board, digits) in seeded_boards(50, 9).zip([false, true].into_iter().cycle()) {
        let regions = Regions::new(board.clone());
        let cell = 16.0 * 480.0 / board.rows().max(board.cols()) as f64;
        let texts = texts(&svg(&board, &format!("numbers digits={digits}")));
        let (numbers, cells) = texts.split_at(regions.count());
        for (&[x, y, number], expected) in numbers.iter().zip(1..) {
            let label = regions.label_at([x / cell, y / cell - 0.05]);
            assert_eq!([number as u32, label + 1], [expected; 2], "{board}");
        }
        assert_eq!(cells.len(), usize::from(digits) * board.cells().len());
        for &[x, y, digit] in cells {
            assert_eq!(board.row((y / cell) as usize)[(x / cell) as usize] as u8, digit as u8);
        }
    }
}

#[test]
fn a_png_keeps_its_numbers_at_every_size_that_it_accepts() {
    let theme = Theme::default();
    for side in [25, 26, 32, 33, 103, 204] {
        let (plain, numbered) =
            (Picture::of(&blank(2, side), ""), Picture::of(&blank(2, side), "numbers"));
        assert!(plain.count(theme.paper) == 0 && numbered.count(theme.paper) > 30, "{side}");
        let middle = |dx: i32, dy: i32| {
            let [x, y] = [dx, dy].map(|by| f64::from(by) / 50.0);
            numbered.at([side as f64 / 2.0 + x, 1.0 + y]).0 >> 16
        };
        let has_ink = (-40..40).any(|dx| (-40..40).any(|dy| middle(dx, dy) < 100));
        assert!(has_ink && numbered.pixels.width() <= 4096, "{side}");
    }
    assert_eq!(Picture::of(&blank(1, 4096), "").pixels.width(), 4096);
}

#[test]
fn what_a_picture_cannot_show_is_refused() {
    let figure = |cols, words| Figure::new(blank(1, cols), options(words)).unwrap();
    let svg = |cols, words| figure(cols, words).to_svg(&Theme::default(), None);
    assert!(svg(500, "numbers").is_ok() && svg(501, "").unwrap_err().message.contains("500×500"));
    assert!(svg(65, "method=cells").unwrap_err().message.contains("64×64"));
    assert_eq!(svg(1, "mark=region:2").unwrap_err().reason.id, "option-stray-mark");
    let error = figure(205, "numbers").to_png(&Theme::default()).unwrap_err();
    assert!(error.message.contains("up to 204×204, and this one is 1×205. Use SVG"), "{error}");
}

#[test]
fn a_hidden_count_is_told_by_no_colour_number_or_label() {
    let diamond = board("12-21");
    for method in ["", "triangles", "corners", "pixels-3", "strokes-swapped"] {
        let words = format!("method={method} step=end numbers piece-labels=none hide-count");
        let picture = Picture::of(&diamond, &words);
        let points = [[0.25, 0.1], [1.75, 0.1], [0.25, 1.9], [1.75, 1.9], [0.75, 0.9]];
        assert_eq!(BTreeSet::from(points.map(|at| picture.at(at).0)).len(), 1, "{method}");
        assert_eq!(picture.count(Theme::default().alarm), 0);
        let svg = svg(&diamond, &words);
        assert!(!svg.contains("region") && !svg.contains("<text"), "{method}");
    }
}

#[test]
fn a_mark_keeps_its_colour_and_is_outlined_while_the_rest_pales() {
    let (diamond, accent) = (board("12-21"), Theme::default().accent);
    let (plain, points) =
        (Picture::of(&diamond, ""), [[0.5, 0.2], [0.8, 0.5], [1.5, 0.2], [1.2, 0.5]]);
    for (words, kept, on_outline) in [
        ("mark=region:2", [false, true, false, true], [0.5, 1.5]),
        ("mark=region:1", [true, false, false, false], [0.005, 0.5]),
        ("mark=cell:0,1", [false, false, true, true], [1.5, 1.0]),
        ("mark=triangle:7", [false, false, false, true], [1.25, 0.75]),
    ] {
        let marked = Picture::of(&diamond, words);
        assert_eq!(points.map(|at| marked.at(at) == plain.at(at)), kept, "{words}");
        assert_eq!(marked.at(on_outline), accent, "{words}");
    }
    let four_way = Picture::of(&diamond, "method=triangles-four-way mark=triangle:5");
    assert_eq!(four_way.at([1.25, 0.75]), accent);
}

#[test]
fn lessons_show_pieces_blocked_pixels_joins_and_flaws() {
    let (theme, diamond) = (Theme::default(), board("12-21"));
    let labels =
        |words| texts(&svg(&diamond, words)).iter().map(|text| text[2] as u32).collect::<Vec<_>>();
    assert_eq!(labels("method=triangles"), Vec::from_iter(0..16));
    assert_eq!(labels("method=triangles piece-labels=side"), [0, 1, 2, 3].repeat(4));

    let picture = |words| Picture::of(&diamond, words);
    let first = picture("method=triangles step=1 piece-labels=none");
    let colours = [[0.5, 0.2], [0.2, 0.5], [0.8, 0.5]].map(|at| first.at(at));
    assert_eq!(colours, [theme.regions[1], theme.regions[1], theme.paper]);
    assert!(first.count(theme.accent) > 0);
    for words in ["method=triangles", "method=triangles step=end", "method=corners step=end"] {
        assert_eq!(picture(words).count(theme.accent), 0, "{words}");
    }
    let joined = picture("method=triangles step=3 joins");
    assert_eq!(
        [joined.at([1.0, 0.5]) == theme.accent, joined.at([0.5, 1.0]) == theme.accent],
        [true, false]
    );
    assert!(picture("method=strokes-swapped step=end").count(theme.alarm) > 0);
    assert_eq!(picture("method=strokes-swapped step=3").count(theme.alarm), 0);

    let (plain, end) = (picture(""), picture("method=triangles step=end"));
    for at in [[0.3, 0.1], [0.7, 0.9], [1.7, 0.1], [0.3, 1.9], [1.7, 1.9]] {
        assert_eq!(end.at(at), plain.at(at), "a right method ends in the board's own colours");
    }
    let pixels = Picture::of(&board("1"), "method=pixels-3 step=1");
    let colours = [[0.05, 0.05], [0.4, 0.4], [0.9, 0.9]].map(|at| pixels.at(at));
    assert_eq!(colours, [theme.regions[0], theme.ink, theme.paper]);
}

#[test]
fn the_corners_lesson_lights_the_cycle_just_closed() {
    let theme = Theme::default();
    let picture = |text, step| Picture::of(&board(text), &format!("method=corners step={step}"));
    // A diamond in the open, a loose end inside a corner, and then a cut through the frame.
    let lit = |step| {
        let picture = picture("2000-0120-0210-0002", step);
        [[0.5, 0.5], [1.5, 1.5], [2.5, 1.5], [1.5, 2.5], [2.5, 2.5], [3.5, 3.5]]
            .map(|at| picture.at(at) == theme.accent)
    };
    assert_eq!(lit(4), [false, false, false, true, false, false]);
    assert_eq!(lit(5), [false, true, true, true, true, false]);
    let cut = picture("2000-0200-0021", 3);
    assert!(
        [[0.5, 0.5], [1.5, 1.5], [2.5, 2.5], [1.5, 0.0]]
            .iter()
            .all(|&at| cut.at(at) == theme.accent)
    );
    assert_eq!(picture("2000-0200-0021", 2).at([0.5, 2.5]), theme.paper);
    assert!(theme.regions.contains(&cut.at([0.5, 2.5])));
}

#[test]
fn line_art_has_strokes_and_a_frame_but_no_colour_at_any_size() {
    let theme = Theme::default();
    let large = Board::random(2, 2000, 0.3, 1).unwrap();
    let lessons =
        ["triangles", "corners", "pixels-3"].map(|name| format!("method={name} step=9 joins"));
    let small = lessons.into_iter().chain(["numbers".into()]).map(|words| (board("12-21"), words));
    for (board, words) in small.chain([(large, String::new())]) {
        let picture = Picture::of(&board, &format!("{words} line-art"));
        assert!(theme.regions.iter().all(|&colour| picture.count(colour) == 0), "{words}");
        let darkest = |col: usize| picture.at([col as f64 + 0.5, 0.5]).0 >> 16;
        let stroke = board.row(0).iter().position(|&cell| cell as u8 != 0).unwrap();
        assert!(words.starts_with("method") || darkest(stroke) < 200, "{words}");
    }
    let svg = svg(&board("12-21"), "line-art");
    assert!(svg.matches("<path fill=").count() == 1 && svg.contains(r##"fill="#ffffff""##));
}

#[test]
fn grid_lines_can_be_left_out() {
    for words in ["", "line-art", "method=triangles step=end", "method=corners step=end"] {
        let has_line = |words: &str| {
            let picture = Picture::of(&board("00"), words);
            picture.at([1.0, 0.3]) != picture.at([0.95, 0.3])
        };
        assert!(has_line(words) && !has_line(&format!("{words} grid-lines=off")), "{words}");
    }
    // With this many cells, the lines are part of the fill.
    for (words, colours) in [("", 3), ("grid-lines=off", 1)] {
        let picture = Picture::of(&blank(20, 20), words);
        let points = [[5.5, 5.5], [5.0, 5.5], [5.5, 5.0], [5.0, 5.0]];
        assert_eq!(BTreeSet::from(points.map(|at| picture.at(at).0)).len(), colours);
        assert_eq!(svg(&blank(20, 20), words).contains("M2 0v40"), colours > 1);
    }
}

#[test]
fn no_number_in_a_file_is_cut_off_or_touches_another() {
    let diamonds = |side| Board::from_fn(side, side, |row, col| Cell::ALL[1 + (row + col) % 2]);
    let stripes = Board::from_fn(1, 150, |_, _| Cell::Rising);
    let boards = [diamonds(3), diamonds(30), diamonds(50), stripes, Board::random(60, 60, 0.1, 1)];
    for (board, words) in boards.iter().flat_map(|it| [(it, "numbers"), (it, "numbers digits")]) {
        let svg = svg(board.as_ref().unwrap(), words);
        let number_after = |text: &str, key: &str, index: usize| -> f64 {
            text.split(key).nth(1).unwrap().split([' ', '"']).nth(index).unwrap().parse().unwrap()
        };
        let size = [2, 3].map(|index| number_after(&svg, "viewBox=\"", index));
        // A bold digit is at most 0.7 of the font's size wide, and 0.75 high.
        let boxes = svg.split("<text").skip(1).zip(texts(&svg)).map(|(text, [x, y, number])| {
            let font = number_after(text, "font-size=\"", 0);
            let half = 0.35 * font * number.to_string().len() as f64;
            [[x - half, x + half], [y - 0.75 * font, y]]
        });
        let boxes: Vec<_> = boxes.collect();
        for (index, one) in boxes.iter().enumerate() {
            assert!((0..2).all(|axis| one[axis][0] > 0.0 && one[axis][1] < size[axis]), "{one:?}");
            let touches = |other: &[[f64; 2]; 2]| {
                (0..2).all(|axis| one[axis][0] < other[axis][1] && other[axis][0] < one[axis][1])
            };
            assert!(!boxes[..index].iter().any(touches), "{words}: {one:?}");
        }
    }
}

#[test]
fn a_large_svg_is_small_and_has_every_stroke_and_region() {
    assert!(svg(&Board::random(500, 500, 0.33, 1).unwrap(), "").len() < 2_500_000);

    let (board, theme) = (Board::random(30, 40, 0.2, 2).unwrap(), Theme::default());
    let tree = resvg::usvg::Tree::from_str(&svg(&board, ""), &Default::default()).unwrap();
    let mut pixels = Pixmap::new(4 * 480, 4 * 360).unwrap();
    resvg::render(&tree, Transform::from_scale(4.0, 4.0), &mut pixels.as_mut());
    let (picture, colouring) =
        (Picture { pixels, cols: 40 }, Colouring::new(board.clone()).unwrap());
    for (index, &cell) in board.cells().iter().enumerate() {
        let [x, y] = [index % 40, index / 40].map(|along| along as f64);
        assert_eq!(picture.at([x + 0.5, y + 0.5]) == theme.ink, cell != Cell::Blank);
        for point in [[x + 0.5, y + 0.2], [x + 0.5, y + 0.8]] {
            let colour = colouring.colour(colouring.regions().label_at(point));
            assert_eq!(picture.at(point), theme.regions[colour], "{point:?}");
        }
    }
}
