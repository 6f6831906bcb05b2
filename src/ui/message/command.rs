//! Everything that can be asked for by name. This one table feeds the menus, the shortcuts and the palette.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

/// The menu that lists a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    File,
    Table,
    Action,
    /// Changes to the open card.
    Card,
    View,
}

impl Menu {
    pub const ALL: [Self; 5] = [Self::File, Self::Table, Self::Action, Self::Card, Self::View];

    pub fn title(self) -> &'static str {
        match self {
            Self::File => "File",
            Self::Table => "Table",
            Self::Action => "Action",
            Self::Card => "Card",
            Self::View => "View",
        }
    }
}

const fn bare(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

/// Cmd on a Mac.
const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// Each menu holds sections in brackets, and each section rows of `Command "text" shortcuts;`.
macro_rules! commands {
    ($($menu:ident { $([ $($name:ident $text:literal $($with:ident($key:ident))*;)+ ])+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Command {
            $($($(#[doc = $text] $name,)+)+)+
        }

        impl Command {
            pub const ALL: &[Self] = &[$($($(Self::$name,)+)+)+];

            pub fn text(self) -> &'static str {
                match self {
                    $($($(Self::$name => $text,)+)+)+
                }
            }

            pub fn menu(self) -> Menu {
                match self {
                    $($($(Self::$name => Menu::$menu,)+)+)+
                }
            }

            /// The first is the one that is shown.
            pub fn shortcuts(self) -> &'static [KeyboardShortcut] {
                match self {
                    $($($(Self::$name => const { &[$($with(Key::$key)),*] },)+)+)+
                }
            }
        }

        impl Menu {
            pub fn sections(self) -> &'static [&'static [Command]] {
                match self {
                    $(Self::$menu => &[$(&[$(Command::$name),+]),+],)+
                }
            }
        }
    };
}

commands! {
    File {
        [
            Home "Go to Home";
            Continue "Continue the game";
            Adventure "Go to the adventure";
            Table "Go to the table";
            Characters "Go to Characters";
            Encounters "Go to Encounters";
            StartAdventure "Start an adventure…";
            NewGame "New game…" ctrl(N);
            Open "Open…" ctrl(O);
            Restore "Restore a backup…";
        ]
        [
            SaveAs "Save as…" ctrl(S) ctrl_shift(S);
            ExportGame "Export the game with its pictures…";
            ExportLog "Export the log…" ctrl(E);
            ExportFullLog "Export the narrator's full log…";
            ExportRecap "Export the night's recap…";
        ]
        [
            NewCharacter "New character";
            ImportCharacter "Import a character…";
            NewEncounter "New encounter";
            ImportEncounter "Import an encounter…";
        ]
        [
            Print "Print…" ctrl(P);
            PrintKit "Print the table kit…";
            PrintBooklet "Print the narrator's booklet…";
        ]
        [
            Undo "Undo" ctrl(Z);
            Redo "Redo" ctrl(Y) ctrl_shift(Z);
        ]
        [Quit "Quit" ctrl(Q);]
    }
    Table {
        [
            ThreatUp "Raise Threat" bare(CloseBracket);
            ThreatDown "Lower Threat" bare(OpenBracket);
            Reinforce "Reinforce…" bare(Plus) bare(Equals);
            AddHero "Add a hero…";
            AddNote "Add a note to the log" ctrl(J);
        ]
        [
            PlayCue "Play the cue that is due" bare(U);
            SkipCue "Skip the cue that is due" shift(U);
            EndRound "End the round" bare(N);
            EndScene "End the scene…";
            NextFight "Next fight…";
            NewNight "New game night";
        ]
        [Switches "Rule switches…";]
    }
    Action {
        [
            Attack "Attack" bare(A);
            Test "Test" bare(T);
            OpposedTest "Opposed test" bare(O);
            GroupTest "Group test" bare(G);
            Treat "Treat" bare(H);
            Danger "Face a Danger" bare(V);
            Fall "Fall" bare(F);
            Damage "Damage settled aloud" bare(Q);
        ]
        [
            MoveTo "Move to a zone…" bare(M);
            Interrupt "Interrupt, or seize the initiative" bare(I);
            EndTurn "End the turn" bare(Z);
            Details "Tracks and details of whoever is selected" bare(E);
        ]
    }
    Card {
        [
            Roll "Roll the dice" bare(R);
            NextWeapon "Next weapon" bare(W);
            NextTalent "Next talent that is your call" bare(J);
            LuckDie "Add a Luck die" bare(L);
            MomentumDie "Buy a die" bare(P);
            Complication "Add a Complication" bare(C);
        ]
        [
            BuyTie "Buy the tie" bare(B);
            ExtraDamage "Extra damage" bare(X);
            KillMinion "Drop another minion" bare(K);
            NextTrack "Next damage track" bare(D);
            Counterstrike "Counterstrike" bare(S);
        ]
        [
            Apply "Apply the card" bare(Enter);
            Cancel "Cancel or deselect" bare(Escape);
        ]
    }
    View {
        [
            Rules "Look up the rules" bare(F1) bare(Slash) bare(Questionmark);
            Palette "Find a command…" ctrl(K);
            SearchLog "Search the log" ctrl(F);
        ]
        [
            PlayerWindow "Open or close the player screen" ctrl(D);
            PlayersFullScreen "Player screen: full screen on or off" bare(F11);
            TurnRound "Show the players this window" bare(Y);
            ShowNumbers "Show or hide foes' numbers on the player screen";
        ]
        [
            FitMap "Fit the map" bare(Home);
            ZoomMapIn "Zoom the map in" bare(PageUp);
            ZoomMapOut "Zoom the map out" bare(PageDown);
        ]
        [
            LargerText "Larger text" ctrl(Plus) ctrl(Equals);
            SmallerText "Smaller text" ctrl(Minus);
            NormalText "Normal text size" ctrl(Num0);
            ToggleTheme "Switch between dark and parchment";
        ]
    }
}

impl Command {
    /// The command that a key press stands for.
    pub fn for_key(key: Key, held: Modifiers) -> Option<Self> {
        let pressed = |shortcut: &KeyboardShortcut| shortcut.logical_key == key && is_held(shortcut, held);
        Self::ALL.iter().copied().find(|command| command.shortcuts().iter().any(pressed))
    }

    /// The shortcut as printed on a key cap, or nothing.
    pub fn key_text(self, ctx: &Context) -> String {
        self.key_texts(ctx).next().unwrap_or_default()
    }

    /// Each of its shortcuts, likewise.
    pub fn key_texts(self, ctx: &Context) -> impl Iterator<Item = String> {
        self.shortcuts().iter().map(|shortcut| Self::key_cap(shortcut, ctx))
    }

    fn key_cap(shortcut: &KeyboardShortcut, ctx: &Context) -> String {
        let ctrl = if ctx.os().is_mac() { "Cmd+" } else { "Ctrl+" };
        let key = match shortcut.logical_key {
            Key::Escape => "Esc",
            Key::PageUp => "Page Up",
            Key::PageDown => "Page Down",
            key => key.symbol_or_name(),
        };
        let held = [(shortcut.modifiers.command, ctrl), (shortcut.modifiers.shift, "Shift+"), (true, key)];
        held.into_iter().filter_map(|(held, name)| held.then_some(name)).collect()
    }

    /// Whether its Ctrl shortcut works from a text box, which has an undo of its own.
    pub fn works_while_typing(self) -> bool {
        !matches!(self, Self::Undo | Self::Redo)
    }

    /// Whether holding its key down does it again. A leaning finger must not end ten rounds.
    pub fn repeats(self) -> bool {
        use Command::*;
        matches!(self, Undo | Redo | ThreatUp | ThreatDown | ZoomMapIn | ZoomMapOut)
    }
}

/// Many keyboards need Shift or Alt to reach a sign or a digit, so those count only with a letter.
fn is_held(shortcut: &KeyboardShortcut, held: Modifiers) -> bool {
    match shortcut.logical_key {
        Key::Plus
        | Key::Equals
        | Key::Minus
        | Key::OpenBracket
        | Key::CloseBracket
        | Key::Slash
        | Key::Questionmark
        | Key::Num0 => held.matches_logically(shortcut.modifiers),
        _ => held.matches_exact(shortcut.modifiers),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_commands_share_a_key_or_a_name() {
        let mut names = HashSet::new();
        for &command in Command::ALL {
            assert!(names.insert(command.text()), "{command:?}");
            for shortcut in command.shortcuts() {
                assert_eq!(Command::for_key(shortcut.logical_key, shortcut.modifiers), Some(command));
            }
        }
    }

    #[test]
    fn shift_may_reach_a_sign_but_changes_a_letter() {
        assert_eq!(Command::for_key(Key::Plus, Modifiers::SHIFT), Some(Command::Reinforce));
        assert_eq!(Command::for_key(Key::Z, Modifiers::COMMAND | Modifiers::SHIFT), Some(Command::Redo));
        assert_eq!(Command::for_key(Key::N, Modifiers::ALT), None);
    }
}
