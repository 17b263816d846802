//! What a campaign's end screen shows that is not in its view.

use crate::modes::Mode;
use crate::save::Session;
use crate::text::last_turn::LastTurn;
use crate::text::run;
use crate::tui::thinking::Thinking;
use crate::tui::ui::Ui;

pub(in crate::tui) struct Aftermath {
    /// The news of a tier that the win has opened.
    pub tier_opened: Option<String>,
    pub last_turn: Option<LastTurn>,
    review: Option<Thinking<LastTurn>>,
}

impl Aftermath {
    /// `None` until a campaign is over. After a loss, it sets the bot thinking.
    pub fn of<G: Mode>(session: &Session<G>, ui: &Ui) -> Option<Self> {
        session.play().game().result()?;
        let session = session.as_campaign()?;
        let review = |defeat| Thinking::start(&ui.background, move || LastTurn::of(&defeat));
        Some(Self {
            tier_opened: run::tier_opened(session),
            last_turn: None,
            review: session.defeat().map(review),
        })
    }

    pub fn is_thinking(&self) -> bool {
        self.review.is_some()
    }

    /// Takes the bot's answer, if that has come.
    pub fn catch_up(&mut self) {
        if let Some(last_turn) = Thinking::finish(&mut self.review) {
            self.last_turn = Some(last_turn);
        }
    }
}
