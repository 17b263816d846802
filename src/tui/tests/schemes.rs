//! Choices in a fight, items and plans, by keys and by mouse.

use crossterm::event::MouseEventKind;

use super::rig::Rig;

/// Plays the card of this name, wherever the deal has put it.
pub fn playing(mut rig: Rig, card: &str) -> Rig {
    rig.click(&format!(" {card} "));
    rig
}

pub fn tossing(rig: Rig) -> Rig {
    rig.scheming("sorter", "blob").after("1")
}

pub fn culling(rig: Rig) -> Rig {
    rig.scheming("sorter", "blob").after("3")
}

#[test]
fn a_choice_shows_what_has_happened_and_takes_a_key_or_a_click() {
    let mut rig = tossing(Rig::new());
    rig.shows("You gain 8 block.")
        .shows("Toss: Choose a card to discard.")
        .lacks("End turn")
        .press("t")
        .shows("There is a choice to make first.")
        .press("2")
        .shows("You discard Duck.")
        .shows("End turn");
    tossing(Rig::new())
        .click("Crack")
        .shows("You discard Crack.");
}

#[test]
fn escape_and_undo_back_out_of_a_choice() {
    for key in ["Esc", "u"] {
        tossing(Rig::new()).press(key).shows("1 Toss").shows("3/3");
    }
}

#[test]
fn a_key_typed_ahead_does_not_answer_a_choice() {
    let mut rig = Rig::new().scheming("sorter", "blob");
    rig.look()
        .tap("1 2")
        .look()
        .shows("Choose a card to discard.");
}

#[test]
fn cards_keep_their_keys_while_several_are_chosen() {
    culling(Rig::new())
        .press("2")
        .shows("Chosen: Duck.")
        .press("2")
        .shows("Duck is chosen already.")
        .press("3 4")
        .shows("Crack is exhausted.")
        .shows("gone 2");
}

#[test]
fn done_is_a_key_a_button_and_the_last_place() {
    for keys in ["2 t", "2 Right Right Enter"] {
        culling(Rig::new())
            .press(keys)
            .shows("gone 1")
            .shows("Turn 1");
    }
    culling(Rig::new())
        .click("T Done")
        .lacks("Choose")
        .lacks("gone");
}

#[test]
fn the_enemys_turn_is_played_out_on_both_sides_of_its_question() {
    let mut rig = Rig::new().scheming("sorter", "thief blob");
    rig.press("t")
        .shows("Thief hits you for 3.")
        .shows("From your discard pile.")
        .tap("1")
        .shows("Any key skip")
        .look()
        .shows("Turn 2")
        .press("t")
        .shows("fled")
        .lacks("fallen");
}

#[test]
fn copies_in_a_large_pile_are_one_option() {
    playing(Rig::new().scheming("digger", "blob"), "Dig")
        .shows("Poke ×")
        .click("Hunker")
        .shows("Hunker goes");
}

#[test]
fn advice_points_at_an_answer() {
    tossing(Rig::new())
        .press("a")
        .shows("Advice: choose ")
        .press("Enter")
        .shows("You discard ");
}

#[test]
fn a_choice_between_fights_lists_the_deck() {
    Rig::new()
        .scheming_campaign("pruner")
        .press("1")
        .shows("Shears")
        .shows("Choose a card to ")
        .click("Duck")
        .lacks("Choose a card to ");
}

#[test]
fn an_item_is_selected_aimed_used_and_taken_back() {
    Rig::new()
        .scheming("carrier", "ogre blob")
        .press("f")
        .shows("Fire Flask: Deal 10 damage.")
        .press("Enter Right")
        .shows("12→2")
        .press("Esc")
        .shows("[Fire Flask]")
        .press("f Enter 1")
        .shows("50/60")
        .shows("[Tonic] [Charm] [ ]")
        .press("u")
        .shows("[Fire Flask]")
        .lacks("target");
}

