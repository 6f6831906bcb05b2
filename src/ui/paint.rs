//! Paints display lists with egui.
