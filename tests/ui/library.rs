//! The Characters screen: the list, undo, files, and the way from the library to the table.

use crate::harness::Window;

#[test]
fn export_asks_for_a_path() {
    let mut window = Window::new();
    window.click("Characters");
    window.click("Export character");
    let path = window.folder().join("out.ron");
    window.type_path(&path);
    assert!(path.is_file());
}