#[test]
fn the_mouse_previews_and_uses_an_item_for_either_kit() {
    for hero in ["carrier", "shaker"] {
        Rig::new()
            .scheming(hero, "ogre")
            .point(MouseEventKind::Moved, "Fire Flask")
            .shows("60→50")
            .click("Fire Flask◀")
            .shows("50")
            .lacks("▶Fire")
            .lacks("[Fire");
        Rig::new()
            .scheming(hero, "ogre blob")
            .click("Fire Flask")
            .click("2 Blob")
            .shows("2/12");
    }
}

#[test]
fn an_item_that_works_by_itself_says_so_and_what_it_averts_is_counted() {
    let mut rig = Rig::new().scheming("carrier", "ogre");
    rig.press("f f f Enter")
        .shows("works by itself")
        .shows("11 − 3 averted, 40 → 32")
        .press("Esc")
        .tap("t")
        .wait(300);
    rig.shows(" -8 ");
}

#[test]
fn on_the_map_only_an_item_that_heals_can_be_used() {
    Rig::new()
        .scheming_campaign("carrier")
        .press("f Enter")
        .shows("can only be used in a fight")
        .press("Right")
        .shows("Tonic: Regain 8 health.")
        .press("Enter")
        .shows("You use Tonic.")
        .shows("Choose your way")
        .lacks("[Tonic]");
}

#[test]
fn the_items_key_can_be_rebound() {
    Rig::configured(r#"{"keys": {"items": "g"}}"#)
        .scheming("carrier", "ogre")
        .shows("G items")
        .press("g")
        .shows("▶Fire Flask◀");
}

#[test]
fn a_move_that_is_put_off_is_marked_and_then_overdue() {
    playing(Rig::new().scheming("seer", "ogre"), "Stall")
        .shows("then Smash: Attack 11 (put off)")
        .press("t")
        .shows("overdue")
        .press("i")
        .shows("can't be postponed again");
}

#[test]
fn a_hurried_move_is_played_out_and_its_fighter_sits_out() {
    let mut rig = Rig::new().scheming("seer", "ogre");
    rig.look()
        .tap("3")
        .shows("Ogre is hurried into Smash.")
        .shows("Any key skip");
    rig.look().shows("sits out").shows("no harm");
}

#[test]
fn a_waiting_list_counts_down_and_lands() {
    playing(Rig::new().scheming("seer", "sloth"), "Fuse")
        .shows("In 2: your Attack 20 at Sloth")
        .resize(200, 60)
        .shows("In 2 turns: your Fuse, Attack 20 at Sloth")
        .press("t")
        .shows("In 1 turn: your Fuse")
        .press("t")
        .lacks("In 1 turn")
        .shows("30/50");
}

#[test]
fn stacks_below_zero_are_shown_and_hidden_ones_are_not() {
    let mut rig = playing(Rig::new().scheming("tinker", "ogre"), "Sap");
    rig.shows("Grip -2").lacks("Secret 1").tap("t").wait(100);
    rig.shows("Any key skip").shows("Grip -2");
    rig.look().press("i").shows("Grip -2 (G): ");
}

#[test]
fn a_card_whose_condition_fails_names_it() {
    playing(Rig::new().scheming("tinker", "ogre"), "Pure").shows("Pure can be played only if ");
}

#[test]
fn an_item_that_would_change_nothing_still_shows_its_text() {
    Rig::new()
        .scheming("carrier", "ogre")
        .press("f f")
        .shows("Tonic: Regain ");
}

#[test]
fn a_changed_copy_has_its_own_numbers_in_its_pile_and_its_tag_is_explained() {
    playing(Rig::new().scheming("tinker", "ogre"), "Grow")
        .press("d")
        .shows("Deal 8 damage.")
        .click("Discard")
        .shows("Deal 13 damage.")
        .shows("Whetstones sharpen it.");
}

#[test]
fn a_card_that_an_effect_plays_has_a_step_of_its_own() {
    let mut rig = Rig::new().scheming("tinker", "ogre");
    rig.point(MouseEventKind::Moved, " Rash ")
        .look()
        .tap("Enter");
    rig.shows("Any key skip")
        .lacks("54/60")
        .look()
        .shows("Poke is played for free.");
}
