//! How a contact is decided, and how a round ends.

use std::collections::BTreeMap;

use forewarned::melee::Command::{Attack, Block, Dodge, Face, Heavy, Move};
use forewarned::melee::Duellist::{First, Second};
use forewarned::melee::{self, Direction, DuelEvent, PARRY_STEPS, State};

use crate::{duel, duel_at, names, run};

/// The step at which a thrust from close by meets a guard.
fn contact_step() -> u32 {
    let cues = [(1, First, Attack), (10, Second, Block)];
    let events = run(&mut duel("sword", "sword", 150), 40, &cues);
    let (step, _) = events[0];
    step
}

#[test]
fn one_swing_lands_once_and_between_its_marks() {
    let mut duel = duel("sword", "sword", 150);
    let (start, end) = duel.fighter(First).moves().marks(melee::Attack::Light);
    let events = run(&mut duel, 120, &[(1, First, Attack)]);
    assert_eq!(names(&events), "hit", "{events:?}");
    assert!((start + 1..=end).contains(&events[0].0), "{events:?}");
    assert_eq!(duel.fighter(First).health(), 100);
    assert_eq!(duel.fighter(Second).health(), 83);
}

#[test]
fn a_block_is_a_parry_for_its_first_150_ms() {
    let mut by_age = BTreeMap::new();
    for raised in 10..40 {
        let mut duel = duel("sword", "sword", 150);
        let cues = [(1, First, Attack), (raised, Second, Block)];
        let events = run(&mut duel, 38, &cues);
        let block_age = (events[0].0 + 1).saturating_sub(raised);
        let attacker = duel.fighter(First).state();
        let defender = duel.fighter(Second).state();
        by_age.insert(block_age, (names(&events), attacker, defender));
    }
    let parried = ("parried".to_owned(), State::Stagger, State::Parry);
    assert_eq!(
        by_age[&0],
        ("hit".into(), State::Attack, State::React),
        "too late"
    );
    for (age, outcome) in by_age.range(1..=PARRY_STEPS) {
        assert_eq!(*outcome, parried, "{age}");
    }
    assert_eq!(by_age[&PARRY_STEPS], parried);
    assert_eq!(
        by_age[&(PARRY_STEPS + 1)],
        ("blocked".into(), State::Attack, State::BlockImpact),
        "a step too early"
    );
}

#[test]
fn mashing_block_keeps_no_parry_open_even_with_paces_between() {
    for between in [Block, Move(Direction::Left)] {
        let mut cues = vec![(1, First, Attack)];
        for step in 1..60 {
            let command = if step % 6 == 1 { between } else { Block };
            cues.push((step, Second, command));
        }
        let events = run(&mut duel("sword", "sword", 150), 60, &cues);
        assert!(!names(&events).contains("parried"));
    }
}

#[test]
fn a_guard_with_its_back_turned_is_hit() {
    let cues = [
        (1, First, Attack),
        (1, Second, Face(Direction::Right)),
        (contact_step() - 2, Second, Block),
    ];
    assert_eq!(
        names(&run(&mut duel("sword", "sword", 150), 45, &cues)),
        "hit"
    );
}

#[test]
fn blocks_cost_stamina_and_the_guard_breaks_when_it_runs_out() {
    let mut duel = duel("axe", "sword", 150);
    let holding = |steps| {
        (1..=steps)
            .map(|step| (step, Second, Block))
            .chain([(1, First, Heavy)])
            .collect::<Vec<_>>()
    };
    let first = run(&mut duel, 102, &holding(102));
    assert!(matches!(
        first[..],
        [(_, DuelEvent::Blocked { broken: false, .. })]
    ));
    assert!(duel.fighter(Second).stamina() < 40);
    let second = run(&mut duel, 70, &holding(70));
    assert!(
        matches!(second[..], [(_, DuelEvent::Blocked { broken: true, .. })]),
        "{second:?}"
    );
    let broken = duel.fighter(Second);
    assert_eq!(broken.state(), State::Stagger);
    assert_eq!(broken.stamina(), 0);
    assert_eq!(broken.health(), 100);
    run(&mut duel, 300, &[]);
    assert_eq!(duel.fighter(Second).state(), State::Free);
    assert_eq!(duel.fighter(Second).stamina(), 100);
}

