//! Dice on the fight screen. The kit's cursor is on a die, and the gear is shown as a hand.

mod tray;

use ratatui::layout::{Constraint, Layout, Rect};

use self::tray::TrayPane;
use super::{KitPanes, Labels};
use crate::combat::FighterId;
use crate::kits::dice::{DiceSet, Tray};
use crate::modes::HeroCommand;
use crate::modes::fight::Plugin;
use crate::modes::view::{CardInHand, CardView, FightView, GearView};
use crate::text::kits::KitText;
use crate::text::kits::dice::{dice_of, pips};
use crate::tui::fight::{FightAnimation, Frame};
use crate::tui::focus::{Focus, Reply};
use crate::tui::keys::Action;
use crate::tui::navigate::Cycle;
use crate::tui::paint::{Canvas, DIE_ROWS, Hint};
use crate::tui::playback::Progress;
use crate::tui::screen::{Flow, Input, Topic};
use crate::tui::spot::Spot;
use crate::tui::ui::Ui;

const LEAST_TRAY_COLUMNS: u16 = 31;
/// The share of a step for which a die rolls.
const ROLL_TIME: f32 = 0.6;

impl KitPanes for Plugin<Tray> {
    fn labels(&self) -> Labels {
        Labels {
            play: "use gear",
            hand: "Gear",
            owned: "Your gear",
        }
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Dice)
    }

    fn lesson(&self, ui: &Ui) -> String {
        let left = ui.key(Action::Left);
        let right = ui.key(Action::Right);
        format!("{left}{right} picks a die, and a number puts it into that gear")
    }

    fn hints(&self, fight: &FightView, _: &Focus) -> Vec<Hint> {
        let mut hints = vec![
            Hint::Digits(fight.hand.len(), "use"),
            Hint::Pair(Action::Left, Action::Right, "die"),
            Hint::Pair(Action::Up, Action::Down, "gear"),
        ];
        if fight.energy > 0 && !dice_of(fight).is_empty() {
            hints.push(Hint::Key(Action::Retry, "reroll, 1 energy"));
        }
        hints
    }

    fn clamp_selection(&self, focus: &mut Focus, fight: &mut FightView) {
        let aimed = fight.aimed_dice.and_then(|dice| dice.places().next());
        select_die(aimed.unwrap_or(focus.kit_cursor), focus, fight);
    }

    fn input(
        &self,
        input: &Input,
        focus: &mut Focus,
        fight: &mut FightView,
        _: &mut Ui,
    ) -> Option<Reply> {
        let die = focus.kit_cursor;
        let count = dice_of(fight).len();
        let next = match *input {
            Input::Action(Action::Retry) => return Some(Reply::Send(HeroCommand::Reroll { die })),
            Input::Action(Action::Left) if count > 0 => Cycle::Backward.step(die, count),
            Input::Action(Action::Right) if count > 0 => Cycle::Forward.step(die, count),
            Input::Click(Some(Spot::Die(clicked))) => clicked,
            _ => return None,
        };
        select_die(next, focus, fight);
        Some(Flow::Stay.into())
    }

    fn play(&self, gear: usize, held: &CardInHand, target: Option<FighterId>) -> HeroCommand {
        let dice = held.dice.unwrap_or_default();
        HeroCommand::Use { gear, dice, target }
    }

    fn aim(&self, gear: usize, held: &CardInHand) -> HeroCommand {
        let dice = held.dice.unwrap_or_default();
        HeroCommand::AimGear { gear, dice }
    }

    fn point_at(
        &self,
        command: HeroCommand,
        focus: &mut Focus,
        fight: &mut FightView,
    ) -> Option<String> {
        let (gear, dice, target) = match command {
            HeroCommand::Use { gear, dice, target } => (gear, dice, target),
            HeroCommand::AimGear { gear, dice } => (gear, dice, None),
            HeroCommand::Reroll { die } => {
                select_die(die, focus, fight);
                return self.deed(fight, command);
            }
            _ => return None,
        };
        select_die(dice.places().last().unwrap_or(0), focus, fight);
        focus.point_at(fight.aiming.unwrap_or(gear), target);
        self.deed(fight, command)
    }

    /// The same face again would look like a dead key.
    fn announces(&self, command: HeroCommand) -> bool {
        matches!(command, HeroCommand::Reroll { .. })
    }

    /// The dice, and their numbers below them.
    fn pane_rows(&self) -> u16 {
        DIE_ROWS + 1
    }

    fn draw_pane(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        frame: &Frame<'_>,
        focus: &Focus,
    ) -> Rect {
        let fight = frame.fight;
        let columns = (area.width / 4).max(LEAST_TRAY_COLUMNS);
        let [tray, rest] = Layout::horizontal([Constraint::Length(columns), Constraint::Fill(1)])
            .spacing(2)
            .areas(area);
        if frame.is_busy() || frame.entrance().is_some() {
            return rest;
        }
        let pane = TrayPane {
            dice: dice_of(fight),
            selected: focus.kit_cursor,
            in_gear: focus
                .held(fight)
                .and_then(|held| held.dice)
                .unwrap_or_default(),
            rolls: rolls(frame, focus.kit_cursor),
        };
        pane.draw(canvas, tray);
        rest
    }

    fn sockets(&self, fight: &FightView, held: &CardInHand) -> Vec<u8> {
        let places = held.dice.unwrap_or_default().places();
        places
            .filter_map(|place| dice_of(fight).get(place).copied())
            .collect()
    }

    fn card_foot(&self, fight: &FightView, place: usize) -> Option<String> {
        let gear = fight.gear.get(place)?;
        match (gear.uses_left, gear.to_go) {
            (_, Some(pips @ 1..)) => Some(format!("{pips} to go")),
            (0, _) => Some("used".into()),
            (left, _) if gear.most_uses > 1 => Some(format!("{left} left")),
            _ => None,
        }
    }

    fn play_title(&self, fight: &FightView, held: &CardInHand) -> String {
        match held.dice {
            Some(dice) => format!("{} with {}", held.card.name, pips(fight, dice)),
            None => held.card.name.clone(),
        }
    }

    /// Its numbers hold only for the dice that happen to be selected.
    fn inspected<'a>(&self, held: &'a CardInHand) -> &'a CardView {
        &held.printed
    }
}

