//! Keeping an adventure whole as parts of it are taken away.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Adventure, Beat, BeatId, Condition, CounterId, Effect, FlagId, Remembered, SecretId, Testers};
use crate::rules::CharacterId;
use crate::table::CueKey;

/// Something that a beat names, and that its adventure must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mention<'a> {
    Beat(&'a BeatId),
    Cue(&'a CueKey),
    Flag(&'a FlagId),
    Counter(&'a CounterId),
    Secret(&'a SecretId),
    Foe(&'a CharacterId),
}

impl Condition {
    fn mention(&self) -> Option<Mention<'_>> {
        match self {
            Self::Is(id) | Self::Not(id) => Some(Mention::Flag(id)),
            Self::AtLeast(id, _) | Self::Below(id, _) => Some(Mention::Counter(id)),
            Self::Played(id) => Some(Mention::Cue(id)),
            _ => None,
        }
    }
}

impl Effect {
    fn mention(&self) -> Option<Mention<'_>> {
        match self {
            Self::Set(id) | Self::Clear(id) => Some(Mention::Flag(id)),
            Self::Add(id, _) => Some(Mention::Counter(id)),
            Self::Learn(id) => Some(Mention::Secret(id)),
            Self::Reinforce(id, _) | Self::ReinforceHidden(id, _) => Some(Mention::Foe(id)),
            Self::Go(id) => Some(Mention::Beat(id)),
            _ => None,
        }
    }
}

impl Beat {
    /// Every condition in it, however deep.
    pub(super) fn conditions(&self) -> Vec<&Condition> {
        let riders = self.fight.iter().flat_map(|fight| &fight.triggers).flat_map(|it| [&it.when, &it.called_off]);
        let lists = (self.read.iter().map(|it| &it.when))
            .chain(self.lessons.iter().map(|it| &it.when))
            .chain(self.cues.iter().map(|it| &it.when))
            .chain(self.next.iter().map(|it| &it.when))
            .chain(self.fight.iter().map(|it| &it.surprised));
        let (mut all, mut next): (Vec<_>, _) = (lists.chain(riders).flatten().collect(), 0);
        while let Some(&condition) = all.get(next) {
            if let Condition::Any(inner) = condition {
                all.extend(inner);
            }
            next += 1;
        }
        all
    }

    fn has_zones(&self) -> bool {
        self.cues.iter().filter_map(|cue| cue.test.as_ref()).any(|test| test.zone.is_some())
    }

    pub fn mentions(&self) -> Vec<Mention<'_>> {
        let mut all: Vec<_> = self.next.iter().map(|branch| Mention::Beat(&branch.to)).collect();
        all.extend(self.conditions().into_iter().filter_map(Condition::mention));
        all.extend(self.effects().filter_map(Effect::mention));
        all.extend(self.cues.iter().filter_map(|cue| cue.shows.as_ref()).map(Mention::Counter));
        for test in self.cues.iter().filter_map(|cue| cue.test.as_ref()) {
            all.extend(test.secrets.iter().map(Mention::Secret));
            if let Testers::Against(foe, _) = &test.who {
                all.push(Mention::Foe(foe));
            }
        }
        all
    }
}

/// All that an adventure holds.
pub(super) struct Held<'a> {
    pub adventure: &'a Adventure,
    all: HashSet<Mention<'a>>,
}

impl Adventure {
    /// Takes out of every beat whatever names something that is gone.
    pub fn mend(&mut self) {
        let whole = self.clone();
        let held = Held::by(&whole);
        for beat in self.scenes.iter_mut().flat_map(|scene| &mut scene.beats) {
            if beat.fight.is_some() || beat.has_zones() || !beat.mentions().iter().all(|it| held.has(*it)) {
                let mended = held.kept_of(beat);
                if mended != **beat {
                    *beat = Arc::new(mended);
                }
            }
        }
    }

    /// Drops the flags, counters and secrets that were never given words, and that nothing uses.
    pub fn drop_unnamed(&mut self) {
        fn sift<T: Remembered>(list: &mut Vec<T>, scenes: &[super::StoryScene]) {
            let beats = || scenes.iter().flat_map(|scene| &scene.beats);
            list.retain(|it| !it.words().is_empty() || beats().any(|beat| beat.mentions().contains(&it.mention())));
        }
        sift(&mut self.flags, &self.scenes);
        sift(&mut self.counters, &self.scenes);
        sift(&mut self.secrets, &self.scenes);
    }
}

impl<'a> Held<'a> {
    pub fn by(adventure: &'a Adventure) -> Self {
        let cast = adventure.encounters.iter().flat_map(|encounter| &encounter.cast);
        let all = (adventure.beats().map(|beat| Mention::Beat(&beat.id)))
            .chain(adventure.beats().flat_map(|beat| &beat.cues).map(|cue| Mention::Cue(&cue.id)))
            .chain(adventure.flags.iter().map(Remembered::mention))
            .chain(adventure.counters.iter().map(Remembered::mention))
            .chain(adventure.secrets.iter().map(Remembered::mention))
            .chain(cast.map(|sheet| Mention::Foe(&sheet.id)));
        Self { adventure, all: all.collect() }
    }

    pub fn has(&self, mention: Mention) -> bool {
        self.all.contains(&mention)
    }

    fn kept_of(&self, beat: &Beat) -> Beat {
        let mut beat = beat.clone();
        beat.next.retain(|branch| self.has(Mention::Beat(&branch.to)));
        beat.next.iter_mut().for_each(|branch| self.conditions(&mut branch.when));
        beat.read.iter_mut().for_each(|passage| self.conditions(&mut passage.when));
        beat.lessons.iter_mut().for_each(|lesson| self.conditions(&mut lesson.when));
        self.effects(&mut beat.on_arrival);
        let encounter = beat.fight.as_ref().and_then(|fight| self.adventure.encounter(&fight.encounter));
        beat.fight.take_if(|_| encounter.is_none());
        if let Some((fight, encounter)) = beat.fight.as_mut().zip(encounter) {
            self.conditions(&mut fight.surprised);
            fight.triggers.retain(|rider| encounter.triggers.iter().any(|trigger| trigger.id == rider.id));
            for rider in &mut fight.triggers {
                self.conditions(&mut rider.when);
                self.conditions(&mut rider.called_off);
                self.effects(&mut rider.then);
            }
        }
        for cue in &mut beat.cues {
            let has_lost_its_zone = self.adventure.zone_of(cue).is_some_and(|zone| zone.is_err());
            self.conditions(&mut cue.when);
            self.effects(&mut cue.then);
            cue.shows.take_if(|id| !self.has(Mention::Counter(id)));
            let Some(test) = &mut cue.test else { continue };
            test.zone.take_if(|_| has_lost_its_zone);
            test.secrets.retain(|id| self.has(Mention::Secret(id)));
            if matches!(&test.who, Testers::Against(foe, _) if !self.has(Mention::Foe(foe))) {
                test.who = Testers::Opposed;
            }
            let prizes = test.prizes.iter_mut().map(|prize| &mut prize.then);
            [&mut test.pass, &mut test.fail].into_iter().chain(prizes).for_each(|effects| self.effects(effects));
        }
        beat
    }

    fn conditions(&self, conditions: &mut Vec<Condition>) {
        conditions.retain_mut(|condition| match condition {
            Condition::Any(inner) if !inner.is_empty() => {
                self.conditions(inner);
                !inner.is_empty()
            }
            _ => condition.mention().is_none_or(|it| self.has(it)),
        });
    }

    fn effects(&self, effects: &mut Vec<Effect>) {
        effects.retain(|effect| effect.mention().is_none_or(|it| self.has(it)));
    }
}
