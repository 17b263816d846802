//! Putting a game on the rig's screen.

use std::sync::Arc;

use serde_json::json;

use super::Rig;
use super::content::{campaign_content, content_with, own_content, packs, schemes_content};
use crate::bots::Bot;
use crate::content::{Content, Pack};
use crate::kits::SavedPiece;
use crate::modes::view::Stage;
use crate::modes::{Campaign, CampaignSetup, EncounterSetup, HeroCommand, Mode, Opponents};
use crate::rng::Seed;
use crate::save::{AnySession, Session, Store};
use crate::turns::{Game, Match, Persist, Seat};

impl Rig {
    /// Puts a new game of any mode on screen.
    pub fn begin<G: Mode>(
        self,
        content: Arc<Content>,
        setup: G::Setup,
        any: fn(Session<G>) -> AnySession,
    ) -> Self {
        self.begin_unwatched(content, setup, any).once_dealt()
    }

    /// The same, at its very first frame.
    pub fn begin_unwatched<G: Mode>(
        self,
        content: Arc<Content>,
        setup: G::Setup,
        any: fn(Session<G>) -> AnySession,
    ) -> Self {
        let mut session = Session::begin(&self.store, content, setup, Seed(1)).unwrap();
        // The tests' packs replace one another's entries on purpose.
        session.notice = None;
        self.open(any(session))
    }

    fn open(mut self, session: AnySession) -> Self {
        self.app.open(Ok(session));
        self.wait(0);
        self
    }

    /// A fight begins by dealing its hand. No other game is left to run.
    fn once_dealt(mut self) -> Self {
        if self.has("End turn") {
            self.look();
        }
        self
    }

    /// One fight. It has the packs that a load will find, but uses only the test pack's entries.
    pub fn fight(self, enemies: &str, deck: &str) -> Self {
        let cards = deck.split(' ').map(|id| SavedPiece::Plain(id.into()));
        let setup = EncounterSetup {
            deck: Some(cards.collect()),
            ..one_fight("tester", enemies)
        };
        let content = Content::load(packs().for_new_game()).unwrap();
        self.begin(Arc::new(content), setup, AnySession::Encounter)
    }

    /// One fight, on the test pack with another on top.
    pub fn fight_in(self, pack: &serde_json::Value, hero: &str, enemies: &str) -> Self {
        let setup = one_fight(hero, enemies);
        self.begin(content_with(pack), setup, AnySession::Encounter)
    }

    /// One fight, with a hero who has choices, items or plans.
    pub fn scheming(self, hero: &str, enemies: &str) -> Self {
        let setup = one_fight(hero, enemies);
        self.begin(schemes_content(), setup, AnySession::Encounter)
    }

    /// A campaign's first map, with such a hero.
    pub fn scheming_campaign(self, hero: &str) -> Self {
        let setup: CampaignSetup = serde_json::from_value(json!({"hero": hero})).unwrap();
        self.begin(schemes_content(), setup, AnySession::Campaign)
    }

    /// Two fights, with a reward between them. Two cards win the first.
    pub fn series(self) -> Self {
        let setup = EncounterSetup {
            deck: Some(vec![SavedPiece::Plain("poke".into()); 5]),
            ..EncounterSetup::default()
        };
        self.begin(own_content(), setup, AnySession::Encounter)
    }

    /// The test pack's one map.
    pub fn skirmish(self) -> Self {
        self.begin(own_content(), Default::default(), AnySession::Skirmish)
    }

    /// A tour with a leader and four more to pick from. One blow wins each map.
    pub fn tour(self) -> Self {
        let zap = json!({"id": "zap", "range": 14, "effects": [{"type": "damage", "amount": 1}]});
        let boots = json!({"id": "boots", "name": "Boots", "pace": 1});
        let recruit =
            |id| json!({"id": id, "hp": 9, "recruit": true, "moves": [zap], "upgrades": [boots]});
        let mut units = Vec::from(["ann", "bob", "cal", "dot", "eve"].map(recruit));
        units.push(json!({"id": "mote", "hp": 1}));
        let recipe = json!({"enemies": ["mote"], "count": 1, "reinforcements": 0, "walls": 0});
        let pack =
            json!({"units": units, "maps": [{"id": "moor", "hero": "ann", "generate": recipe}]});
        let setup = serde_json::from_value(json!({"squad": ["ann"]})).unwrap();
        self.begin(content_with(&pack), setup, AnySession::Tour)
    }

