//! What the screens of all modes do with their session.

use super::input::Guard;
use super::keys::Action;
use super::overlays::Dialog;
use super::paint::styled;
use super::present::{FrameContext, HasScreen};
use super::screen::{Flow, Input, Reloaded};
use super::theme::Theme;
use super::ui::Ui;
use crate::combat::Tone;
use crate::modes::Mode;
use crate::save::{Session, fresh_seed};
use crate::text::NOTHING_TO_UNDO;
use crate::turns::Seat;

/// Has the screen redrawn when the autosave's state changes, and shows `loaded` if the game was.
pub(super) fn greet<G: Mode>(session: &Session<G>, loaded: &str, ui: &mut Ui) {
    let wake = ui.wake.clone();
    session.on_autosave_change(move || wake());
    let notice = session.notice.as_deref().unwrap_or_default();
    if session.loaded {
        ui.say(Tone::Heading, format!("{loaded} {notice}"));
    } else if !notice.is_empty() {
        ui.say(Tone::Heading, notice);
    }
}

pub(super) fn with_changed_packs<G: HasScreen>(
    session: &mut Session<G>,
    ui: &mut Ui,
) -> Option<Reloaded> {
    Some(session.with_changed_packs()?.map(|next| {
        let notice = next.notice.clone().unwrap_or_default();
        let screen = G::screen(next, ui);
        ui.say(Tone::Heading, notice);
        screen
    }))
}

pub(super) fn frame_context<'a, G: Mode>(
    session: &'a Session<G>,
    teaching: bool,
    theme: &Theme,
) -> FrameContext<'a> {
    let state = match (session.failure(), session.autosaves()) {
        (Some(_), _) => styled(" NOT SAVED ", theme.alarm),
        (None, true) => styled("saved", theme.quiet),
        (None, false) => styled("no autosave", theme.quiet),
    };
    FrameContext {
        content: session.content(),
        seed: session.seed(),
        state,
        teaching,
        can_undo: session.play().can_undo(),
    }
}

/// Gives the command's events, or tells the player why it is refused.
pub(super) fn send<G: Mode>(
    session: &mut Session<G>,
    seat: Seat,
    command: G::Command,
    ui: &mut Ui,
) -> Option<Vec<G::Event>> {
    let events = session.dispatch(seat, command);
    events.inspect_err(|refusal| ui.complain(refusal)).ok()
}

/// The question before a command that is certain to be the player's last.
/// A yes comes back as [`Input::Confirmed`].
pub(super) fn ask_before_dying(detail: &str) -> Flow {
    ask_first("That will kill you", detail)
}

pub(super) fn ask_first(title: &str, detail: &str) -> Flow {
    let question = Dialog::new(title, detail)
        .item("Think again", Flow::Close)
        .item("Do it anyway", Flow::Send(Input::Confirmed));
    Flow::ask(question)
}

pub(super) const THINKING: &str = "Thinking…";

/// Says whether anything was taken back, and tells the player.
pub(super) fn undo<G: Mode>(session: &mut Session<G>, ui: &mut Ui) -> bool {
    let undone = session.undo();
    ui.say(
        Tone::Plain,
        if undone { "Undone." } else { NOTHING_TO_UNDO },
    );
    undone
}

/// Once a game is over, the new one that an action asks for.
pub(super) fn again<G: Mode>(
    session: &Session<G>,
    action: Action,
    ui: &mut Ui,
) -> Option<Session<G>> {
    session.play().game().result()?;
    let next = match action {
        Action::Confirm => session.next(fresh_seed()),
        Action::Retry => session.again(session.seed()),
        _ => return None,
    };
    ui.guard = Guard::for_a_stage(ui.now);
    next.inspect_err(|cause| ui.complain(cause)).ok()
}

/// The keys that mean the same in every game.
pub(super) fn everywhere(action: Action) -> Option<Flow> {
    Some(match action {
        Action::Back => Flow::Menu,
        Action::Save => Flow::AskName,
        Action::Help => Flow::Help,
        Action::Quit => Flow::Quit,
        _ => return None,
    })
}
