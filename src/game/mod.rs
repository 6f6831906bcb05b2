//! The whole game, its one reducer and the wording of its log.
