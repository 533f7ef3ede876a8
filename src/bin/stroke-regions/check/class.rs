//! Checks many files side by side, and times them against our listings.

use super::solution::{self, Solution};
use super::{Arguments, cleanup};
use crate::Result;
use indicatif::ProgressBar;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use stroke_regions::check::class::Row;
use stroke_regions::check::{LANGUAGES, Language, quoted};
use walkdir::{DirEntry, WalkDir};

/// Folders that tools fill, and that hold nobody's solution.
const TOOL_FOLDERS: [&str; 5] = ["node_modules", "__pycache__", "__MACOSX", "target", "venv"];

/// One check to make.
enum Job<'a> {
    Listing(&'static Language),
    File(&'a Path),
}

pub fn check(arguments: &Arguments, progress: &ProgressBar) -> Result<Vec<Row>> {
    let mut paths = Vec::new();
    for path in &arguments.paths {
        paths.extend(if path.is_dir() { solutions_in(path)? } else { vec![path.clone()] });
    }
    let paths = without_helpers(paths);
    if paths.is_empty() {
        return Err("there is no file of code to check".into());
    }

    let used: Vec<_> = paths.iter().filter_map(|path| language_of(path)).collect();
    let languages: Vec<_> =
        LANGUAGES.into_iter().filter(|language| used.contains(language)).collect();
    let listings = languages.iter().map(|language| Job::Listing(language));
    let jobs: Vec<_> = listings.chain(paths.iter().map(|path| Job::File(path))).collect();
    let mut listings = run_side_by_side(&jobs, arguments, progress)?;
    let mut rows = listings.split_off(languages.len());

    for listing in listings.iter().filter(|listing| listing.verdict.passed()) {
        for row in rows.iter_mut().filter(|row| row.language == listing.language) {
            row.time_against(listing.verdict.time);
        }
    }
    Ok(rows)
}

fn language_of(path: &Path) -> Option<&'static Language> {
    let file = solution::read(path).ok()?;
    Language::of_file(&file.name, &file.text).ok()
}

impl Job<'_> {
    fn is_compiled(&self) -> bool {
        let language = match *self {
            Self::Listing(language) => Some(language),
            Self::File(path) => language_of(path),
        };
        language.is_some_and(|language| language.tools.compiler.is_some())
    }

    fn run(&self, seconds: u32) -> Result<Row> {
        let progress = ProgressBar::hidden();
        match *self {
            Self::File(path) => solution::check_file(path, seconds, &progress),
            Self::Listing(language) => {
                let empty = tempfile::tempdir()?;
                let listing = Solution {
                    language,
                    code: language.listing,
                    helpers: &[],
                    folder: empty.path(),
                    seconds,
                };
                let verdict = listing.check(&progress)?;
                Ok(Row { file: String::new(), language: Some(language), verdict, time_ratio: None })
            }
        }
    }
}

/// Gives the rows in the order of the jobs.
fn run_side_by_side(
    jobs: &[Job],
    arguments: &Arguments,
    progress: &ProgressBar,
) -> Result<Vec<Row>> {
    progress.set_length(jobs.len() as u64);
    progress.set_message("checks");
    let mut rows: Vec<_> = jobs.iter().map(|_| None).collect();
    let mut queue: Vec<_> = jobs.iter().zip(&mut rows).collect();
    // The long jobs are taken first, so that no core waits at the end.
    queue.sort_by_cached_key(|(job, _)| !job.is_compiled());
    let queue = Mutex::new(queue.into_iter());
    let take_next = || queue.lock().ok()?.next().filter(|_| !cleanup::is_interrupted());
    let work = || {
        while let Some((job, row)) = take_next() {
            *row = Some(job.run(arguments.seconds()));
            progress.inc(1);
        }
    };
    thread::scope(|scope| {
        let start_worker = |_| thread::Builder::new().spawn_scoped(scope, work).map(drop);
        (0..arguments.jobs().min(jobs.len())).try_for_each(start_worker)
    })?;
    cleanup::stop_if_interrupted()?;
    rows.into_iter().flatten().collect()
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
            tell_skipped(&path, "this kind of file cannot be checked");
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
    let name = quoted(&path.to_string_lossy());
    eprintln!("stroke-regions: {name} gets no row, because {reason}");
}
