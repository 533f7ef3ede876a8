//! Reads text within the limit, and writes files whole or not at all.

use crate::Result;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use stroke_regions::board::{MAX_TEXT_BYTES, check_text_len};

pub fn blame(path: &Path, error: impl Display) -> String {
    format!("{}: {error}", path.display())
}

pub fn read(path: &Path) -> Result<String> {
    let text = || {
        let file = File::open(path)?;
        check_text_len(file.metadata()?.len())?;
        decode(file)
    };
    Ok(text().map_err(|error| blame(path, error))?)
}

pub fn read_stdin() -> Result<String> {
    decode(io::stdin().lock())
}

fn decode(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_text_len(bytes.len() as u64)?;
    // A byte-order mark overrides the encoding named here.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    Ok(replace(path, bytes).map_err(|error| blame(path, error))?)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let draft = path.with_file_name(format!(".stroke-regions-{}.tmp", std::process::id()));
    fs::write(&draft, bytes)
        .and_then(|()| old.map_or(Ok(()), |old| fs::set_permissions(&draft, old.permissions())))
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| drop(fs::remove_file(&draft)))
}
