//! How many inputs each job takes.
