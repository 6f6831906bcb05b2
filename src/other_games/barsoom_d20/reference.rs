//! The rules, to look up.

/// Each a title and its text.
pub const REFERENCE: [(&str, &str); 11] = [
    (
        "Attacks",
        "Throw a d20 with the attack bonus, and Strength in melee or Dexterity at range. Reaching the defence class \
         hits. Figures 2 inches apart or nearer may fight hand to hand.",
    ),
    (
        "Mishaps",
        "A natural 1 in melee misses. If parrying, pass a Will save of 10 + the opponent's level or drop the primary \
         weapon, which takes a round to ready; one in the other hand serves at once. \
         If not parrying, your shield breaks if the opponent's Fortitude \
         save reaches its Difficulty. With no parry and no shield, take d6 damage.",
    ),
    (
        "Saves",
        "Throw a d20 with the save bonus. Fortitude adds Constitution and the best two magic armour bonuses. Reflex \
         adds Dexterity and loses the armour penalty. Will adds Wisdom, and an NPC's adds the liege's Charisma. On a \
         save or check, a natural 2 fails and a natural 1 is a mishap.",
    ),
    (
        "Spells",
        "The Difficulty of the save is 10 + the spell's level + the caster's primary modifier, less the caster's armour \
         penalty.",
    ),
    (
        "Wounds",
        "At 1 or 0 hit points you are stunned, and throw a d12 for the d20. Below 0 you are out cold, and lose 1 a \
         round until first aid. You die on passing minus your Constitution. A day's rest heals 1, or a die with as \
         many sides as the physician's rank.",
    ),
    (
        "Initiative",
        "The party never rolls: each has Dexterity + the Wisdom and weapon modifiers, less the armour penalty. The foes \
         throw one d20 + Reflex. In round 1, only those who match that act before the foes. Afterwards the whole party \
         leads. Seating the players by score helps, and a GM may now and then split the foes in two.",
    ),
    (
        "Surprise",
        "Anyone 10 or more under the foes is surprised for round 1: no shield or Dexterity bonus to defence, and no \
         spells, shooting or hard thinking. Saves and melee go on as usual.",
    ),
    (
        "Light",
        "Moonlight is −2, starlight −5 and pitch black −9 to initiative and shooting. Melee or night vision halves it.",
    ),
    (
        "Loads and henchmen",
        "Carrying more than half of what you can adds 3 to the armour penalty. A henchman ought to be at least two \
         levels under the liege.",
    ),
    (
        "Experience",
        "Each survivor throws a d6 after the evening, or a d4 if an NPC. 1: a level in the race's preferred vocation, \
         or else +1 to the primary ability. 2: +1 to a random ability. 3: a random skill. 4: the GM's choice. 5: a \
         level. 6: the player's choice of skill or feat.",
    ),
    (
        "Abilities and senses",
        "Dexterity also stands for sight, Constitution for smell, Intelligence for touch, Wisdom for hearing and \
         Charisma for taste. A low score may be an old injury or a bad habit.",
    ),
];
