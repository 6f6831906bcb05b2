//! A whole round, played through the widgets.
