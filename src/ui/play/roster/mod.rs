//! The heroes and their foes.
