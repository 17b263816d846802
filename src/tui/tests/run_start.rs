//! The campaign's form, and the daily game.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::date;

use super::rig::Rig;
use super::short_run::form_after_a_win;
use crate::combat::defs::OMENS;
use crate::content::Content;
use crate::modes::Daily;
use crate::tui::keys::Action;
use crate::tui::overlays::CampaignForm;
use crate::tui::paint::Canvas;
use crate::tui::screen::{Input, Screen};
use crate::turns::Match;

pub fn form(mut rig: Rig) -> Rig {
    rig.click("Campaign");
    rig
}

fn days(count: usize) -> impl Iterator<Item = Daily> {
    date(2027, 1, 1).series(1.day()).take(count).map(Daily)
}

#[test]
fn a_newcomer_is_not_asked_about_tiers() {
    form(Rig::new())
        .shows("Play as")
        .lacks("Tier")
        .press("Enter")
        .shows("seed 1 ");
}

#[test]
fn a_hero_is_offered_the_tiers_that_it_has_opened() {
    let mut rig = form_after_a_win(Rig::new());
    rig.shows("‹ Tester ›").shows("‹ 1 ›").shows("Tier 1, ");
    rig.press("Down Right").shows("‹ 0 ›").shows("No hardships");
    rig.press("Right")
        .shows("‹ 1 ›")
        .shows("A win opens tier 2");
    rig.press("Up Right").lacks("‹ 1 ›").lacks("‹ 0 ›");
    rig.press("Left Enter");
    assert_eq!(
        Match::new(rig.app.campaign().unwrap().clone())
            .view(None)
            .player
            .tier,
        Some(1)
    );
}

#[test]
fn a_seed_is_typed_as_a_word_even_with_letters_that_are_keys() {
    let mut rig = form(Rig::new());
    rig.press("Down Backspace H e r q Backspace o n")
        .shows("Heron_");
    rig.press("Enter").shows("seed 650246042 ");
}

#[test]
fn a_mistyped_seed_is_explained_and_kept() {
    let mut rig = form(Rig::new());
    rig.press("Down . 5 Up Enter")
        .shows("A seed is a whole number")
        .shows("1.5_");
    rig.press("Esc").lacks("Play as");
}

#[test]
fn the_daily_game_has_no_packs_and_leaves_the_other_choices_as_they_were() {
    let mut rig = form(Rig::new()).after("Left");
    let before = rig.text();
    rig.click("Daily game")
        .shows("the day's hero")
        .shows("Act 3, ");
    rig.click("Daily game").press("Down");
    assert_eq!(rig.text(), before);

    rig.click("Daily game")
        .press("Enter")
        .shows("This omen hangs over the act");
    let packs = rig.app.campaign().unwrap().content().packs().len();
    assert_eq!(packs, Content::shipped().packs().len());
}

#[test]
fn each_day_has_omens_that_suit_any_hero_and_their_acts() {
    let content = Content::shipped();
    let mut heroes = BTreeSet::new();
    for day in days(60) {
        let setup = day.setup(&content, None);
        let omens = setup.omens.clone().unwrap();
        assert_eq!(
            BTreeSet::from_iter(&omens).len(),
            content.acts_played().count()
        );
        for (act, id) in content.acts_played().zip(&omens) {
            let omen = &content.omens()[content.find(OMENS, id).unwrap()];
            assert!(
                omen.kit.is_none() && omen.suits_act(act),
                "{id} in act {act}"
            );
        }
        assert_eq!(day.setup(&content, Some("gambler")).omens, setup.omens);
        assert_eq!((setup.tier, setup.daily), (0, Some(day.0.to_string())));
        heroes.insert(setup.hero);
    }
    assert_eq!(heroes.len(), content.heroes().len());
    assert_eq!(Daily(date(2027, 1, 31)).seed().0, 20_270_131);
}

#[test]
fn the_form_shows_all_of_a_days_omens_and_hero_on_the_smallest_screen() {
    let mut rig = Rig::new();
    rig.resize(80, 22);
    for day in days(8) {
        let mut form = CampaignForm::new(&rig.app.ui, None, day);
        for action in [Action::Up, Action::Right] {
            form.input(Input::Action(action), &mut rig.app.ui);
        }
        rig.buffer.reset();
        let ui = &rig.app.ui;
        form.draw(&mut Canvas::new(&mut rig.buffer, ui.look(), &ui.theme), ui);
        rig.shows("Act 3, ").lacks("…");
    }
}
