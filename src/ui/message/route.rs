//! The commands, sorted by who answers them. Each handler matches the whole of its own type, so none is dropped.

use crate::table::CardKind;

pub enum Route {
    App(AppCommand),
    Players(PlayersCommand),
    Game(GameCommand),
    Notebook(NotebookCommand),
}

/// Answered by the app, for whichever screen is in view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AppCommand {
    Home,
    Continue,
    Adventure,
    Table,
    Characters,
    Encounters,
    Adventures,
    StartAdventure,
    NewGame,
    Open,
    Restore,
    SaveAs,
    ExportGame,
    ExportLog,
    ExportFullLog,
    ExportRecap,
    NewAdventure,
    NewCharacter,
    ImportCharacter,
    NewEncounter,
    ImportEncounter,
    ImportAdventure,
    Print,
    PrintKit,
    PrintMap,
    PrintBooklet,
    Undo,
    Redo,
    Quit,
    Rules,
    Palette,
    SearchLog,
    FromHere,
    LargerText,
    SmallerText,
    NormalText,
    ToggleTheme,
    ToggleMotion,
}

/// Answered by the game's screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GameCommand {
    Table(TableCommand),
    Story(StoryCommand),
    Night(NightCommand),
    Dialog(DialogCommand),
    Open(CardKind),
    Card(CardCommand),
    Camera(CameraCommand),
    AddNote,
    Terms,
    MoveTo,
    Details,
}

/// About the open game's Notebook, from any screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NotebookCommand {
    Notebook,
    JotNote,
    SearchNotebook,
    ImproviseName,
    ImprovisePerson,
    ImprovisePlace,
    ImproviseRumour,
    ImproviseComplication,
}

/// About the players' screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PlayersCommand {
    PlayerWindow,
    PlayersFullScreen,
    TurnRound,
    ShowNumbers,
    ShowPicture,
    TakeDownPicture,
}

/// Stands for one action at the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TableCommand {
    ThreatUp,
    ThreatDown,
    HeroesFlee,
    HeroesSurrender,
    FoesFlee,
    FoesSurrender,
    PassTurn,
    EndRound,
    NewNight,
    Interrupt,
    EndTurn,
}

/// About the story's next step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StoryCommand {
    PlayCue,
    SkipCue,
    LeaveScript,
}

/// About the campaign's nights and adventures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NightCommand {
    EndNight,
    NextNight,
    NextAdventure,
    Campaign,
}

/// Opens one of the game's dialogs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DialogCommand {
    Reinforce,
    QuickFoe,
    AddHero,
    EndScene,
    NextFight,
    Switches,
}

/// Acts on the open card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardCommand {
    Roll,
    ChangeCard,
    NextWeapon,
    NextTalent,
    LuckDie,
    MomentumDie,
    Complication,
    BuyTie,
    ExtraDamage,
    KillMinion,
    NextTrack,
    Counterstrike,
    Apply,
    Cancel,
}

/// Moves the map's camera.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CameraCommand {
    FitMap,
    ZoomMapIn,
    ZoomMapOut,
}

macro_rules! routes {
    ($($handler:ty => $route:ident $($within:path)?;)+) => {$(
        impl From<$handler> for Route {
            fn from(command: $handler) -> Self {
                $(let command = $within(command);)?
                Self::$route(command)
            }
        }
    )+};
}

routes! {
    AppCommand => App;
    PlayersCommand => Players;
    GameCommand => Game;
    NotebookCommand => Notebook;
    TableCommand => Game GameCommand::Table;
    StoryCommand => Game GameCommand::Story;
    NightCommand => Game GameCommand::Night;
    DialogCommand => Game GameCommand::Dialog;
    CardKind => Game GameCommand::Open;
    CardCommand => Game GameCommand::Card;
    CameraCommand => Game GameCommand::Camera;
}
