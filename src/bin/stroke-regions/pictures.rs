//! Saves the pictures that were asked for.

use crate::arguments::Arguments;
use crate::{Result, files};
use same_file::Handle;
use std::path::Path;
use stroke_regions::board::Reading;
use stroke_regions::figure::{Figure, Options};
use stroke_regions::picture::Theme;

/// Refuses options that would have no effect, and a picture that would replace the wrong file.
pub fn validate(arguments: &Arguments) -> Result<()> {
    let paths: Vec<_> = arguments.svg.iter().chain(&arguments.png).collect();
    let Options { method, by_size, compression, random, seed, .. } = arguments.figure.options;
    let for_counting = Options { method, by_size, compression, random, seed, ..Options::default() };
    if paths.is_empty() && arguments.figure.options != for_counting {
        return Err("those options change only a picture; add --svg FILE or --png FILE".into());
    }
    if let Some(path) = paths.iter().find(|path| is_input(path, arguments)) {
        let advice = "the board is read from this file; save the picture under another name";
        return Err(files::blame(path, advice));
    }
    if let [svg, png] = paths[..]
        && files::resolve(svg).is_ok_and(|svg| files::resolve(png).is_ok_and(|png| svg == png))
    {
        return Err(files::blame(png, "--svg and --png name the same file; give each its own"));
    }
    Ok(())
}

/// Whether the boards come from `path`, under any of its names or as standard input.
fn is_input(path: &Path, arguments: &Arguments) -> bool {
    // A terminal or a pipe loses nothing, and opening a pipe would wait for its other end.
    if arguments.board.is_some() || !path.is_file() {
        return false;
    }
    let input = match arguments.input_file() {
        Some(input) if !input.is_file() => return false,
        Some(input) => Handle::from_path(input),
        None => Handle::stdin(),
    };
    input.is_ok_and(|input| Handle::from_path(path).is_ok_and(|picture| picture == input))
}

pub fn save(readings: &[Reading], arguments: &Arguments) -> Result<()> {
    if arguments.svg.is_none() && arguments.png.is_none() {
        return Ok(());
    }
    let [reading] = readings else {
        return Err(
            format!("a picture shows one board, but the input has {}", readings.len()).into()
        );
    };
    let figure = Figure::new(reading.board.clone(), arguments.figure.options.clone())?;
    let theme = Theme::default();

    // Both are made before either is written.
    let mut pictures = Vec::new();
    if let Some(path) = &arguments.svg {
        pictures.push((path, (figure.to_svg(&theme, None)? + "\n").into_bytes()));
    }
    if let Some(path) = &arguments.png {
        pictures.push((path, figure.to_png(&theme)?));
    }
    pictures.iter().try_for_each(|(path, bytes)| files::write(path, bytes))
}
