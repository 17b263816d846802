//! `--watch`: reloading the game's packs when their files change.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::App;
use crate::combat::Tone;
use crate::content::{Content, Pack};
use crate::tui::overlays::Dialog;
use crate::tui::screen::Flow;

/// An editor saves in several steps, and between them the file may be empty or gone.
const SETTLING_TIME: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(super) struct PackWatch {
    watcher: Option<RecommendedWatcher>,
    is_stirred: Arc<AtomicBool>,
    /// When to read the packs.
    due: Option<Instant>,
}

impl PackWatch {
    /// Watches these packs, in place of any others.
    fn follow(
        &mut self,
        content: &Content,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> notify::Result<()> {
        let is_stirred = self.is_stirred.clone();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                // Reading the packs must not stir them.
                if !event.is_ok_and(|event| event.kind.is_access()) {
                    is_stirred.store(true, Ordering::Relaxed);
                    wake();
                }
            })?;
        for path in content.packs().iter().filter_map(Pack::path) {
            // Saving may put a new file or folder in the place of the one that is watched.
            watcher.watch(path.parent().unwrap_or(path), RecursiveMode::NonRecursive)?;
            if path.is_dir() {
                watcher.watch(path, RecursiveMode::Recursive)?;
            }
        }
        self.watcher = Some(watcher);
        Ok(())
    }
}

impl App {
    /// Under `--watch`, begins to watch the packs of the game on screen.
    pub(super) fn watch_packs(&mut self) {
        if let (Some(watch), Some(game)) = (&mut self.watch, self.screens[0].game())
            && let Err(error) = watch.follow(&game.content(), self.ui.wake.clone())
        {
            self.ui
                .say(Tone::Bad, format!("The packs can't be watched: {error}."));
        }
    }

    /// Reloads the packs once their files have come to rest. Until then, it says when that will be.
    pub(super) fn tick_watch(&mut self, now: Instant) -> Option<Instant> {
        let watch = self.watch.as_mut()?;
        if watch.is_stirred.swap(false, Ordering::Relaxed) {
            watch.due = Some(now + SETTLING_TIME);
        }
        if watch.due.take_if(|due| *due <= now).is_none() {
            return watch.due;
        }
        // First, so that a change during the reading is not missed.
        self.watch_packs();
        self.reload_packs();
        None
    }

    pub(in crate::tui) fn reload_packs(&mut self) {
        match self.screens[0].with_changed_packs(&mut self.ui) {
            Some(Ok(screen)) => self.screens = vec![screen],
            Some(Err(faults)) => {
                self.screens.truncate(1);
                let dialog = Dialog::new("The packs are not reloaded", &faults);
                self.push(dialog.item("Play on as they were", Flow::Close));
            }
            None => {}
        }
    }
}