/// How far each die has rolled, if it is rolling: one that is new, or has just been rerolled.
fn rolls(frame: &Frame<'_>, selected: usize) -> Vec<Option<Progress>> {
    let dice = dice_of(frame.fight);
    let arrival = frame.animation.and_then(FightAnimation::arrival);
    let Some((progress, before)) = arrival.filter(|(progress, _)| progress.0 < ROLL_TIME) else {
        return vec![None; dice.len()];
    };
    let mut old = before.map_or(&[][..], dice_of).to_vec();
    let is_a_reroll =
        before.is_some_and(|it| it.energy > frame.fight.energy && old.len() == dice.len());
    let mut is_new = |place: usize| match old.iter().position(|pips| *pips == dice[place]) {
        _ if is_a_reroll => place == selected,
        Some(found) => {
            old.remove(found);
            false
        }
        None => true,
    };
    let roll = progress.between(0.0, ROLL_TIME);
    (0..dice.len())
        .map(|place| is_new(place).then_some(roll))
        .collect()
}

/// Moves the cursor, and makes the hand anew: each piece of gear, with the dice that it would take.
fn select_die(die: usize, focus: &mut Focus, fight: &mut FightView) {
    let last = dice_of(fight).len().saturating_sub(1);
    focus.kit_cursor = die.min(last);
    let mut hand = Vec::new();
    for (place, gear) in fight.gear.iter().enumerate() {
        let aimed = fight.aimed_dice.filter(|_| fight.aiming == Some(place));
        hand.push(as_card(gear, aimed, focus.kit_cursor));
    }
    fight.hand = hand;
}

/// Gear with its aimed dice, or else its best use of the selected die, or else its best use.
fn as_card(gear: &GearView, aimed: Option<DiceSet>, die: usize) -> CardInHand {
    let is_wanted = |held: &&CardInHand| match aimed {
        Some(_) => held.dice == aimed,
        None => held.dice.is_some_and(|dice| dice.contains(die)),
    };
    match gear.uses.iter().find(is_wanted).or(gear.uses.first()) {
        Some(held) => held.clone(),
        None => CardInHand::unpreviewed(gear.card.clone(), gear.needs_target, gear.refusal),
    }
}
