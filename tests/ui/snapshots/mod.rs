//! The main screens and printed pages, compared with the pictures in this folder.
//!
//! After a change that is meant: `RENEW_SNAPSHOTS=1 cargo test --test ui snapshots`, and look at the new pictures.

mod raster;

use std::path::Path;
use std::sync::Arc;

use egui::emath::TSTransform;
use egui::{Color32, Key};
use egui_kittest::Harness;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{DynamicImage, Rgb, RgbImage};
use jeddak::page::{Drawing, Paper};
use jeddak::print::booklet::booklet;
use jeddak::print::sheet;
use jeddak::store::Library;
use jeddak::ui::kit::paint::{Canvas, pos};
use jeddak::ui::kit::theme;

use crate::card::open_attack;
use crate::harness::Window;

/// A channel may differ by so much, since processors round differently.
const SHADE: u8 = 12;
/// So many pixels may differ by more. A short word that moves by a point changes several times as many.
const STRAY_PIXELS: usize = 8;

/// At half size, which shows a layout and keeps the files small.
fn snapshot<State>(harness: &Harness<State>) -> RgbImage {
    let whole = DynamicImage::from(raster::paint(&harness.ctx, harness.output().shapes.clone()));
    whole.thumbnail_exact(whole.width() / 2, whole.height() / 2).into_rgb8()
}

/// As the print preview paints it.
fn printed(page: &Drawing) -> RgbImage {
    const SCALE: f32 = 1.5;
    let (page, mut canvas, mut is_themed) = (Arc::new(page.clone()), Canvas::default(), false);
    let mut harness = Harness::builder().with_size((pos(page.size).to_vec2() * SCALE).round()).build_ui(|ui| {
        if std::mem::replace(&mut is_themed, true) {
            let painter = ui.ctx().debug_painter();
            painter.rect_filled(ui.ctx().content_rect(), 0.0, Color32::WHITE);
            canvas.paint(&painter, &page, TSTransform::from_scaling(SCALE));
        } else {
            theme::install(ui.ctx());
        }
    });
    harness.run();
    snapshot(&harness)
}

/// The new picture, dimmed, with its changes in magenta. There is none if the two are alike.
fn changes(old: &RgbImage, new: &RgbImage) -> Option<RgbImage> {
    let (mut marked, mut count) = (new.clone(), 0);
    for (x, y, pixel) in marked.enumerate_pixels_mut() {
        let is_alike =
            old.get_pixel_checked(x, y).is_some_and(|old| (0..3).all(|at| old[at].abs_diff(pixel[at]) <= SHADE));
        count += usize::from(!is_alike);
        *pixel = if is_alike { Rgb([pixel[1] / 2; 3]) } else { Rgb([255, 0, 255]) };
    }
    (count > STRAY_PIXELS || old.dimensions() != new.dimensions()).then_some(marked)
}

#[track_caller]
fn assert_looks_like(name: &str, new: &RgbImage) {
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/ui/snapshots/{name}.png"));
    let Some(marked) = changes(&image::open(&kept).unwrap_or_default().into_rgb8(), new) else { return };
    if std::env::var_os("RENEW_SNAPSHOTS").is_some() {
        let file = std::fs::File::create(kept).unwrap();
        return new
            .write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Adaptive))
            .unwrap();
    }
    let [now, changed] =
        ["new", "changes"].map(|kind| Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.{kind}.png")));
    new.save(&now).unwrap();
    marked.save(&changed).unwrap();
    panic!(
        "{kept:?} has changed: see {now:?} and {changed:?}.\n\
         If that is meant, run: RENEW_SNAPSHOTS=1 cargo test --test ui snapshots"
    );
}

/// Once all is saved, and with the pointer out of the way, so that nothing is lit or explained.
#[track_caller]
fn assert_screen(name: &str, mut window: Window) {
    window.app().store().flush();
    window.harness.event(egui::Event::PointerGone);
    window.settle();
    assert_looks_like(name, &snapshot(&window.harness));
}

#[test]
fn home() {
    assert_screen("home", Window::new());
}

#[test]
fn the_story_page() {
    let mut window = Window::new();
    window.click("Start the Quickstart");
    window.click("Start the game");
    assert_screen("story", window);
}

#[test]
fn the_table_with_a_card() {
    let mut window = Window::fight("boarding");
    open_attack(&mut window, "Carter", "Lieutenant");
    assert_screen("table", window);
}

#[test]
fn the_players_screen() {
    let mut window = Window::fight("boarding");
    window.key(Key::Y);
    assert_screen("players", window);
}

#[test]
fn the_character_editor() {
    let mut window = Window::new();
    ["Prepare", "Characters", "Show Sola", "Edit a copy"].into_iter().for_each(|name| window.click(name));
    assert_screen("editor", window);
}

#[test]
fn a_printed_sheet() {
    let library = Library::bundled().unwrap();
    let carter = library.cast().find(|who| who.name == "John Carter").unwrap();
    assert_looks_like("sheet", &printed(&sheet::fresh(carter, library.pictures(), Paper::A4).pages[0]));
}

#[test]
fn a_page_of_a_booklet() {
    let library = Library::bundled().unwrap();
    assert_looks_like(
        "booklet",
        &printed(&booklet(library.adventures().next().unwrap(), &library, Paper::Letter).pages[4]),
    );
}

#[test]
fn a_word_that_moves_by_a_point_or_loses_its_end_is_noticed() {
    let word = |left: f32, room: f32| {
        let harness = Harness::builder().with_size([120.0, 40.0]).build_ui(|ui| {
            let painter = ui.painter_at(egui::Rect::from_x_y_ranges(0.0..=room, 0.0..=40.0));
            let font = theme::regular(theme::BODY);
            painter.text(egui::pos2(left, 12.0), egui::Align2::LEFT_TOP, "Threat", font, theme::DARK.quiet);
        });
        snapshot(&harness)
    };
    assert!(changes(&word(10.0, 120.0), &word(10.0, 120.0)).is_none());
    assert!(changes(&word(10.0, 120.0), &word(11.0, 120.0)).is_some());
    assert!(changes(&word(10.0, 120.0), &word(10.0, 38.0)).is_some());
}
