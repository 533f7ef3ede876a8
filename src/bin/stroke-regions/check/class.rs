//! Checks many files side by side, and times them against our listings.

use super::Arguments;
use super::solution::{self, Solution};
use crate::Result;
use indicatif::ProgressBar;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use stroke_regions::check::class::Row;
use stroke_regions::check::{LANGUAGES, Language};
use walkdir::{DirEntry, WalkDir};

/// Folders that tools fill, and that hold nobody's solution.
const TOOL_FOLDERS: [&str; 5] = ["node_modules", "__pycache__", "__MACOSX", "target", "venv"];

pub fn check(arguments: &Arguments, progress: &ProgressBar) -> Result<Vec<Row>> {
    let mut paths = Vec::new();
    for path in &arguments.paths {
        paths.extend(if path.is_dir() { solutions_in(path)? } else { vec![path.clone()] });
    }
    let paths = without_helpers(paths);
    if paths.is_empty() {
        return Err("there is no file of code to check".into());
    }

    let (seconds, jobs, hidden) = (arguments.seconds(), arguments.jobs(), ProgressBar::hidden());
    progress.set_message("files");
    let mut rows =
        in_parallel(&paths, jobs, progress, |path| solution::check_file(path, seconds, &hidden))?;

    let is_in =
        |row: &Row, language: &Language| row.language.is_some_and(|it| it.name == language.name);
    let has_passed =
        |language: &&Language| rows.iter().any(|row| is_in(row, language) && row.verdict.passed());
    let languages: Vec<_> = LANGUAGES.into_iter().filter(has_passed).collect();
    let empty = tempfile::tempdir()?;
    progress.set_message("listings to compare the times with");
    let listings = in_parallel(&languages, jobs, progress, |&language| {
        Solution { language, code: language.listing, helpers: &[], folder: empty.path(), seconds }
            .check(&hidden)
    })?;
    for (language, listing) in
        languages.into_iter().zip(listings).filter(|(_, listing)| listing.passed())
    {
        rows.iter_mut()
            .filter(|row| is_in(row, language))
            .for_each(|row| row.time_against(listing.time));
    }
    Ok(rows)
}

/// The files of code in a folder and in those within it, by name. It tells of the others.
fn solutions_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !name.starts_with('.') && !TOOL_FOLDERS.contains(&&*name)
    };
    let mut paths = Vec::new();
    for entry in
        WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().filter_entry(is_wanted)
    {
        let path = entry?.into_path();
        if !path.is_file() {
            continue;
        }
        // People also hand code in as a plain text file, but a README only quotes it.
        let is_plain_text = path.extension().is_none_or(|extension| extension == "txt");
        let holds_solution = || solution::read(&path).is_ok_and(|file| file.names_the_function());
        if Language::is_code(&path.to_string_lossy()) || is_plain_text && holds_solution() {
            paths.push(path);
        } else {
            tell_skipped(&path, "it is not code");
        }
    }
    Ok(paths)
}

/// Leaves out the files that have no solution of their own, and that another file uses.
fn without_helpers(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    let files: Vec<_> =
        paths.iter().filter_map(|path| Some((path, solution::read(path).ok()?))).collect();
    if files.iter().all(|(_, file)| file.names_the_function()) {
        return paths;
    }
    let mut helpers = HashSet::new();
    for (path, file) in files.iter().filter(|(_, file)| file.names_the_function()) {
        let Ok(language) = Language::of_file(&file.name, &file.text) else { continue };
        let used = solution::helpers(language, file, &path.with_file_name("."));
        let used = used.into_iter().filter(|helper| !helper.names_the_function());
        helpers.extend(used.map(|helper| path.with_file_name(helper.name)));
    }
    for helper in paths.extract_if(.., |path| helpers.contains(path)) {
        tell_skipped(&helper, "another file uses it");
    }
    paths
}

fn tell_skipped(path: &Path, reason: &str) {
    let name = stroke_regions::check::quoted(&path.to_string_lossy());
    eprintln!("stroke-regions: {name} gets no row, because {reason}");
}

/// Does `work` for each item, `jobs` at a time, and gives the results in the items' order.
fn in_parallel<Item: Sync, Done: Send>(
    items: &[Item],
    jobs: usize,
    progress: &ProgressBar,
    work: impl Fn(&Item) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    progress.set_length(items.len() as u64);
    progress.set_position(0);
    let mut results: Vec<_> = items.iter().map(|_| None).collect();
    let queue = Mutex::new(items.iter().zip(&mut results));
    let take_next = || queue.lock().ok()?.next();
    let worker = || {
        while let Some((item, result)) = take_next().filter(|_| !super::cleanup::is_interrupted()) {
            *result = Some(work(item));
            progress.inc(1);
        }
    };
    thread::scope(|scope| {
        (0..jobs.min(items.len()))
            .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, worker).map(drop))
    })?;
    results
        .into_iter()
        .map(|result| result.unwrap_or(Err("the check was interrupted".into())))
        .collect()
}
