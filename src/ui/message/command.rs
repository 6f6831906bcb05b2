//! Everything that can be asked for by name. This one table feeds the menus, the shortcuts and the palette.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use super::route::*;
use crate::table::CardKind;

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

/// Each menu holds sections in brackets, and each section rows of `Handler::Name "text" shortcuts;`.
macro_rules! commands {
    ($($menu:ident { $([ $($handler:ident::$name:ident $text:literal $($with:ident($key:ident))*;)+ ])+ })+) => {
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

            pub(crate) fn route(self) -> Route {
                match self {
                    $($($(Self::$name => $handler::$name.into(),)+)+)+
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
            AppCommand::Home "Go to Home";
            AppCommand::Continue "Continue the game";
            AppCommand::Adventure "Go to the story";
            AppCommand::Table "Go to the table";
            NotebookCommand::Notebook "Go to the Notebook";
            AppCommand::Adventures "Go to Adventures";
            AppCommand::Characters "Go to Characters";
            AppCommand::Encounters "Go to Encounters";
            AppCommand::StartAdventure "Start an adventure…";
            AppCommand::NewGame "New game…" ctrl(N);
            AppCommand::Open "Open…" ctrl(O);
            AppCommand::Restore "Restore a backup…";
        ]
        [
            AppCommand::SaveAs "Save as…" ctrl(S) ctrl_shift(S);
            AppCommand::ExportGame "Export the game with its pictures…";
            AppCommand::ExportLog "Export the log…" ctrl(E);
            AppCommand::ExportFullLog "Export the narrator's full log…";
            AppCommand::ExportRecap "Export the night's recap…";
        ]
        [
            AppCommand::NewAdventure "Write a new adventure";
            AppCommand::NewCharacter "New character";
            AppCommand::ImportCharacter "Import a character…";
            AppCommand::NewEncounter "New encounter";
            AppCommand::ImportEncounter "Import an encounter…";
            AppCommand::ImportAdventure "Import notes or an adventure…";
        ]
        [
            AppCommand::Print "Print…" ctrl(P);
            AppCommand::PrintKit "Print the table kit…";
            AppCommand::PrintMap "Print the map for miniatures…";
            AppCommand::PrintBooklet "Print the narrator's booklet…";
        ]
        [
            AppCommand::Undo "Undo" ctrl(Z);
            AppCommand::Redo "Redo" ctrl(Y) ctrl_shift(Z);
        ]
        [AppCommand::Quit "Quit" ctrl(Q);]
    }
    Table {
        [
            TableCommand::ThreatUp "Raise Threat" bare(CloseBracket);
            TableCommand::ThreatDown "Lower Threat" bare(OpenBracket);
            DialogCommand::Reinforce "Reinforce…" bare(Plus) bare(Equals);
            DialogCommand::QuickFoe "Quick foe…" shift(Q);
            DialogCommand::AddHero "Add a hero…";
            GameCommand::AddNote "Add a note to the log" ctrl(J);
        ]
        [
            StoryCommand::PlayCue "Play the cue that is due, or go on with the story" bare(U);
            StoryCommand::SkipCue "Skip the cue that is due" shift(U);
            StoryCommand::LeaveScript "Leave the script, or return to it" shift(I);
            TableCommand::PassTurn "Pass the turn to the other side";
            TableCommand::EndRound "End the round" bare(N);
            DialogCommand::EndScene "End the scene…";
            DialogCommand::NextFight "Next fight…";
        ]
        [
            NightCommand::EndNight "End the night…" shift(N);
            NightCommand::NextNight "Go on to the next night…";
            NightCommand::NextAdventure "Begin another adventure…";
            NightCommand::Campaign "Show the campaign and the heroes' ledgers";
            TableCommand::NewNight "New game night";
        ]
        [
            TableCommand::HeroesFlee "The heroes flee";
            TableCommand::HeroesSurrender "The heroes surrender";
            TableCommand::FoesFlee "The foes flee";
            TableCommand::FoesSurrender "The foes surrender";
        ]
        [
            NotebookCommand::ImproviseName "Improvise a name";
            NotebookCommand::ImprovisePerson "Improvise a person";
            NotebookCommand::ImprovisePlace "Improvise a place";
            NotebookCommand::ImproviseRumour "Improvise a rumour";
            NotebookCommand::ImproviseComplication "Improvise a Complication";
        ]
        [DialogCommand::Switches "Rule switches…";]
    }
    Action {
        [
            CardKind::Attack "Attack" bare(A);
            CardKind::Test "Test" bare(T);
            CardKind::Opposed "Opposed test" bare(O);
            CardKind::Group "Group test" bare(G);
            CardKind::Treat "Treat" bare(H);
            CardKind::Danger "Face a Danger" bare(V);
            CardKind::Fall "Fall" bare(F);
            CardKind::Damage "Damage settled aloud" bare(Q);
        ]
        [
            GameCommand::MoveTo "Move to a zone…" bare(M);
            TableCommand::Interrupt "Interrupt, or seize the initiative" bare(I);
            TableCommand::EndTurn "End the turn, or the whole side's" bare(Z);
            GameCommand::Details "Tracks and details of whoever is selected" bare(E);
        ]
    }
    Card {
        [
            CardCommand::Roll "Roll the dice" bare(R);
            CardCommand::ChangeCard "Change the card…" shift(W);
            CardCommand::NextWeapon "Next weapon" bare(W);
            CardCommand::NextTalent "Next talent that is your call" bare(J);
            CardCommand::LuckDie "Add a Luck die" bare(L);
            CardCommand::MomentumDie "Buy a die" bare(P);
            CardCommand::Complication "Add a Complication" bare(C);
        ]
        [
            CardCommand::BuyTie "Buy the tie" bare(B);
            CardCommand::ExtraDamage "Extra damage" bare(X);
            CardCommand::KillMinion "Drop another minion" bare(K);
            CardCommand::NextTrack "Next damage track" bare(D);
            CardCommand::Counterstrike "Counterstrike" bare(S);
        ]
        [
            CardCommand::Apply "Apply the card" bare(Enter);
            CardCommand::Cancel "Cancel or deselect" bare(Escape);
        ]
    }
    View {
        [
            AppCommand::Rules "Look up the rules" bare(F1) bare(Slash) bare(Questionmark);
            GameCommand::Terms "Explain the words in view" bare(F2);
            AppCommand::Palette "Find a command…" ctrl(K);
            AppCommand::SearchLog "Search the log" ctrl(F);
            NotebookCommand::SearchNotebook "Search the Notebook, log and adventure" ctrl_shift(F);
            NotebookCommand::JotNote "Jot a note in the Notebook" bare(F3);
        ]
        [
            PlayersCommand::PlayerWindow "Open or close the player screen" ctrl(D);
            PlayersCommand::PlayersFullScreen "Player screen: full screen on or off" bare(F11);
            PlayersCommand::TurnRound "Show the players this window" bare(Y);
            PlayersCommand::ShowNumbers "Show or hide foes' numbers on the player screen";
            PlayersCommand::ShowPicture "Show the players a picture…";
            PlayersCommand::TakeDownPicture "Take the picture down";
        ]
        [
            CameraCommand::FitMap "Fit the map" bare(Home);
            CameraCommand::ZoomMapIn "Zoom the map in" bare(PageUp);
            CameraCommand::ZoomMapOut "Zoom the map out" bare(PageDown);
            AppCommand::ToggleMotion "Turn motion on the map on or off";
        ]
        [
            AppCommand::FromHere "Show or hide From here";
            AppCommand::LargerText "Larger text" ctrl(Plus) ctrl(Equals);
            AppCommand::SmallerText "Smaller text" ctrl(Minus);
            AppCommand::NormalText "Normal text size" ctrl(Num0);
            AppCommand::ToggleTheme "Switch between dark and parchment";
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
