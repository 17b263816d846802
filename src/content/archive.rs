//! The files of a pack that is a `.zip`. They are read into memory, and never unpacked.

use std::io::{Read, Seek};
use std::path::{Path, PathBuf};

use zip::result::ZipError;
use zip::{CompressionMethod, ZipArchive};

use super::pack::{MOST_BYTES, is_hidden, is_pack_file};
use crate::data::MAX_FILE_BYTES;
use crate::data::text::quoted;

const MOST_ENTRIES: usize = 20_000;
/// Where macOS puts each file's Finder data.
const FINDER_DATA: &str = "__MACOSX";

/// One `.json` file of a zip.
pub(super) struct Member {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// The files that the same folder would have, in the same order. The error says what is wrong.
pub(super) fn read(zip: impl Read + Seek) -> Result<Vec<Member>, String> {
    let mut archive = ZipArchive::new(zip).map_err(|error| damaged(&error))?;
    let mut members = Vec::new();
    for (path, index) in list(&archive)? {
        let name = quoted(&path.to_string_lossy());
        let bytes = unpack(&mut archive, index).map_err(|it| format!("{name} is damaged: {it}"))?;
        members.push(Member { path, bytes });
    }
    Ok(members)
}

/// The path and the index of each file to read. It goes by the zip's directory alone, so that a bad
/// one is refused before anything is unpacked.
fn list(archive: &ZipArchive<impl Read + Seek>) -> Result<Vec<(PathBuf, usize)>, String> {
    if archive.len() > MOST_ENTRIES {
        return Err("it holds more than 20,000 files".into());
    }
    if archive.has_duplicate_names() {
        return Err("it holds two files of one name".into());
    }
    let mut wanted = Vec::new();
    let mut total = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|it| damaged(&it))?;
        let written = entry.name().map_err(|it| damaged(&it))?;
        let name = quoted(&written);
        let path = path_inside(&written).ok_or(format!("the path {name} leads out of the zip"))?;
        if entry.is_dir() || !is_part_of_the_pack(&path) {
            continue;
        }
        if entry.encrypted() {
            return Err(format!("{name} is encrypted; zip it with no password"));
        }
        if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&entry.compression())
        {
            return Err(format!(
                "{name} is packed in an unusual way; zip it again with Deflate"
            ));
        }
        if entry.is_symlink() {
            return Err(format!("{name} is a link; zip the file itself"));
        }
        if entry.size() > MAX_FILE_BYTES as u64 {
            return Err(format!("{name} unpacks to more than 16 MiB"));
        }
        total += entry.size();
        if total > MOST_BYTES as u64 {
            return Err("it unpacks to more than 128 MiB".into());
        }
        wanted.push((path, index));
    }
    wanted.sort();
    Ok(wanted)
}

/// `None` if it is absolute, or climbs. Some Windows tools part folders with a backslash.
fn path_inside(written: &str) -> Option<PathBuf> {
    let parts: Vec<&str> = written.split(['/', '\\']).collect();
    let has_a_drive = matches!(written.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z', b':', ..]);
    let leads_out = parts[0].is_empty() || has_a_drive || parts.contains(&"..");
    let steps = parts.into_iter().filter(|part| *part != ".");
    (!leads_out).then(|| steps.collect())
}

fn is_part_of_the_pack(path: &Path) -> bool {
    let is_clutter = path.starts_with(FINDER_DATA) || path.ancestors().any(is_hidden);
    is_pack_file(path) && !is_clutter
}

fn unpack(archive: &mut ZipArchive<impl Read + Seek>, index: usize) -> Result<Vec<u8>, ZipError> {
    let file = archive.by_index(index)?;
    let size = file.size();
    let mut bytes = Vec::new();
    // The limits were checked against this size, so one byte more shows it to be false.
    file.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 != size {
        return Err(ZipError::InvalidArchive("its size is not as stated".into()));
    }
    Ok(bytes)
}

fn damaged(error: &ZipError) -> String {
    format!("it is damaged, or not a zip ({error})")
}
