//! The controls that every view is built from. Each has an accessible name and shows the keyboard's focus.

mod button;
mod chip;
mod die;
mod eye;
mod field;
mod long_list;
mod marks;
mod number;
mod pair_grid;
mod region;
mod scroll;
mod spoken;
mod tabs;
mod text;

pub use button::Button;
pub use chip::{Chip, CountChip};
pub use die::{Die, DieLook};
pub use eye::eye;
pub use field::{Field, Focus, select_all};
pub use long_list::row_in_view;
pub use marks::{Badge, Pips, card, chevron, focus_ring};
pub use number::{Number, Stepper};
pub use pair_grid::pair_grid;
pub use region::{column, region};
pub use scroll::{Scrolling, following_focus, within_window};
pub use spoken::{announce, name_window};
pub use tabs::{TAB_HEIGHT, tabs};
pub use text::{captioned, heading, headline, line, line_job, prose, prose_format, warning};
