//! Controls that the views share.
