//! Checks many files side by side, and times them against our listings.

use super::solution::{self, Solution};
use super::{Arguments, cleanup};
use crate::Result;
use indicatif::ProgressBar;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;
use stroke_regions::check::class::{Row, time_against};
use stroke_regions::check::{LANGUAGES, Language, quoted};
use walkdir::{DirEntry, WalkDir};

/// Folders that tools fill, and that hold nobody's solution.
const TOOL_FOLDERS: [&str; 5] = ["node_modules", "__pycache__", "__MACOSX", "target", "venv"];

/// Compiling a common header takes about as long as it saves on four files.
const FILES_TO_SHARE_A_HEADER: usize = 6;

/// One piece of work. All but a common header give a row.
enum Job<'a> {
    CommonHeader(&'static Language),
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

    let of_each_file: Vec<_> = paths.iter().filter_map(|path| language_of(path)).collect();
    let files_in = |language| of_each_file.iter().filter(|&&other| other == language).count();
    let languages: Vec<_> = LANGUAGES.into_iter().filter(|&it| files_in(it) > 0).collect();
    let shares_header = |&it: &_| has_common_header(it) && files_in(it) >= FILES_TO_SHARE_A_HEADER;

    let mut jobs = Vec::new();
    jobs.extend(languages.iter().copied().filter(shares_header).map(Job::CommonHeader));
    jobs.extend(languages.iter().copied().map(Job::Listing));
    jobs.extend(paths.iter().map(|path| Job::File(path)));
    let mut listings = run_side_by_side(&jobs, arguments, progress)?;
    let mut rows = listings.split_off(languages.len());
    for listing in listings {
        time_against(&mut rows, listing.language, &listing.verdict);
    }
    Ok(rows)
}

fn language_of(path: &Path) -> Option<&'static Language> {
    let file = solution::read(path).ok()?;
    Language::of_file(&file.name, &file.text).ok()
}

fn has_common_header(language: &Language) -> bool {
    language.tools.compiler.as_ref().is_some_and(|compiler| compiler.common_header.is_some())
}

impl Job<'_> {
    /// Long jobs come first, so that no core waits at the end. Those that gain from a common header
    /// come last, so that it is ready for them.
    fn turn(&self) -> u8 {
        let language = match *self {
            Self::CommonHeader(_) => return 0,
            Self::Listing(language) => Some(language),
            Self::File(path) => language_of(path),
        };
        match language {
            Some(language) if has_common_header(language) => 3,
            Some(language) if language.tools.compiler.is_some() => 1,
            _ => 2,
        }
    }

    fn run(&self, seconds: u32, headers: &Path) -> Result<Option<Row>> {
        let progress = ProgressBar::hidden();
        let ours = |language: &'static Language| Solution {
            language,
            code: language.listing,
            helpers: &[],
            folder: headers,
            seconds,
            headers: Some(headers),
        };
        Ok(match *self {
            Self::CommonHeader(language) => {
                ours(language).compile_common_header()?;
                None
            }
            Self::Listing(language) => {
                let verdict = ours(language).check(&progress)?;
                Some(Row {
                    file: String::new(),
                    language: Some(language),
                    verdict,
                    time_ratio: None,
                })
            }
            Self::File(path) => {
                Some(solution::check_file(path, seconds, Some(headers), &progress)?)
            }
        })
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
    queue.sort_by_cached_key(|(job, _)| job.turn());
    let headers = tempfile::Builder::new().prefix("stroke-regions-").tempdir()?;
    let queue = Mutex::new(queue.into_iter());
    let take_next = || queue.lock().ok()?.next().filter(|_| !cleanup::is_interrupted());
    let work = || {
        while let Some((job, row)) = take_next() {
            *row = job.run(arguments.seconds(), headers.path()).transpose();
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
