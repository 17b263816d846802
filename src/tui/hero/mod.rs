//! Playing a mode with one hero: inputs become commands for its session.

mod input;
mod send;

use std::time::Instant;

use super::duel::{Controls, DuelPane};
use super::end::Aftermath;
use super::input::Guard;
use super::keys::Action;
use super::paint::Canvas;
use super::present::{HasScreen, Present};
use super::presenter::Presenter;
use super::screen::{Flow, Input, Reloaded, Saving, Screen, Topic};
use super::thinking::Thinking;
use super::ui::Ui;
use super::{lesson, playing};
use crate::bots::{Advised, hint};
use crate::combat::Tone;
use crate::modes::view::{Choosing, Stage};
use crate::modes::{Campaign, HeroCommand, HeroMode};
use crate::save::Session;
use crate::text::kits;
use crate::turns::{Entry, Seat};

impl<G: HeroMode + Advised> HasScreen for G {
    type Presenter = Presenter;

    fn screen(session: Session<Self>, ui: &mut Ui) -> Box<dyn Screen> {
        Box::new(HeroScreen::new(session, ui))
    }
}

struct HeroScreen<G: HeroMode> {
    session: Session<G>,
    presenter: Presenter,
    /// How to play is shown until the first input in a battle.
    shows_basics: bool,
    /// A turn has begun, and has not had its lesson.
    is_lesson_due: bool,
    /// Up for a moment after a turn has ended. It stops only what can't be undone.
    turn_guard: Guard,
    /// The game is at another stage, which the player has not been shown yet.
    has_unseen_stage: bool,
    /// A lethal command that waits for a yes.
    unconfirmed: Option<HeroCommand>,
    advice: Option<Thinking<HeroCommand>>,
    /// There while a duel is on screen.
    duel_controls: Option<Controls>,
}

impl<G: HeroMode + Advised> HeroScreen<G> {
    fn new(session: Session<G>, ui: &mut Ui) -> Self {
        let mut presenter = Presenter::new(session.play());
        if !session.loaded {
            presenter.open_stage(ui);
        }
        let mut loaded = kits::loaded(&presenter.view);
        if let Some(notice) = &presenter.view.notice {
            loaded = format!("{loaded} {notice}");
        }
        playing::greet(&session, &loaded, ui);
        Self {
            shows_basics: !session.loaded,
            is_lesson_due: false,
            session,
            presenter,
            turn_guard: Guard::default(),
            has_unseen_stage: false,
            unconfirmed: None,
            advice: None,
            duel_controls: None,
        }
    }

    /// The presenter serves every hero mode, so calls to it must say which one is meant.
    fn as_present(&mut self) -> &mut impl Present<G> {
        &mut self.presenter
    }

    /// The choice that the fight has stopped at.
    fn open_choice(&self) -> Option<&Choosing> {
        match &self.presenter.view.stage {
            Stage::Fight(fight) => fight.choosing.as_ref(),
            _ => None,
        }
    }

    fn is_aiming(&self) -> bool {
        let combat = self.session.play().game().hero_combat();
        self.presenter.cursor.is_aiming() || combat.is_some_and(|combat| combat.is_aiming())
    }

    fn ask_for_advice(&mut self, ui: &mut Ui) {
        if self.session.play().game().result().is_some() {
            return;
        }
        ui.say(Tone::Plain, playing::THINKING);
        if self.advice.is_none() {
            let play = self.session.play().clone();
            self.advice = Some(Thinking::start(&ui.background, move || hint(&play)));
        }
    }

    fn show_advice_if_ready(&mut self, ui: &mut Ui) {
        let Some(command) = Thinking::finish(&mut self.advice) else {
            return;
        };
        let entry = Entry {
            seat: Seat::FIRST,
            command,
        };
        let advice = self.as_present().point_at(&entry);
        ui.say(Tone::Heading, format!("Advice: {advice}."));
    }

    /// A lesson waits for the turn to be on screen, and for anything else that is being said.
    fn teach_if_due(&mut self, ui: &mut Ui) {
        if !self.is_lesson_due || self.as_present().is_busy() || ui.message.is_some() {
            return;
        }
        self.is_lesson_due = false;
        let view = &self.presenter.view;
        if let Stage::Fight(fight) = &view.stage
            && !self.shows_basics
            && fight.choosing.is_none()
            && fight.lethal.is_none()
        {
            lesson::teach(fight, &view.player, ui);
        }
    }

