//! The animation of whichever stage a hero's command was given in.

use crate::combat::{Definitions, Event, Line};
use crate::content::Scenery;
use crate::modes::view::Stage;
use crate::modes::{HeroCommand, HeroEvent, HeroView};
use crate::tui::fight::{FightAnimation, HandChange};
use crate::tui::playback::{Animation, Beats, LoggedEvent, Progress, Step};
use crate::tui::skirmish::SkirmishAnimation;

type AnyAnimation = dyn Animation<KitEvent = HeroEvent, Context = Definitions>;

pub(in crate::tui) struct HeroAnimation {
    /// What the header showed before the command, and shows until the animation lets go.
    pub(super) place: Vec<String>,
    /// Likewise the backdrop.
    pub(super) scenery: Scenery,
    stage: StageAnimation,
}

enum StageAnimation {
    Fight(Box<FightAnimation>),
    Skirmish(Box<SkirmishAnimation>),
}

impl HeroAnimation {
    /// `None` if the command is not animated.
    /// What others do and the last blow are played out; the player's own plays only flash marks.
    pub(super) fn of(
        command: HeroCommand,
        events: &[Event<HeroEvent>],
        before: HeroView,
        after: &HeroView,
        hand: HandChange,
    ) -> Option<Self> {
        let ends_turn = command == HeroCommand::EndTurn;
        let stage = match before.stage {
            Stage::Fight(fight) => {
                let animation = match &after.stage {
                    Stage::Fight(after)
                        if ends_turn || FightAnimation::has_steps(&fight, events) =>
                    {
                        FightAnimation::played_out(*fight, Some(after))
                    }
                    Stage::Fight(_) => FightAnimation::flashed(*fight, hand),
                    _ => FightAnimation::played_out(*fight, None),
                };
                StageAnimation::Fight(Box::new(animation))
            }
            Stage::Skirmish(view) => {
                let after = match &after.stage {
                    Stage::Skirmish(after) => Some(&**after),
                    _ => None,
                };
                let animation = SkirmishAnimation::new(*view, command.as_order(), after);
                StageAnimation::Skirmish(Box::new(animation))
            }
            _ => return None,
        };
        Some(Self {
            place: before.place,
            scenery: before.scenery,
            stage,
        })
    }

    /// The start of the stage that a view is at, if that is animated.
    pub(super) fn opening(view: &HeroView) -> Option<Self> {
        let Stage::Fight(fight) = &view.stage else {
            return None;
        };
        Some(Self {
            place: view.place.clone(),
            scenery: view.scenery,
            stage: StageAnimation::Fight(Box::new(FightAnimation::opening(fight))),
        })
    }

    pub(super) fn of_fight(&self) -> Option<&FightAnimation> {
        match &self.stage {
            StageAnimation::Fight(fight) => Some(fight),
            StageAnimation::Skirmish(_) => None,
        }
    }

    pub(super) fn of_skirmish(&self) -> Option<&SkirmishAnimation> {
        match &self.stage {
            StageAnimation::Fight(_) => None,
            StageAnimation::Skirmish(skirmish) => Some(skirmish),
        }
    }

    fn inner(&self) -> &AnyAnimation {
        match &self.stage {
            StageAnimation::Fight(fight) => fight.as_ref(),
            StageAnimation::Skirmish(skirmish) => skirmish.as_ref(),
        }
    }

    fn inner_mut(&mut self) -> &mut AnyAnimation {
        match &mut self.stage {
            StageAnimation::Fight(fight) => fight.as_mut(),
            StageAnimation::Skirmish(skirmish) => skirmish.as_mut(),
        }
    }
}

impl Animation for HeroAnimation {
    type KitEvent = HeroEvent;
    type Context = Definitions;

    fn starts_step(
        &self,
        event: &Event<HeroEvent>,
        current: &[LoggedEvent<HeroEvent>],
        earlier: &[Step<HeroEvent>],
    ) -> bool {
        self.inner().starts_step(event, current, earlier)
    }

    fn clear_step(&mut self) {
        self.inner_mut().clear_step();
    }

    fn show(&mut self, logged: LoggedEvent<HeroEvent>, defs: &Definitions) {
        self.inner_mut().show(logged, defs);
    }

    fn is_captioned(&self, event: &Event<HeroEvent>, line: &Line) -> bool {
        self.inner().is_captioned(event, line)
    }

    fn beats(&self, caption: &[Line]) -> Beats {
        self.inner().beats(caption)
    }

    fn frames_per_step(&self) -> u32 {
        self.inner().frames_per_step()
    }

    fn move_to(&mut self, progress: Progress) {
        self.inner_mut().move_to(progress);
    }

    fn begin_coda(&mut self) -> bool {
        self.inner_mut().begin_coda()
    }

    fn holds_the_screen(&self) -> bool {
        self.inner().holds_the_screen()
    }
}
