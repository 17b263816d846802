//! Versus is fair to both teams, and thinking pays.

use std::sync::Arc;

use forewarned::bots::{Bot, Simulated, Simulation, Skill};
use forewarned::content::Content;
use forewarned::modes::{Versus, VersusSetup};
use forewarned::rng::Seed;
use forewarned::turns::{Game, Match, Outcome, Persist, Seat};

fn table(players: usize, simultaneous: bool) -> Versus {
    let mut setup = VersusSetup::default();
    setup.players = players;
    setup.simultaneous = simultaneous;
    Versus::begin(&Arc::new(Content::shipped()), &setup, Seed(0)).unwrap()
}

#[test]
fn with_mirrored_champions_and_bots_neither_team_is_favoured() {
    for (simultaneous, fair) in [(true, 0.45..=0.55), (false, 0.40..=0.60)] {
        for (players, skill, games) in [
            (2, Skill::Random, 2000),
            (4, Skill::Random, 2000),
            (2, Skill::Greedy, 2000),
        ] {
            let tally =
                Simulation::new(skill, games, Seed(0)).run(&table(players, simultaneous), |_| {});
            let won = tally.mean(tally.wins);
            assert!(
                fair.contains(&won),
                "{players} {skill}, at once {simultaneous}: {won}"
            );
            assert!(
                tally.unfinished == 0,
                "{players} {skill}, at once {simultaneous}: {won}"
            );
        }
    }
}

/// Plays search against random. Search has the first seat on even seeds.
fn search_wins(game: &Versus, seed: u64) -> bool {
    let searcher = Seat::at(seed as usize % 2).unwrap();
    let mut bot = Bot::new(Seed(seed));
    let mut game = game.clone();
    game.restart(Seed(seed));
    let mut play = Match::new(game);
    while let Some(seat) = play.active_players().iter().next() {
        let skill = if seat == searcher {
            Skill::Search
        } else {
            Skill::Random
        };
        let command = bot.choose(skill, play.game(), &play.context(), seat);
        play.dispatch(seat, command.unwrap()).unwrap();
    }
    match play.game().result() {
        Some(Outcome::Won { winners }) => winners.contains(searcher),
        _ => false,
    }
}

#[test]
fn search_beats_random_from_either_seat() {
    for simultaneous in [false, true] {
        let game = table(2, simultaneous);
        let wins = (0..100).filter(|seed| search_wins(&game, *seed)).count();
        assert!(wins >= 65, "at once {simultaneous}: {wins}");
    }
}