    /// Once a campaign is over, works out what follows from it.
    fn look_back(&mut self, ui: &Ui) {
        let aftermath = &mut self.presenter.aftermath;
        if aftermath.is_none() {
            *aftermath = Aftermath::of(&self.session, ui);
        }
        if let Some(aftermath) = aftermath {
            aftermath.catch_up();
        }
    }

    /// Whether the set-up that has just been played is not the one to play next: it was the day's,
    /// or a harder one has opened.
    fn needs_a_new_setup(&self) -> bool {
        let aftermath = self.presenter.aftermath.as_ref();
        let share = self.session.campaign().and_then(Campaign::line_to_share);
        share.is_some() || aftermath.is_some_and(|it| it.tier_opened.is_some())
    }

    /// Runs something on the duel that is on screen, and moves on once that is over.
    fn with_duel<T>(
        &mut self,
        task: impl FnOnce(&mut Controls, &mut DuelPane, &mut Session<G>) -> T,
    ) -> Option<T> {
        let pane = self.presenter.duel.as_mut()?;
        let controls = self
            .duel_controls
            .get_or_insert_with(|| Controls::new(pane));
        let result = task(controls, pane, &mut self.session);
        if self.session.play().game().challenge().is_none() {
            self.duel_controls = None;
            self.presenter.refresh(self.session.play());
        }
        Some(result)
    }
}

impl<G: HeroMode + Advised> Screen for HeroScreen<G> {
    fn draw(&mut self, canvas: &mut Canvas<'_>, ui: &Ui) {
        let context = playing::frame_context(&self.session, self.shows_basics, &ui.theme);
        Present::<G>::draw(&mut self.presenter, canvas, &context, ui);
    }

    fn input(&mut self, input: Input, ui: &mut Ui) -> Flow {
        if !matches!(input, Input::Hover(_) | Input::Action(Action::Hint)) {
            self.advice = None;
        }
        // Any input but a yes drops the command.
        if let Some(command) = self.unconfirmed.take()
            && input == Input::Confirmed
        {
            self.send(command, ui);
            return Flow::Stay;
        }
        if self.skip_animation(&input, ui) || self.duel_input(&input, ui) {
            return Flow::Stay;
        }
        let is_in_battle = matches!(
            self.presenter.view.stage,
            Stage::Fight(_) | Stage::Skirmish(_)
        );
        if is_in_battle && input != Input::Hover(None) {
            self.shows_basics = false;
        }
        if let Some(reply) = self.item_input(&input, ui) {
            return self.act_on(reply, ui);
        }
        match input {
            Input::Action(action) => self.action_input(action, ui),
            _ => self.stage_input(&input, ui),
        }
    }

    fn takes_every_key(&self, ui: &Ui) -> bool {
        self.duel_controls
            .as_ref()
            .is_some_and(|controls| controls.is_live(ui))
    }

    fn awaits_advice(&self) -> bool {
        self.advice.is_some()
    }

    fn animate(&mut self, ui: &mut Ui) -> Option<Instant> {
        self.show_advice_if_ready(ui);
        let duel_due = self.with_duel(|controls, pane, session| controls.tick(pane, session, ui));
        let due = match duel_due {
            Some(due) => due,
            None => Present::<G>::animate(&mut self.presenter, self.session.content(), ui),
        };
        self.look_back(ui);
        self.teach_if_due(ui);
        if self.has_unseen_stage && !self.as_present().is_busy() {
            self.has_unseen_stage = false;
            ui.guard = Guard::for_a_stage(ui.now);
        }
        due
    }

    fn interrupt(&mut self) {
        self.with_duel(|controls, pane, session| controls.pause(pane, session));
    }

    fn topic(&self) -> Option<Topic> {
        Present::<G>::topic(&self.presenter)
    }

    fn game(&self) -> Option<&dyn Saving> {
        Some(&self.session)
    }

    fn with_changed_packs(&mut self, ui: &mut Ui) -> Option<Reloaded> {
        playing::with_changed_packs(&mut self.session, ui)
    }
}
