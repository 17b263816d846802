//! Finding which of the installed packs are broken.

use std::path::PathBuf;

use super::{PackChoice, on_top_of_shipped};
use crate::content::{Content, ContentError, Fault, Pack};

/// An installed pack that keeps the content from loading.
#[derive(Debug)]
pub(crate) struct Broken {
    pub path: PathBuf,
    pub pack: Pack,
    pub faults: Vec<Fault>,
}

impl PackChoice {
    /// Loads the content without those installed packs that are broken, and gives them too.
    /// Any faults that are left are those of the packs that were given.
    pub fn load_what_is_sound(&self) -> (Result<Content, ContentError>, Vec<Broken>) {
        let read = |path: &PathBuf| (path.clone(), Pack::read(path));
        let mut installed: Vec<_> = self.switched_on().map(read).collect();
        let given: Vec<Pack> = self.given.iter().map(Pack::read).collect();
        let load = |installed: &[(PathBuf, Pack)], without: Option<usize>| {
            let kept = (0..installed.len()).filter(|index| Some(*index) != without);
            let packs = kept.map(|index| &installed[index].1).chain(&given);
            Content::load(on_top_of_shipped(packs.cloned()))
        };
        let mut broken = Vec::new();
        loop {
            let error = match load(&installed, None) {
                Ok(content) => return (Ok(content), broken),
                Err(error) => error,
            };
            let is_given = |fault: &Fault| given.iter().any(|pack| pack.has(fault));
            let mut faults = error.faults().to_vec();
            faults.retain(|fault| !is_given(fault));
            let has_a_fault = |(_, pack): &(_, Pack)| faults.iter().any(|fault| pack.has(fault));
            let culprit = match installed.iter().position(has_a_fault) {
                Some(index) => {
                    faults.retain(|fault| installed[index].1.has(fault));
                    Some(index)
                }
                None if faults.is_empty() => None,
                // What a pack replaces may no longer fit the shipped content, where the fault shows.
                None => (0..installed.len()).find(|it| load(&installed, Some(*it)).is_ok()),
            };
            let Some(index) = culprit else {
                return (Err(error), broken);
            };
            let (path, pack) = installed.remove(index);
            broken.push(Broken { path, pack, faults });
        }
    }
}
