//! The one way to change a game.

use super::last_roll::LastRoll;
use super::notebook::NotebookMove;
use super::{CampaignMove, Game, Handout, Sight, StoryMove, words};
use crate::history::Mark;
use crate::table::{Action, Card, CardEdit, CardKind, CombatantId, Die, Event, Need, Plan, Remedy, Seat, Side, Task};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Table(Action),
    Story(StoryMove),
    Campaign(CampaignMove),
    /// Selects someone. A second pick, on the other side, opens an attack; with a card open it aims the card.
    Pick(CombatantId),
    /// Selects someone, or nobody, and leaves the card alone.
    Select(Option<CombatantId>),
    /// Opens a card for whoever is selected, or in place of the open one.
    Open(CardKind),
    Edit(CardEdit),
    /// Opens a card, or replaces the open one with an edited copy.
    Card(Box<Card>),
    /// Rolls the dice that the card waits for, the foes' before the heroes'.
    Roll,
    RollFor(Need),
    Reroll(Seat, Die),
    /// Makes a foe's move, opens its card and rolls its dice.
    Follow(Box<Plan>),
    /// Settles the open card, if it is complete.
    Apply,
    /// Drops the open card, or else the selection.
    Cancel,
    /// A line in the log, for the narrator alone.
    Note(String),
    Notebook(NotebookMove),
    RenameGame(String),
    /// Whether the players see foes' numbers and Threat.
    ShowNumbers(bool),
    /// Whether the players see what is read aloud. Showing it also shows words that were held back.
    ShowWords(bool),
    /// Puts a picture on the players' screen, or takes it down.
    ShowPicture(Option<Handout>),
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        Self::Table(action)
    }
}

impl From<StoryMove> for Move {
    fn from(step: StoryMove) -> Self {
        Self::Story(step)
    }
}

impl From<CampaignMove> for Move {
    fn from(step: CampaignMove) -> Self {
        Self::Campaign(step)
    }
}

impl From<Card> for Move {
    fn from(card: Card) -> Self {
        Self::Card(Box::new(card))
    }
}

/// What a move did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Applied {
    /// The name of its undo step, if it was a moment at the table.
    pub step: Option<String>,
    /// In order, with all that the story made of it.
    pub events: Vec<Event>,
    /// What the narrator could see of those.
    pub sights: Vec<Sight>,
}

impl Game {
    pub fn apply(&mut self, step: Move) -> Applied {
        let (logged, lesson, scores) = (self.log.len(), self.lesson().cloned(), self.planned_scores());
        let is_play = matches!(step, Move::Table(_) | Move::Story(_) | Move::Follow(_) | Move::Apply);
        let step = self.make(step);
        if is_play && step.is_some() {
            self.put_away_previously();
        }
        if self.planned_scores().is_some_and(|now| Some(now) != scores) {
            self.press_home();
        }
        self.file_sums(logged);
        lesson.into_iter().for_each(|lesson| self.mark(lesson));
        if step.is_some() {
            self.keep_score();
            self.keep_notebook();
        }
        let underway = std::mem::take(&mut self.underway);
        Applied { step, events: underway.events, sights: underway.sights }
    }

    /// The card that [`Move::Open`] would open.
    pub fn new_card(&self, kind: CardKind) -> Option<Card> {
        self.table.new_card(kind, self.selected, self.card.as_ref())
    }

    /// The card that [`Move::Edit`] would leave.
    pub fn edited_card(&self, edit: CardEdit) -> Option<Card> {
        self.table.edited(self.card.as_ref()?, edit)
    }

    pub(super) fn make(&mut self, step: Move) -> Option<String> {
        match step {
            Move::Table(action) => return self.act(&action),
            Move::Follow(plan) => return self.follow(*plan),
            Move::Story(step) => return self.tell_story(step),
            Move::Notebook(step) => return self.write_in_notebook(step),
            Move::Campaign(step) => return self.keep_campaign(step),
            Move::Apply => {
                let card = self.card.take_if(|card| self.table.resolve(card).is_complete())?;
                self.close_card();
                return self.act(&Action::Card(Box::new(card)));
            }
            Move::Note(text) if !text.trim().is_empty() => {
                self.record(words::note(text.trim()));
                return Some("note".into());
            }
            Move::RenameGame(name) if !name.trim().is_empty() && name.trim() != self.name => {
                self.name = name.trim().into();
                return Some("the game's name".into());
            }
            Move::ShowNumbers(shown) if shown != self.numbers_shown => {
                self.numbers_shown = shown;
                let now = if shown { "now" } else { "no longer" };
                self.record(words::backstage(&format!("The players {now} see foes' numbers and Threat.")));
                return Some("what the players see".into());
            }
            Move::ShowWords(shown) => return self.show_words(shown),
            Move::ShowPicture(handout) => return self.show_picture(handout),
            Move::Pick(id) => self.pick(id),
            Move::Select(id) => self.selected = id.filter(|&id| self.table.get(id).is_some()),
            Move::Card(card) if self.table.card_faults(&card).is_empty() => self.open(*card),
            Move::Open(kind) => self.open(self.new_card(kind)?),
            Move::Edit(edit) => self.open(self.edited_card(edit)?),
            Move::Roll => self.roll_awaited(),
            Move::RollFor(need) => self.roll(need),
            Move::Reroll(seat, die) => _ = self.reroll(seat, die),
            Move::Cancel => self.close_card(),
            Move::Note(_) | Move::RenameGame(_) | Move::Card(_) | Move::ShowNumbers(_) => {}
        }
        None
    }

    pub(super) fn open(&mut self, card: Card) {
        self.selected = card.actor().filter(|_| !card.is_group());
        self.card = Some(card);
    }

