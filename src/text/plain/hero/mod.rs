//! Plain text for the modes with one hero.

mod answers;
mod choices;
mod map;
mod situation;
mod waiting;

use super::{PlainText, duel, skirmish};
use crate::bots::Advised;
use crate::combat::Tone;
use crate::modes::duel::HasDuel;
use crate::modes::view::Stage;
use crate::modes::{HeroCommand, HeroMode, HeroView};
use crate::text::kits;
use crate::turns::{Match, Seat};

const RECAP_LINES: usize = 8;

impl<G: HeroMode + Advised> PlainText for G {
    const QUERIES: &[(&str, &str)] = &[
        ("end", "end the turn"),
        ("health", "your health, block, energy and statuses"),
        ("enemies", "each enemy and its next move"),
        ("hand", "the cards in your hand, or your gear"),
        ("incoming", "what ending the turn will do"),
        ("inspect", "every status, move and pattern, explained"),
        ("piles", "the draw, discard and exhausted piles"),
        ("deck", "the cards that you own"),
        ("relics", "your relics"),
        ("items", "the items that you carry"),
        ("omens", "this act's omens, and your tier's hardships"),
        ("map", "the rooms of this act, and what they hold"),
        (
            "ahead",
            "all that is known of the rooms that you can enter next",
        ),
        ("boss", "all that is known of this act's boss"),
        ("board", "in a skirmish, the grid"),
        (
            "moves",
            "in a skirmish, where each unit can go; to walk, type its name and a tile",
        ),
        ("log", "the fight so far"),
    ];

    fn opening(play: &Match<Self>, view: &HeroView, loaded: bool) -> Vec<String> {
        let mut lines = Vec::new();
        if loaded {
            lines.push(kits::loaded(view));
        }
        let mut recent = play.game().log_tail(RECAP_LINES);
        // The situation names the turn next.
        recent.pop_if(|line| line.tone == Tone::Heading);
        lines.extend(recent.into_iter().map(|line| line.text));
        lines
    }

    fn situation(_: &Match<Self>, view: &HeroView) -> Vec<String> {
        situation::situation(view)
    }

    fn numbered(_: &HeroView, mut choices: Vec<HeroCommand>) -> Vec<HeroCommand> {
        choices.retain(|choice| !matches!(choice, HeroCommand::Walk { .. }));
        choices
    }

    fn choice(view: &HeroView, command: &HeroCommand) -> String {
        choices::choice(view, *command)
    }

    fn warning(play: &Match<Self>, command: &HeroCommand) -> Option<String> {
        play.game().last_battle()?;
        let order = command.as_order()?;
        let Stage::Skirmish(view) = play.view(None).stage else {
            return None;
        };
        play.check(Seat::FIRST, command).ok()?;
        crate::text::skirmish::warning(&view, order)
    }

    fn answer(play: &Match<Self>, view: &HeroView, query: &str) -> Vec<String> {
        answers::answer(play.game(), view, query)
    }

    fn keeps_its_choices(view: &HeroView) -> bool {
        matches!(view.stage, Stage::Duel(_))
    }

    fn shorthand(view: &HeroView, word: &str) -> Option<HeroCommand> {
        match &view.stage {
            Stage::Skirmish(view) if let Some(walk) = skirmish::shorthand(view, word) => {
                Some(walk.into())
            }
            Stage::Duel(view) => duel::shorthand(view, word).map(Self::duel_command),
            _ => matches!(word, "end" | "end turn" | "t").then_some(HeroCommand::EndTurn),
        }
    }
}
