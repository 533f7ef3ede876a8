//! Reads text within the limit, and writes files whole or not at all.

use crate::Result;
use std::error::Error;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use stroke_regions::board::{MAX_TEXT_BYTES, check_text_len};

pub fn blame(path: &Path, error: impl Display) -> Box<dyn Error + Send + Sync> {
    format!("{}: {error}", path.display()).into()
}

pub fn read(path: &Path) -> Result<String> {
    let text = || {
        let file = File::open(path)?;
        let len = file.metadata()?.len();
        check_text_len(len)?;
        decode(file, len as usize)
    };
    text().map_err(|error| blame(path, error))
}

pub fn read_stdin() -> Result<String> {
    decode(io::stdin().lock(), 0)
}

fn decode(source: impl Read, expected_len: usize) -> Result<String> {
    let mut bytes = Vec::with_capacity(expected_len);
    source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_text_len(bytes.len() as u64)?;
    // A byte-order mark overrides the encoding named here.
    let decoded = |bytes: &[u8]| encoding_rs::UTF_8.decode(bytes).0.into_owned();
    if encoding_rs::Encoding::for_bom(&bytes).is_some() {
        return Ok(decoded(&bytes));
    }
    // Valid UTF-8 needs no copy.
    Ok(String::from_utf8(bytes).unwrap_or_else(|error| decoded(error.as_bytes())))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|error| blame(path, error))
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
    let path = resolve(path)?;
    let folder = path.parent().unwrap_or(&path);
    // A new picture gets the permissions of any new file, and not the private ones of a temporary.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(path)?;
    Ok(())
}

/// The full path with links followed, also of a file that is yet to be made.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let path = std::path::absolute(path)?;
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(fs::canonicalize(folder)?.join(name))
    })
}
