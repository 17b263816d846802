//! The screens. They show views and send commands, and never work out a rule.

mod app;
mod card;
mod choice;
mod config;
mod duel;
mod end;
mod fight;
mod focus;
mod hero;
mod input;
mod items;
mod keys;
mod kits;
mod lesson;
mod map;
mod navigate;
mod overlays;
mod paint;
mod playback;
mod playing;
mod present;
mod presenter;
mod replay;
mod scene;
mod screen;
mod skirmish;
mod spot;
mod stature;
mod terminal;
mod theme;
mod thinking;
mod title;
mod ui;
mod versus;

#[cfg(test)]
mod tests;

pub(crate) use app::{App, Options};
pub(crate) use config::Config;
pub(crate) use paint::{Look, prefix as text_prefix, width as text_width};
pub(crate) use terminal::run;

/// Draws a game once, on the smallest screen that plays.
#[cfg(any(fuzzing, test))]
pub(crate) fn draw_unseen(any: crate::save::AnySession, store: crate::save::Store) {
    let content = crate::save::with_session!(&any, session => session.content().clone());
    let options = Options {
        config: Config::default(),
        store,
        packs: crate::save::PackChoice::default(),
        look: Look::default(),
        seed: None,
        watches: false,
    };
    let mut app = App::new(options, content, std::sync::Arc::new(|| ()));
    app.open(Ok(any));
    let area = ratatui::layout::Rect::new(0, 0, 80, 22);
    app.draw(&mut ratatui::buffer::Buffer::empty(area));
}
