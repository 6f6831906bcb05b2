//! The bundled tables for improvising.

use std::sync::LazyLock;

use super::assets;
use crate::game::notebook::PromptTable;

static TABLES: LazyLock<Vec<PromptTable>> = LazyLock::new(|| {
    let files = assets::in_folder("prompts").filter_map(|file| ron::de::from_bytes::<Vec<_>>(file.bytes).ok());
    files.flatten().collect()
});

pub fn tables() -> &'static [PromptTable] {
    &TABLES
}
