//! The rules in brief, for the screen and the printed page.

/// A title and its text.
pub const REFERENCE: [(&str, &str); 12] = [
    (
        "Tests",
        "Each odd face is a success. One trait is always thrown against another, even if that is only a slippery \
         floor's. Ruling: the acting side needs more successes, so a tie fails.",
    ),
    (
        "Attributes",
        "Combat, Stealth and Will run from 1 to 10. An ordinary person has 2. A first-level character has no more \
         than 5, which is already elite.",
    ),
    (
        "Melee",
        "Split Combat between Attack and Defence. Each side's Attack meets the other's Defence. An exchange of shots \
         is split in the same way.",
    ),
    (
        "Closing in",
        "Split Combat between Closing and Defence, while the shooter splits between Ranged attack and Control of the \
         distance. With the successes that the GM asks for, bow range becomes thrown, or thrown becomes melee. \
         Ruling: what Closing wins by is saved up from round to round.",
    ),
    (
        "Getting away",
        "As closing in, but with Combat or Stealth, and the aim is to be out of sight or out of range. Whoever is \
         left behind in a melee may start a pursuit at once.",
    ),
    (
        "Pursuit",
        "Both split Combat between Pursuit and Footing, though the quarry may use Stealth. Failed Footing hurts, \
         traps or loses the chase, as the GM decides. Ruling: more Pursuit successes win, and a tie runs on. A \
         trapped runner's count for nothing, until good Footing or an Obstacle contest frees them.",
    ),
    (
        "Sneak attack",
        "Split Stealth between the Strike and Hiding. If unseen, strike with no Defence against you; weapons and \
         armour count as usual. If detected, a melee starts, and for its first round the target has a bonus die for \
         each success that it won by. After a fight's first round, only a special ability allows one.",
    ),
    (
        "Sneaking past",
        "Split Stealth between Speed and Hiding. Ruling: Hiding must beat Perception each time, until Speed has \
         added up to the successes that the GM asks for.",
    ),
    ("Will", "It resists magic and like attacks, and powers the grander spells. It is not split."),
    (
        "Monsters",
        "Most are set: they have a rating for each job, thrown as that many dice. Tactical ones have pools, which \
         the GM splits as a player would.",
    ),
    (
        "Time",
        "A combat round is 12 seconds. An exploration turn is 2 minutes, in which one person searches a small room, \
         half a medium one or one wall of a large one. Ruling: a figure acts once a round, and meets further foes \
         with the Defence or Control that it kept.",
    ),
    (
        "Frequency",
        "Every dangerous area brings random events, so that searching each brick has a price: one every so many \
         turns, either for certain or on a 1 on a d6.",
    ),
];
