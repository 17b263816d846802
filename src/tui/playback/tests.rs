//! The shared playback, driving an animation whose events are letters.

use super::*;
use crate::combat::Tone;

const BEAT: Duration = Duration::from_millis(100);

/// A capital starts a step, and only letters are captioned. A caption of two or more is slow.
struct Letters {
    /// The current step's events, and a `+` for each frame after its first.
    shown: String,
    frames: u32,
}

impl Animation for Letters {
    type KitEvent = char;
    type Context = ();

    fn starts_step(
        &self,
        event: &Event<char>,
        current: &[LoggedEvent<char>],
        _: &[Step<char>],
    ) -> bool {
        matches!(event, Event::Kit('A'..='Z')) && !current.is_empty()
    }

    fn clear_step(&mut self) {
        self.shown.clear();
    }

    fn show(&mut self, logged: LoggedEvent<char>, _: &()) {
        if let Event::Kit(letter) = logged.event {
            self.shown.push(letter);
        }
    }

    fn is_captioned(&self, event: &Event<char>, _: &Line) -> bool {
        matches!(event, Event::Kit(letter) if letter.is_alphabetic())
    }

    fn beats(&self, caption: &[Line]) -> Beats {
        if caption.len() > 1 {
            Beats::OneAndAHalf
        } else {
            Beats::One
        }
    }

    fn frames_per_step(&self) -> u32 {
        self.frames
    }

    fn move_to(&mut self, progress: super::Progress) {
        if progress.0 > 0.0 {
            self.shown.push('+');
        }
    }
}

struct Player {
    playback: Playback<Letters>,
    began: Instant,
}

impl Player {
    fn new(letters: &str, frames: u32, beat: Duration) -> Self {
        let events: Vec<_> = letters.chars().map(Event::Kit).collect();
        let line = |letter: char| {
            Some(Line {
                tone: Tone::Plain,
                text: letter.into(),
            })
        };
        let events = with_lines(&events, letters.chars().map(line).collect());
        let animation = Letters {
            shown: String::new(),
            frames,
        };
        let began = Instant::now();
        let mut playback = Playback::idle();
        playback.start(animation, events, beat, began);
        Self { playback, began }
    }

    /// What is shown after so many milliseconds, and the millisecond when the next frame is due.
    fn at(&mut self, milliseconds: u64) -> Option<(&str, u128)> {
        let now = self.began + Duration::from_millis(milliseconds);
        let due = self.playback.advance(now, &())?;
        let shown = self.playback.animation()?.shown.as_str();
        Some((shown, (due - self.began).as_millis()))
    }

    fn caption(&self) -> String {
        let lines = self.playback.caption().iter();
        lines.map(|line| line.text.as_str()).collect()
    }
}

#[test]
fn each_step_stays_for_its_beats_and_then_it_is_over() {
    let mut player = Player::new("ABcD", 1, BEAT);
    assert_eq!(player.at(0), Some(("A", 100)));
    assert_eq!(player.at(99), Some(("A", 100)));
    assert_eq!(player.at(100), Some(("Bc", 250)));
    assert_eq!(player.at(250), Some(("D", 350)));
    assert!(player.playback.holds_the_screen());
    assert_eq!(player.at(350), None);
    assert!(!player.playback.holds_the_screen());
}

#[test]
fn a_late_frame_catches_up_without_drifting() {
    assert_eq!(Player::new("ABCD", 1, BEAT).at(230), Some(("C", 300)));
}

#[test]
fn frames_share_the_time_of_their_step() {
    let mut player = Player::new("AB", 2, BEAT);
    assert_eq!(player.at(0), Some(("A", 50)));
    assert_eq!(player.at(50), Some(("A+", 100)));
    assert_eq!(player.at(100), Some(("B", 150)));
}

#[test]
fn the_caption_has_only_the_chosen_lines_of_the_current_step() {
    let mut player = Player::new("A1bC", 1, BEAT);
    player.at(0);
    assert_eq!(player.caption(), "Ab");
    player.at(150);
    assert_eq!(player.caption(), "C");
}

#[test]
fn skipping_ends_it_at_once() {
    let mut player = Player::new("AB", 1, BEAT);
    player.at(0);
    player.playback.skip();
    assert_eq!(player.caption(), "");
    assert_eq!(player.at(1), None);
}

#[test]
fn a_playback_that_was_held_back_misses_nothing() {
    let mut player = Player::new("AB", 1, BEAT);
    player
        .playback
        .resume_at(player.began + Duration::from_secs(5));
    assert_eq!(player.at(5000), Some(("A", 5100)));
}

#[test]
fn nothing_plays_at_instant_speed_or_with_nothing_to_show() {
    assert!(
        !Player::new("AB", 1, Duration::ZERO)
            .playback
            .holds_the_screen()
    );
    assert_eq!(Player::new("", 1, BEAT).at(0), None);
}