    pub(super) fn close_card(&mut self) {
        (self.card, self.selected) = (None, None);
        if let Some(card) = self.shelved.pop() {
            self.open(card);
        }
    }

    fn cut_in(&mut self, card: Card) {
        // A token that is dragged on before its test is rolled faces only the last Danger.
        let stale = |open: &Card| matches!(open.task, Task::Danger { .. }) && open.actor() == card.actor();
        self.shelved.extend(self.card.take().filter(|open| !stale(open)));
        self.open(card);
    }

    fn pick(&mut self, id: CombatantId) {
        let Some(picked) = self.table.get(id) else { return };
        if let Some(card) = &mut self.card {
            let opponent = card.target().and_then(|id| self.table.get(id));
            let scripted_against =
                card.terms.is_some() && opponent.is_some_and(|opponent| opponent.side != picked.side);
            if scripted_against || (matches!(card.task, Task::Test { .. }) && !card.is_group()) {
                card.hand_to(id);
                self.selected = Some(id);
                return;
            }
            match card.task {
                _ if card.target() == Some(id) => {}
                Task::Treat { .. } => card.treat_instead(id, Remedy::most_needed(&self.table, id)),
                _ if card.actor() != Some(id) => card.aim_at(id),
                _ => {}
            }
            return;
        }
        match self.selected.and_then(|id| self.table.get(id)) {
            Some(actor) if actor.id == id => self.selected = None,
            Some(actor) if actor.side != picked.side && !actor.is_down() && !picked.is_down() => {
                self.open(Card::attack(actor.id, Some(id)));
            }
            _ => self.selected = Some(id),
        }
    }

    /// The needs that [`Move::Roll`] would answer.
    pub fn awaited_rolls(&self) -> Vec<Need> {
        let Some(card) = &self.card else { return Vec::new() };
        let resolution = self.table.resolve(card);
        if resolution.defence_is_moot && resolution.is_complete() {
            return vec![Need::Score(Seat::OPPONENT)];
        }
        let of =
            |side| resolution.needs().filter(|&need| self.table.roller(card, need) == Some(side)).collect::<Vec<_>>();
        [Side::Foes, Side::Heroes].into_iter().map(of).find(|needs| !needs.is_empty()).unwrap_or_default()
    }

    fn roll_awaited(&mut self) {
        self.awaited_rolls().into_iter().for_each(|need| self.roll(need));
    }

    fn roll(&mut self, need: Need) {
        if let Some(card) = &mut self.card {
            self.table.resolve(card).roll(need, card, &mut self.dice);
        }
    }

    /// `None` for a die that is not on the card.
    fn reroll(&mut self, seat: Seat, die: Die) -> Option<()> {
        let card = self.card.as_mut()?;
        let resolution = self.table.resolve(card);
        resolution.dice(Need::Score(seat)).chain(resolution.dice(Need::Damage(seat))).find(|&other| other == die)?;
        card.part_mut(seat)?.set_face(die, Some(self.dice.roll(die.sides())));
        Some(())
    }

    pub(super) fn act(&mut self, action: &Action) -> Option<String> {
        let (before, mut events) = (self.table.clone(), Vec::new());
        self.table.apply(action, &mut events);
        // A test or a new night can change nothing and still be a moment.
        let tested = matches!(action, Action::Card(card) if before.resolve(card).is_complete());
        if !tested && !matches!(action, Action::NewNight) && events.is_empty() && self.table == before {
            return None;
        }
        self.chronicle(&before, action, &events);
        let (name, telling) = words::tell(&before, action, &events, &self.table);
        if let Some(mut telling) = telling {
            // A beat has told of its fight already.
            if self.story.is_some() && matches!(action, Action::NextFight { .. }) {
                telling.mark = Mark::None;
            }
            if let Action::Card(card) = action
                && let Some(roll) = LastRoll::of(&before, card, self.log.len())
            {
                self.last_roll = Some(roll);
            }
            self.record(telling);
        }
        self.underway.events.extend(&events);
        self.underway.sights.extend(Sight::all_of(&before, action, &events));
        if self.story.is_some() {
            self.note_deeds(&before, action, &events);
        }
        self.forget_the_departed(action);
        self.leave_the_fight(action);
        self.follow_up(&before, action);
        for event in events {
            match event {
                Event::Entered { who, terrain } => self.cut_in(Card::danger(who, terrain)),
                Event::Counterstrike { by, on } => self.cut_in(Card::counterstrike(by, on)),
                _ => {}
            }
        }
        Some(name)
    }

    /// Drops the cards and the selection that an action has outdated.
    pub(super) fn forget_the_departed(&mut self, action: &Action) {
        for who in &self.table.combatants {
            _ = if who.hidden { self.unseen.insert(who.id) } else { self.unseen.remove(&who.id) };
        }
        let outdated = |card: &Card| match action {
            Action::NextFight { .. } => true,
            // A card knows talents by their place on the sheet.
            Action::UpdateSheet(who, _) => card.named().any(|id| id == *who),
            _ => card.named().any(|id| self.table.get(id).is_none()),
        };
        self.shelved.retain(|card| !outdated(card));
        if self.card.as_ref().is_some_and(outdated) {
            self.close_card();
        }
        let fresh_start = self.card.is_none()
            && matches!(
                action,
                Action::EndRound
                    | Action::EndTurn(_)
                    | Action::PassTurn(_)
                    | Action::EndScene { .. }
                    | Action::NextFight { .. }
            );
        self.selected = self.selected.filter(|&id| !fresh_start && self.table.get(id).is_some());
    }
}
