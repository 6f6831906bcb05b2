//! Rules to look up, and the two that turn on a margin.

use crate::other_games::named;

const SMEAR_MARGIN: i32 = 10;
const TIN_OPENER_MARGIN: i32 = 6;

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Target {
        #[default]
        Character = "A character",
        /// A vehicle's upgrade, attacked with a Tin Opener.
        Upgrade = "Tin Opener on an upgrade",
        /// Likewise, but the upgrade is Armour.
        Armour = "Tin Opener on Armour",
    }
}

/// What the margin of an attack decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    NotBeaten,
    Ordinary,
    SmearOfJuices,
    UpgradeDamaged,
    ArmourHolds,
}

impl Hit {
    /// The margin, and what comes of it.
    pub fn judge(target: Target, attack: u8, defence: u8) -> (i32, Self) {
        let margin = i32::from(attack) - i32::from(defence);
        let hit = match (target, margin) {
            (_, ..=0) => Self::NotBeaten,
            (Target::Character, SMEAR_MARGIN..) => Self::SmearOfJuices,
            (Target::Upgrade, TIN_OPENER_MARGIN..) => Self::UpgradeDamaged,
            (Target::Armour, _) => Self::ArmourHolds,
            _ => Self::Ordinary,
        };
        (margin, hit)
    }

    /// A title, and what to do.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NotBeaten => ("The target is not beaten", "Neither special result applies."),
            Self::Ordinary => ("No special result", "Read this margin on the book's hit table."),
            Self::SmearOfJuices => ("Smear of Juices", "No Medic can help until the game is over."),
            Self::UpgradeDamaged => ("One upgrade is damaged", "It takes the hit in place of the vehicle."),
            Self::ArmourHolds => ("Armour cannot be opened", "Read this margin on the book's hit table."),
        }
    }
}

pub const CAMPAIGN_RULES: [(&str, &str); 9] = [
    ("A new gang", "Build it from 650 points. Up to 30 left over go in the stash, and the rest are forfeit."),
    ("Income", "8d10 for a win, 7d10 for a draw, 6d10 for a loss. One die may be re-rolled, in that game only."),
    (
        "Loot Tokens",
        "A captive gives 1, a captured vehicle 2, and an item looted in play 1. Gear still on a captive gives none. \
         Each token pays 2 points, or three buy a d10 before the income is rolled.",
    ),
    (
        "Captures",
        "A captive is manacled, carried off the table in your vehicle, or lying injured in it at the end. A vehicle is \
         yours if you drove it off or are at its wheel at the end, with no unhurt foe aboard. Owners get all of them back.",
    ),
    (
        "Weakling bonus",
        "A d10 for each full 10 points below the average worth of the gangs in the game. The gang must have fought up \
         close, done harm at range, healed, repaired a vehicle, or lifted 3 Shock with a Bard.",
    ),
    ("Wipeout bonus", "A d10 for leaving an enemy gang with no character unhurt."),
    (
        "Recovery",
        "One roll for each injured character and each damaged vehicle. What it does is lasting, unless an ability \
         softens or cancels it.",
    ),
    ("Campaign Points", "3 a win, 2 a draw, 1 a loss, and 1 for each full 100 points of the gang's present worth."),
    (
        "Other campaigns",
        "This ledger is for an open campaign, where anyone may miss a night. A map campaign fights over territory in \
         turns, and a narrative one follows an organiser's story. Both need players to turn up.",
    ),
];

pub const TABLE_RULES: [(&str, &str); 9] = [
    (
        "Smear of Juices",
        "A character beaten by 10 or more is past a Medic's help for the rest of the game. A few abilities, Extra Life \
         among them, say otherwise.",
    ),
    (
        "Vehicles and crew",
        "Roll the attacker's Combat against the vehicle's Swerve. The attacker aims at the vehicle, or at crew outside \
         an armoured space. Its owner says who aboard fights back.",
    ),
    (
        "Tin Opener",
        "Winning by 6 or more damages one upgrade of the attacker's choice, other than Armour. Once an enclosed crew \
         space is wrecked, later attacks can reach those inside.",
    ),
    (
        "Ramming",
        "One ram a turn for each vehicle. It stops in contact, and may hit several models if it touches them all. If \
         it survives, the driver can go on with any Action Points left.",
    ),
    (
        "Repairs",
        "A Mechanic mends one thing at a time: each upgrade is a job, and so is a written-off or destroyed vehicle.",
    ),
    (
        "Armoured suits",
        "A walker with an enclosed cab defends with its driver's Swerve, and attacks with Combat and the usual bonuses. \
         Either way, a defeat is read as vehicle damage. Powered weapons get their truck stopper roll against it.",
    ),
    ("Large explosions", "Where a vehicle dwarfs the 10 cm template, the blast reaches 10 cm out from its hull."),
    ("The Bard's fumble", "On a natural 1, each friend in range gains a Shock token instead of shedding one."),
    ("Cover", "Add together the bonuses from all armour and all cover."),
];
