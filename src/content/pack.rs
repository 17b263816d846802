//! A pack's files: embedded, given as text, or found on disk.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::Fault;
use super::position::Position;
use crate::combat::defs::READY_MADE;
use crate::data::{MAX_FILE_BYTES, Owner, decode, fnv, text};

static SHIPPED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/content");

/// The limit on all the files of one pack together.
const MOST_BYTES: usize = 8 * MAX_FILE_BYTES;

/// A `.json` file, or a folder of them, read but not yet checked.
/// What could not be read is reported by [`Content::load`](super::Content::load), with every other
/// fault.
///
/// ```
/// use forewarned::content::{Content, Pack};
///
/// let hardy = Pack::from_text("hardy.json", r#"{ "settings": { "heroHealth": 99 } }"#);
/// let content = Content::load([Pack::shipped(), hardy])?;
/// assert_eq!(content.definitions().hero().health, 99);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pack {
    name: String,
    path: Option<PathBuf>,
    pub(super) author: Owner,
    pub(super) files: Vec<File>,
    /// The size of all the files that have been read.
    bytes: usize,
    pub(super) unreadable: Vec<Fault>,
}

#[derive(Clone, Debug)]
pub(super) struct File {
    pub name: String,
    pub text: Cow<'static, str>,
}

impl Pack {
    fn empty(name: &str) -> Self {
        Self {
            name: text::clean(name),
            path: None,
            author: Owner::User,
            files: Vec::new(),
            bytes: 0,
            unreadable: Vec::new(),
        }
    }

    /// The content embedded in the library.
    pub fn shipped() -> Self {
        let mut pack = Self::empty("shipped");
        pack.author = Owner::Shipped;
        let mut folders = vec![&SHIPPED];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files().filter(|file| is_pack_file(file.path())) {
                let name = format!("content/{}", file.path().display()).replace('\\', "/");
                pack.files.push(File {
                    name,
                    text: String::from_utf8_lossy(file.contents()),
                });
            }
        }
        pack.files.sort_by(|a, b| a.name.cmp(&b.name));
        pack
    }

    pub(super) fn ready_made() -> Self {
        Self {
            files: vec![File {
                name: "ready-made statuses".into(),
                text: READY_MADE.into(),
            }],
            author: Owner::Shipped,
            ..Self::empty("ready-made")
        }
    }

    /// A pack of one file. Faults call it `name`.
    pub fn from_text(name: &str, text: &str) -> Self {
        Self::from_bytes(name, text.as_bytes())
    }

    /// A pack of one file, in UTF-8 or UTF-16. Faults call it `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Self {
        let mut pack = Self::empty(name);
        pack.add(pack.name.clone(), bytes);
        pack
    }

    /// Reads a file, or every `.json` file at any depth in a folder, in order of name.
    /// Hidden ones are passed over.
    pub fn read(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        let mut pack = Self::empty(&path.display().to_string());
        let absolute = fs::canonicalize(path).or_else(|_| std::path::absolute(path));
        pack.path = Some(absolute.unwrap_or_else(|_| path.into()));
        if path.is_dir() {
            pack.read_folder(path, &mut HashSet::new());
            if pack.files.is_empty() && pack.unreadable.is_empty() {
                pack.unreadable.push(Fault::of_file(
                    &pack.name,
                    "there is no .json file in this folder",
                ));
            }
        } else {
            pack.read_file(path);
        }
        pack
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is on disk, as an absolute path.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Changes when its text does, whatever the line endings. Saves hold it, so it is a hash that
    /// never changes: FNV-1a.
    pub(crate) fn fingerprint(&self) -> String {
        let bytes = self.files.iter().flat_map(|file| file.text.bytes());
        let hash = bytes
            .filter(|byte| *byte != b'\r')
            .fold(fnv::START, fnv::add);
        format!("{hash:016x}")
    }

    fn read_folder(&mut self, folder: &Path, seen: &mut HashSet<PathBuf>) {
        let listing = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = match listing {
            Ok(paths) => paths,
            Err(error) => return self.refuse(folder, &error),
        };
        paths.sort();
        seen.extend(fs::canonicalize(folder));
        for path in paths
            .iter()
            .filter(|path| !is_hidden(path) && (path.is_dir() || is_pack_file(path)))
        {
            if self.bytes > MOST_BYTES {
                return;
            }
            // Links can lead in a circle, or to one file twice.
            let is_new = fs::canonicalize(path).map(|real| seen.insert(real));
            match is_new {
                Ok(false) => {}
                Ok(true) if path.is_dir() => self.read_folder(path, seen),
                Ok(true) if path.is_file() => self.read_file(path),
                Ok(true) => self.refuse(path, &io::Error::other("it is not an ordinary file")),
                Err(error) => self.refuse(path, &error),
            }
        }
    }

    fn read_file(&mut self, path: &Path) {
        let mut bytes = Vec::new();
        // One byte past the limit is enough to refuse the file.
        let limit = MAX_FILE_BYTES as u64 + 1;
        let read = fs::File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
        match read {
            Ok(_) => self.add(text::clean(&path.display().to_string()), &bytes),
            Err(error) => self.refuse(path, &error),
        }
    }

    fn refuse(&mut self, path: &Path, error: &io::Error) {
        let message = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file or folder".to_owned(),
            _ => format!("it can't be read: {error}"),
        };
        self.unreadable.push(Fault::of_file(
            &text::clean(&path.display().to_string()),
            message,
        ));
    }

    fn add(&mut self, name: String, bytes: &[u8]) {
        self.bytes += bytes.len();
        match self.text_of(&name, bytes) {
            Ok(text) => self.files.push(File {
                name,
                text: text.into(),
            }),
            Err(fault) => self.unreadable.push(fault),
        }
    }

    fn text_of(&self, name: &str, bytes: &[u8]) -> Result<String, Fault> {
        if bytes.len() > MAX_FILE_BYTES {
            let message = "it is larger than 16 MiB; split it into several files";
            return Err(Fault::of_file(name, message));
        }
        if self.bytes > MOST_BYTES {
            let message = "with this file the pack is larger than 128 MiB";
            return Err(Fault::of_file(name, message));
        }
        decode(bytes).map_err(|before_bad_byte| {
            let message = "this is not UTF-8 or UTF-16 text; save the file with the encoding UTF-8";
            Fault {
                position: Some(Position::START.after(&before_bad_byte).into()),
                ..Fault::of_file(name, message)
            }
        })
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_pack_file(path: &Path) -> bool {
    !is_hidden(path)
        && path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

impl Pack {
    /// The packs directly in a folder, in order of name: its `.json` files, and its folders that
    /// are not empty.
    pub(crate) fn paths_in(folder: &Path) -> Vec<PathBuf> {
        let paths = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let is_pack = |path: &PathBuf| match fs::read_dir(path) {
            Ok(mut entries) => !is_hidden(path) && entries.next().is_some(),
            Err(_) => is_pack_file(path) && path.is_file(),
        };
        let mut paths: Vec<PathBuf> = paths.filter(is_pack).collect();
        paths.sort();
        paths
    }
}
