//! A chase, and its hazards.

use super::Resolution;
use crate::other_games::more::{Peril, Seat};

impl Resolution<'_> {
    pub(super) fn pursuit(&mut self) -> String {
        self.spend_round();
        let [pursuer, quarry] = self.names();
        let (peril, trapped) =
            (self.matchup.contest.peril, Seat::BOTH.map(|seat| self.matchup.hand(seat).is_trapped()));
        let footing = Seat::BOTH.map(|seat| self.is_surefooted(seat));
        // Whoever is trapped, by this hazard or an earlier one, gets nowhere.
        let stuck = Seat::BOTH.map(|seat| seat.of(trapped) || (peril == Peril::Traps && !seat.of(footing)));
        let pace = |seat: Seat| if seat.of(stuck) { 0 } else { self.score((seat, 0)) };
        let faster = Seat::BOTH.into_iter().find(|&seat| pace(seat) > pace(seat.other()));
        let words = match (stuck, faster) {
            ([true, true], _) => "Neither can run.".into(),
            ([true, false], _) => format!("Only {quarry} can run."),
            ([false, true], _) => format!("Only {pursuer} can run."),
            (_, Some(seat)) => format!("{} is faster.", seat.of(self.names())),
            (_, None) => "Neither is faster.".into(),
        };
        self.rule(Seat::Actor, words, &Seat::BOTH.map(|seat| (seat, 0)));
        Seat::BOTH.into_iter().for_each(|seat| self.meet_hazard(seat));
        let winner = match (footing, peril) {
            ([true, true], _) | (_, Peril::Hurts | Peril::Traps) => faster,
            _ => Seat::BOTH.into_iter().find(|seat| seat.of(footing) && !seat.of(stuck)),
        };
        match winner {
            Some(Seat::Actor) => {
                self.engage();
                format!("{pursuer} catches {quarry}")
            }
            Some(Seat::Opponent) => format!("{quarry} escapes"),
            None => "The chase goes on".into(),
        }
    }

    fn is_surefooted(&self, seat: Seat) -> bool {
        self.matchup.contest.hazard == 0 || self.lead((seat, 1), (seat, 2)) > 0
    }

    /// Good footing also gets a runner out of a trap, in time for the next round.
    fn meet_hazard(&mut self, seat: Seat) {
        let (contest, name) = (self.matchup.contest, seat.of(self.names()));
        let (keeps, was_trapped) = (self.is_surefooted(seat), self.matchup.hand(seat).is_trapped());
        self.change(seat, |figure| figure.stance.trapped = !keeps && (was_trapped || contest.peril == Peril::Traps));
        let words = match contest.peril {
            _ if keeps && was_trapped => format!("{name} gets free."),
            _ if contest.hazard == 0 => return,
            _ if keeps => format!("{name} avoids the hazard."),
            Peril::Hurts => {
                self.hurt(seat, contest.hazard_damage);
                format!("{name} stumbles for {} harm.", contest.hazard_damage)
            }
            Peril::Traps => format!("{name} is {}trapped.", if was_trapped { "still " } else { "" }),
            Peril::LosesTheChase => format!("{name} falls."),
        };
        let throws = [(seat, 1), (seat, 2)];
        self.rule(seat, words, if contest.hazard == 0 { &[] } else { &throws });
    }
}
