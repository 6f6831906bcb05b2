//! The names of Difficulties, and sample figures from the publisher's Narrator's Screen.

/// The name of a Difficulty. Penalties can push one past the last name.
pub fn difficulty_name(difficulty: u8) -> Option<&'static str> {
    ["Simple", "Average", "Challenging", "Daunting", "Dire", "Epic"].get(usize::from(difficulty)).copied()
}

/// Combat dice by height.
pub const FALLS: [(&str, u8); 3] = [("One floor", 1), ("Two floors", 2), ("Three floors", 3)];

pub const TERRAIN: [(&str, u8); 4] =
    [("Street or sand", 0), ("Rocky waste", 1), ("Spires or mountainside", 2), ("Sandstorm", 3)];

pub const DANGERS: [(&str, u8); 4] =
    [("Spines", 1), ("Cooling lava", 2), ("Beside bubbling lava", 4), ("A live caldera", 10)];

/// A circumstance, and the least and most that it adds to a Difficulty.
pub const CIRCUMSTANCES: [(&str, i8, i8); 13] = [
    ("Dim light", 1, 1),
    ("Low light", 2, 2),
    ("No light", 3, 3),
    ("Wrong equipment", 1, 1),
    ("Right equipment", -1, -1),
    ("Unknown language", 1, 1),
    ("A crowd", 1, 1),
    ("A battle or mob", 2, 2),
    ("Severe weather", 1, 1),
    ("Extreme weather", 2, 3),
    ("Distrust", 1, 1),
    ("A rival faction", 1, 3),
    ("A social blunder", 1, 2),
];
