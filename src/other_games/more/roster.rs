//! Who is in the party, and what it faces.

use super::{ContestKind, Delve, Figure, FigureId, Seat, Side, Stance, Traits, first_free};
use crate::other_games::{MoveContext, Refusal};

impl Delve {
    pub fn figure(&self, id: FigureId) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.id == id)
    }

    /// Changes a figure, if it is still there.
    pub fn change(&mut self, id: FigureId, change: impl FnOnce(&mut Figure)) {
        if let Some(figure) = self.figures.iter_mut().find(|figure| figure.id == id) {
            change(figure);
        }
    }

    pub fn side(&self, side: Side) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(move |figure| figure.side == side)
    }

    /// Adds a figure with a numbered name.
    pub fn recruit(&mut self, side: Side, traits: Traits) -> FigureId {
        let name = self.numbered(if side == Side::Party { "Character" } else { "Monster" }, 1);
        self.add(Figure { name, side, traits, ..Figure::default() })
    }

    /// Adds another of the same sort, unhurt.
    pub fn copy(&mut self, id: FigureId) -> Option<FigureId> {
        let model = self.figure(id)?;
        let name = self.numbered(model.called().trim_end_matches(|c: char| c.is_ascii_digit()).trim_end(), 2);
        Some(self.add(Figure { name, harm: 0, stance: Stance::default(), ..model.clone() }))
    }

    /// Gives it an id, and a place in the contest if one is empty.
    pub fn add(&mut self, figure: Figure) -> FigureId {
        let id = FigureId(first_free(|number| self.figure(FigureId(number)).is_some()));
        let seat = self.seat_for(figure.side);
        self.figures.push(Figure { id, ..figure });
        if self.seated(seat).is_none() {
            self.contest.seat(seat, id);
        }
        id
    }

    pub fn remove(&mut self, id: FigureId) {
        self.figures.retain(|figure| figure.id != id);
        for seated in [&mut self.contest.actor, &mut self.contest.opponent] {
            seated.take_if(|seated| *seated == id);
        }
    }

    /// Lets a figure out of a trap, with no roll.
    pub fn free(&mut self, id: FigureId, cx: &mut MoveContext) -> Result<(), Refusal> {
        let figure = self.figure(id).filter(|figure| figure.stance.trapped).ok_or("that figure is not trapped")?;
        cx.say(format!("{} gets free.", figure.called()));
        self.change(id, |figure| figure.stance.trapped = false);
        Ok(())
    }

    pub fn seated(&self, seat: Seat) -> Option<&Figure> {
        self.figure(self.contest.who(seat)?)
    }

    /// Whether the figure would roll in the contest as it is set up.
    pub fn takes_part(&self, id: FigureId) -> bool {
        self.contest.actor == Some(id)
            || self.contest.kind != ContestKind::Obstacle && self.contest.opponent == Some(id)
    }

    /// Puts a figure in the contest. Anyone may face an obstacle.
    pub fn pick(&mut self, id: FigureId) {
        let Some(figure) = self.figure(id) else { return };
        let seat = if self.contest.kind == ContestKind::Obstacle { Seat::Actor } else { self.seat_for(figure.side) };
        self.contest.seat(seat, id);
    }

    /// The place in the contest that a newcomer takes: that of their own side.
    fn seat_for(&self, side: Side) -> Seat {
        let sides = Seat::BOTH.map(|seat| self.seated(seat).map(|figure| figure.side));
        let acting = match sides {
            [Some(acting), _] => acting,
            [None, Some(Side::Party)] => Side::Monsters,
            [None, _] => Side::Party,
        };
        if side == acting { Seat::Actor } else { Seat::Opponent }
    }

    fn numbered(&self, stem: &str, from: u32) -> String {
        let name = |number| format!("{stem} {number}");
        name(first_free(|number| number < from || self.figures.iter().any(|figure| figure.name == name(number))))
    }
}
