//! The attack and save bonuses, which the source leaves to other pages.

use super::vocation::PRIEST_ATTACK;
use super::{Character, Vocation, bounds};
use crate::other_games::named;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Bonus {
        Attack = "Attack bonus",
        Save = "Save bonus",
    }
}

named! {
    /// Where a number comes from that the source does not give.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Origin {
        OtherPages = "Author's other pages",
        House = "House value",
    }
}

impl Origin {
    /// `given` is what the author's other pages say, if they say anything.
    pub fn of<T: PartialEq>(value: T, given: Option<T>) -> Self {
        if given == Some(value) { Self::OtherPages } else { Self::House }
    }
}

impl Character {
    /// What the author's other pages give this vocation and level, if anything.
    pub fn given(&self, bonus: Bonus) -> Option<i32> {
        match bonus {
            Bonus::Attack => self.vocation.attack_bonus(self.level),
            Bonus::Save => self.vocation.save_bonus(self.level),
        }
    }

    pub fn bonus(&self, bonus: Bonus) -> i8 {
        let nearest = if self.vocation == Vocation::Priest { PRIEST_ATTACK[9] } else { 0 };
        let (house, change) = match bonus {
            Bonus::Attack => (self.house_attack.unwrap_or(nearest), self.attack_change),
            Bonus::Save => (self.house_save.unwrap_or(0), self.save_change),
        };
        let (least, most) = bounds::MODIFIER.into_inner();
        self.given(bonus).map_or(house, |given| (given + i32::from(change)).clamp(least.into(), most.into()) as i8)
    }

    /// Typed over the author's number, it is kept as a difference, so that it still rises with the level.
    pub fn set_bonus(&mut self, bonus: Bonus, value: i8) {
        let given = self.given(bonus);
        let (house, change) = match bonus {
            Bonus::Attack => (&mut self.house_attack, &mut self.attack_change),
            Bonus::Save => (&mut self.house_save, &mut self.save_change),
        };
        match given {
            Some(given) => *change = value.saturating_sub(given as i8),
            None => *house = Some(value),
        }
    }

    pub fn origin(&self, bonus: Bonus) -> Origin {
        Origin::of(self.bonus(bonus).into(), self.given(bonus))
    }

    pub fn attack_bonus(&self) -> i32 {
        self.bonus(Bonus::Attack).into()
    }

    pub fn save_bonus(&self) -> i32 {
        self.bonus(Bonus::Save).into()
    }
}
