//! An enum whose variants each have a name for people to read.

/// Declares an enum with `Variant = "Its name"`, and gives it `name()`, `ALL` and `NAMED`.
macro_rules! named {
    ($(#[$about:meta])* $vis:vis enum $kind:ident { $($(#[$note:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$about])*
        $vis enum $kind {
            $($(#[$note])* $variant,)+
        }

        #[allow(dead_code, reason = "few enums need all three")]
        impl $kind {
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];
            /// Each with its name, for a menu or a row of chips.
            pub const NAMED: [(Self, &'static str); Self::ALL.len()] = [$((Self::$variant, $name)),+];

            pub fn name(self) -> &'static str {
                Self::NAMED[self as usize].1
            }
        }
    };
}

pub(crate) use named;