#[test]
fn a_dodge_is_safe_only_between_its_marks() {
    // Against the wall, so that the leap does not carry it out of reach.
    let dodged_at = |step| {
        let mut duel = duel_at("sword", "sword", [110, 245], None);
        let cues = [(1, First, Attack), (step, Second, Dodge)];
        names(&run(&mut duel, 60, &cues))
    };
    assert_eq!(dodged_at(2), "hit");
    assert_eq!(dodged_at(22), "dodged");
    assert_eq!(dodged_at(40), "hit");
}

#[test]
fn blows_in_the_same_step_both_count_and_can_draw_the_round() {
    let mut duel = duel("sword", "sword", 200);
    let trade = [(1, First, Attack), (1, Second, Attack)];
    let events = run(&mut duel, 90, &trade);
    assert_eq!(names(&events), "hit hit");
    assert_eq!(events[0].0, events[1].0);
    assert_eq!(
        duel.fighter(First).position(),
        -duel.fighter(Second).position()
    );
    duel.scorch(First, 80);
    duel.scorch(Second, 80);
    let events = run(&mut duel, 90, &trade);
    assert!(
        matches!(
            events[..],
            [_, _, (_, DuelEvent::Over { winner: None, .. })]
        ),
        "{events:?}"
    );
}

#[test]
fn a_hit_interrupts_a_swing_unless_it_has_poise() {
    let against = |swing| {
        let cues = [(1, First, Attack), (1, Second, swing)];
        names(&run(&mut duel("sword", "axe", 170), 90, &cues))
    };
    assert_eq!(against(Attack), "hit");
    assert_eq!(against(Heavy), "hit hit");
}

#[test]
fn a_command_just_early_is_kept_and_one_long_before_is_not() {
    let state_after = |early: u32| {
        let mut duel = duel("sword", "sword", 400);
        let cues = [(1, First, Attack), (51 - early, First, Dodge)];
        run(&mut duel, 55, &cues);
        duel.fighter(First).state()
    };
    assert_eq!(state_after(10), State::Dodge);
    assert_eq!(state_after(25), State::Free);
}

#[test]
fn scorching_passes_any_guard_and_can_end_the_round() {
    let mut duel = duel("sword", "axe", 300);
    run(&mut duel, 2, &[(1, Second, Block)]);
    duel.scorch(Second, 30);
    assert_eq!(duel.fighter(Second).health(), 70);
    assert_eq!(duel.fighter(Second).state(), State::Block);
    duel.scorch(Second, 999);
    let [(1, DuelEvent::Over { winner, .. })] = run(&mut duel, 5, &[])[..] else {
        panic!("the round did not end at once");
    };
    assert_eq!(winner, Some(First));
    duel.scorch(First, 999);
    assert_eq!(duel.fighter(First).health(), 100);
    assert_eq!(duel.fighter(Second).state(), State::Dead);
}

#[test]
fn a_round_restarts_by_itself_after_its_pause_or_when_called() {
    for pause in [Some(30), None] {
        let mut duel = duel_at("sword", "axe", [100, -100], pause);
        run(&mut duel, 30, &[(1, First, Dodge)]);
        duel.scorch(First, 100);
        let events = run(&mut duel, 200, &[]);
        if pause.is_some() {
            assert!(
                matches!(events[1], (31, DuelEvent::Restart { .. })),
                "{events:?}"
            );
        } else {
            assert_eq!(names(&events), "over");
            assert!(duel.is_over());
            duel.restart();
            let events: Vec<_> = duel.take_events().collect();
            assert!(matches!(events[..], [DuelEvent::Restart { .. }]));
        }
        let first = duel.fighter(First);
        assert_eq!(first.health(), 100);
        assert_eq!(first.stamina(), 100);
        assert_eq!(first.position(), 100.0);
        assert_eq!(first.facing(), Direction::Left);
    }
}