    /// A campaign's first skirmish, for a hero who carries a Brick.
    pub fn campaign_skirmish(self) -> Self {
        let damage = |amount| json!([{"type": "damage", "amount": amount}]);
        let post = json!({"id": "post", "name": "Post", "hp": 12, "pace": 0, "moves": [{"id": "jab", "effects": damage(7)}]});
        let pack = json!({
            "heroes": [{"id": "hod", "deck": ["swat"], "items": ["brick"]}],
            "cards": [{"id": "swat", "type": "attack", "rarity": "starter", "cost": 0, "effects": damage(1)}],
            "items": [{"id": "brick", "name": "Brick", "rarity": "special", "effects": damage(5)}],
            "turn_enemies": [{"id": "gnat", "hp": 1, "moves": [{"id": "hum", "effects": []}]}],
            "encounters": [{"id": "gnat", "enemies": ["gnat"]}],
            "units": [post, {"id": "hod", "hp": 9, "pace": 1, "moves": post["moves"]}],
            "maps": [{"id": "pit", "act": 1, "hero": "hod", "defend": "post", "enemies": {"p": "post"},
                      "rows": ["@*p", "..p"], "reinforcements": [{"unit": "post", "turn": 2, "at": "a2"}]}],
        });
        let content = Arc::new(Content::load([Pack::from_text("pit", &pack.to_string())]).unwrap());
        let reach = |seed| {
            let setup = CampaignSetup::default();
            let mut session =
                Session::<Campaign>::begin(&self.store, content.clone(), setup, Seed(seed)).ok()?;
            while session.play().game().skirmish().is_none() {
                let mut legal = session.play().legal().into_iter();
                let entry = legal.find(|it| !matches!(it.command, HeroCommand::UseItem { .. }))?;
                session.dispatch(entry.seat, entry.command).ok()?;
            }
            Some(session)
        };
        let session = (0..).find_map(reach).unwrap();
        self.open(AnySession::Campaign(session))
    }

    /// The test pack's hero with dice.
    pub fn dice(self, enemies: &str) -> Self {
        let setup = one_fight("roller", enemies);
        self.begin(own_content(), setup, AnySession::Encounter)
    }

    /// Versus between the test pack's champions, with the set-up's other fields as JSON.
    pub fn versus(self, setup: serde_json::Value) -> Self {
        let setup = serde_json::from_value(setup).unwrap();
        self.begin(own_content(), setup, AnySession::Versus)
    }

    /// A campaign, played at random up to the first moment whose label has this text.
    pub fn campaign_at(self, label: &str) -> Self {
        let content = campaign_content();
        let (seed, play) = (1..100)
            .map(Seed)
            .find_map(|seed| Some((seed, play_until(label, &content, seed)?)))
            .unwrap();
        self.replaying(content, Default::default(), seed, &play)
    }

    /// Each screen of a campaign played at random that is a list of options, and their number.
    pub fn between_fights(content: &Arc<Content>, hero: &str, seed: u64) -> Vec<(Self, usize)> {
        let setup: CampaignSetup = serde_json::from_value(json!({"hero": hero})).unwrap();
        let seed = Seed(seed);
        let mut play = Match::new(Campaign::begin(content, &setup, seed).unwrap());
        let mut bot = Bot::new(seed);
        let mut screens = Vec::new();
        while let Some(command) = bot.choose_at_random(play.game(), &play.context(), Seat::FIRST) {
            if matches!(command, HeroCommand::Choose { .. })
                && let Stage::Choice(choice) | Stage::Map(choice) = play.view(None).stage
            {
                let rig = Self::unsaved().replaying(content.clone(), setup.clone(), seed, &play);
                screens.push((rig, choice.options.len()));
            }
            play.dispatch(Seat::FIRST, command).unwrap();
        }
        screens
    }

    fn unsaved() -> Self {
        Self {
            store: Store::new(None, false),
            ..Self::new()
        }
    }

    fn replaying(
        self,
        content: Arc<Content>,
        setup: CampaignSetup,
        seed: Seed,
        play: &Match<Campaign>,
    ) -> Self {
        let mut session = Session::begin(&self.store, content, setup, seed).unwrap();
        session.notice = None;
        for entry in play.journal() {
            session.dispatch(entry.seat, entry.command).unwrap();
        }
        self.open(AnySession::Campaign(session)).once_dealt()
    }
}

fn one_fight(hero: &str, enemies: &str) -> EncounterSetup {
    EncounterSetup {
        opponents: Opponents::Enemies(enemies.split(' ').map(Into::into).collect()),
        hero: Some(hero.into()),
        deck: None,
    }
}

/// `None` if the campaign ends first.
fn play_until(label: &str, content: &Arc<Content>, seed: Seed) -> Option<Match<Campaign>> {
    let campaign = Campaign::begin(content, &Default::default(), seed).unwrap();
    let mut play = Match::new(campaign);
    let mut bot = Bot::new(seed);
    while !play.game().label(&play.context()).contains(label) {
        let command = bot.choose_at_random(play.game(), &play.context(), Seat::FIRST)?;
        play.dispatch(Seat::FIRST, command).unwrap();
    }
    Some(play)
}
