//! A pack's files: embedded, given as text, or found on disk.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};

use super::manifest::{Manifest, is_same_name};
use super::position::Position;
use super::{Fault, archive};
use crate::combat::defs::READY_MADE;
use crate::data::{MAX_FILE_BYTES, Owner, decode, fnv, text};

static SHIPPED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/content");

/// The limit on all the files of one pack together.
pub(super) const MOST_BYTES: usize = 8 * MAX_FILE_BYTES;

/// A `.json` file, or a folder or a `.zip` of them, read but not yet checked.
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
    manifest: OnceLock<Option<Manifest>>,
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
            manifest: OnceLock::new(),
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
                    text: file.contents_utf8().unwrap_or_default().into(),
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

    /// A pack that is a `.zip` in memory.
    #[cfg(any(fuzzing, test))]
    pub(crate) fn from_zip(name: &str, bytes: &[u8]) -> Self {
        let mut pack = Self::empty(name);
        pack.read_zip(io::Cursor::new(bytes));
        pack
    }

    /// Reads a file, or every `.json` file at any depth in a folder or a `.zip`, in order of name.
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
        } else if is_zip(path) {
            match open_zip(path) {
                Ok(file) => pack.read_zip(BufReader::new(file)),
                Err(error) => pack.refuse(path, &error),
            }
        } else {
            pack.read_file(path);
        }
        pack
    }

    /// As its files now are. One that has none on disk stays as it is.
    pub(crate) fn read_again(&self) -> Self {
        let Some(path) = &self.path else {
            return self.clone();
        };
        // Faults then name its files as they did before.
        let as_given = Path::new(&self.name);
        let is_the_same = fs::canonicalize(as_given).is_ok_and(|real| real == *path);
        Self::read(if is_the_same { as_given } else { path })
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is on disk, as an absolute path.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Whether it is anyone's but the game's own.
    pub(super) fn is_added(&self) -> bool {
        self.author == Owner::User
    }

    /// What it has under `pack`.
    pub(crate) fn manifest(&self) -> Option<&Manifest> {
        self.manifest.get_or_init(|| Manifest::find(self)).as_ref()
    }

    /// The name of its file or folder.
    pub(crate) fn file_name(&self) -> String {
        let name = self.path().and_then(Path::file_name);
        name.map_or(self.name.clone(), |it| text::clean(&it.to_string_lossy()))
    }

    /// The name that it gives itself, or else its file's.
    pub(crate) fn title(&self) -> String {
        let own = self.manifest().map(|manifest| manifest.name.clone());
        own.unwrap_or_else(|| self.file_name())
    }

    /// `the pack "swamp"`. With no name of its own it goes by its path, as two may share a file name.
    pub(crate) fn in_words(&self) -> String {
        match (self.author, self.manifest()) {
            (Owner::Shipped, _) => "the shipped content".into(),
            (_, Some(manifest)) => format!("the pack {}", text::quoted(&manifest.name)),
            (_, None) => format!("the pack {}", self.name),
        }
    }

    /// Whether this is the name that it gives itself.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.manifest()
            .is_some_and(|manifest| is_same_name(&manifest.name, name))
    }

    /// Whether a person who types this may mean it.
    pub(crate) fn answers_to(&self, typed: &str) -> bool {
        let file = self.file_name();
        let stem = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem);
        self.is_named(typed) || is_same_name(&file, typed) || is_same_name(stem, typed)
    }

    /// Whether the two are copies or versions of one pack.
    pub(crate) fn is_same_pack(&self, other: &Self) -> bool {
        self.path == other.path || other.manifest().is_some_and(|it| self.is_named(&it.name))
    }

    pub(crate) fn requires(&self, other: &Self) -> bool {
        let mut required = self.manifest().into_iter().flat_map(|it| &it.requires);
        required.any(|name| other.is_named(name))
    }

    /// Whether a fault is in one of its files.
    pub(crate) fn has(&self, fault: &Fault) -> bool {
        self.unreadable.contains(fault) || self.files.iter().any(|file| file.name == fault.file)
    }

    /// Each file's path from the pack's own, which for a pack of one file is empty, and its text.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (&Path, &str)> {
        self.files.iter().map(|file| {
            let inside = Path::new(&file.name).strip_prefix(&self.name);
            (inside.unwrap_or(Path::new("")), &*file.text)
        })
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

    fn read_zip(&mut self, zip: impl Read + Seek) {
        let members = match archive::read(zip) {
            Ok(members) if members.is_empty() => Err("there is no .json file in this zip".into()),
            read => read,
        };
        match members {
            Ok(members) => {
                for member in members {
                    let name = Path::new(&self.name).join(member.path);
                    self.add(text::clean(&name.to_string_lossy()), &member.bytes);
                }
            }
            Err(cause) => {
                let fault = Fault::of_file(&self.name, text::clean(&cause));
                self.unreadable.push(fault);
            }
        }
    }

    fn read_file(&mut self, path: &Path) {
        let mut bytes = Vec::new();
        // One byte past the limit is enough to refuse the file.
        let limit = MAX_FILE_BYTES as u64 + 1;
        let read = fs::File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
        match read {
            Ok(_) => self.add(text::clean_path(path), &bytes),
            Err(error) => self.refuse(path, &error),
        }
    }

    fn refuse(&mut self, path: &Path, error: &io::Error) {
        let message = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file or folder".to_owned(),
            _ => format!("it can't be read: {error}"),
        };
        self.unreadable
            .push(Fault::of_file(&text::clean_path(path), message));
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

/// A zip that is no zip is searched from end to end, so its size is limited too.
fn open_zip(path: &Path) -> io::Result<fs::File> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    if metadata.len() > MOST_BYTES as u64 {
        return Err(io::Error::other("it is larger than 128 MiB"));
    }
    fs::File::open(path)
}

pub(crate) fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

pub(crate) fn is_pack_file(path: &Path) -> bool {
    !is_hidden(path) && has_extension(path, "json")
}

pub(crate) fn is_zip(path: &Path) -> bool {
    has_extension(path, "zip")
}
