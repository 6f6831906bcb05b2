//! Stored pictures as textures, decoded off the window's thread.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use egui::epaint::RectShape;
use egui::mutex::Mutex;
use egui::{
    Color32, ColorImage, Context, CornerRadius, Id, Rect, TextureFilter, TextureHandle, TextureOptions, Vec2, pos2,
};

use crate::page::Picture;
use crate::rules::Crop;
use crate::store::pictures::{PictureError, Pictures, on_ground};

/// The longest side worth keeping for a portrait or a token.
pub const PORTRAIT: u32 = 512;
/// The same for a map's background.
pub const BACKGROUND: u32 = 8192;
/// The same for a portrait that is being cropped, which may be seen very close.
const UNCROPPED: u32 = 4096;
/// What shows through a clear ground in either theme, since such art is mostly drawn for paper.
const PAPER: [u8; 3] = [0xf1, 0xe7, 0xd2];
/// Past this many pixels in all, textures that are out of sight are let go.
const BUDGET: usize = 96 << 20;

#[derive(Clone)]
pub enum Texture {
    /// The window repaints when it is done.
    Loading,
    Ready(TextureHandle),
    Failed(PictureError),
}

impl Texture {
    pub fn ready(self) -> Option<TextureHandle> {
        if let Self::Ready(handle) = self { Some(handle) } else { None }
    }
}

#[derive(Clone, Default)]
struct Entry {
    texture: Arc<OnceLock<Texture>>,
    usual_crop: Arc<OnceLock<Crop>>,
    last_frame: u64,
}

impl Entry {
    fn pixels(&self) -> usize {
        if let Some(Texture::Ready(handle)) = self.texture.get() { handle.resolution().iter().product() } else { 0 }
    }
}

/// How much of a picture is wanted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cut {
    Whole { side: u32 },
    Portrait(Option<Crop>),
    Uncropped,
}

type Cache = Arc<Mutex<HashMap<(Pictures, String, Cut), Entry>>>;

/// The picture of this name, no longer than `side` or than the device allows. Ask on every frame that shows it.
pub fn texture(ctx: &Context, pictures: &Pictures, name: &str, side: u32) -> Texture {
    ask(ctx, pictures, name, Cut::Whole { side }).0
}

/// The same of a portrait's square. While a new crop is being cut, the last stands in for it.
pub fn portrait(ctx: &Context, pictures: &Pictures, name: &str, crop: Option<Crop>) -> Texture {
    ask(ctx, pictures, name, Cut::Portrait(crop)).0
}

/// The whole of a portrait and, once that is ready, the crop that it has until another is chosen.
pub fn uncropped(ctx: &Context, pictures: &Pictures, name: &str) -> (Texture, Option<Crop>) {
    ask(ctx, pictures, name, Cut::Uncropped)
}

fn ask(ctx: &Context, pictures: &Pictures, name: &str, cut: Cut) -> (Texture, Option<Crop>) {
    let cache = ctx.data_mut(|data| data.get_temp_mut_or_default::<Cache>(Id::unique("pictures")).clone());
    let (mut cache, frame) = (cache.lock(), ctx.cumulative_frame_nr());
    let key = (pictures.clone(), name.to_owned(), cut);
    // What failed is tried again once it has been out of sight: the file may have come back.
    let crowded = cache.values().map(Entry::pixels).sum::<usize>() > BUDGET;
    cache.retain(|_, entry| {
        entry.last_frame + 1 >= frame || !(crowded || matches!(entry.texture.get(), Some(Texture::Failed(_))))
    });
    let entry = cache.entry(key).or_insert_with(|| {
        let entry = Entry::default();
        let (ctx, pictures, name, slot) = (ctx.clone(), pictures.clone(), name.to_owned(), entry.clone());
        rayon::spawn(move || {
            let loaded = match cut {
                Cut::Whole { side } => pictures.load(&name, side),
                Cut::Portrait(crop) => pictures.portrait(&name, crop, PORTRAIT),
                Cut::Uncropped => pictures.uncropped(&name, UNCROPPED).map(|(picture, crop)| {
                    slot.usual_crop.get_or_init(|| crop);
                    picture
                }),
            };
            let loaded = loaded.map(|picture| upload(&ctx, &name, &on_ground(picture, PAPER), BACKGROUND));
            slot.texture.get_or_init(|| loaded.map_or_else(Texture::Failed, Texture::Ready));
            ctx.request_repaint();
        });
        entry
    });
    entry.last_frame = frame;
    let (texture, usual_crop) = (entry.texture.get().cloned(), entry.usual_crop.get().copied());
    let stand_in = || {
        let alike = |(_, other, its): &(Pictures, String, Cut)| {
            other == name && matches!((cut, its), (Cut::Portrait(_), Cut::Portrait(_)))
        };
        let ready = cache.iter().filter(|(key, entry)| alike(key) && entry.pixels() > 0);
        ready.max_by_key(|(_, entry)| entry.last_frame)?.1.texture.get().cloned()
    };
    (texture.or_else(stand_in).unwrap_or(Texture::Loading), usual_crop)
}

/// A texture of a picture that is already decoded, shrunk to `side` and to the device's limit.
pub fn upload(ctx: &Context, name: &str, picture: &Picture, side: u32) -> TextureHandle {
    let limit = u32::try_from(ctx.input(|input| input.max_texture_side)).unwrap_or(u32::MAX);
    let picture = picture.fitted(side.min(limit));
    let size = [picture.width() as usize, picture.height() as usize];
    let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
    ctx.load_texture(name, ColorImage::from_rgba_unmultiplied(size, picture.pixels().as_raw()), options)
}

/// Where the whole of a picture goes, as large as fits in `room`.
pub fn whole_within(picture: &TextureHandle, room: Rect) -> Rect {
    let size = Vec2::from(picture.resolution().map(|side| side as f32));
    Rect::from_center_size(room.center(), size * (room.size() / size).min_elem())
}

/// The middle square of a picture, filling `rect`.
pub fn square(picture: &TextureHandle, rect: Rect, corner: impl Into<CornerRadius>, tint: Color32) -> RectShape {
    let size = Vec2::from(picture.resolution().map(|side| side as f32));
    let middle = Rect::from_center_size(pos2(0.5, 0.5), Vec2::splat(size.min_elem()) / size);
    RectShape::filled(rect, corner, tint).with_texture(picture.id(), middle)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(ctx: &Context, pictures: &Pictures, name: &str) -> Texture {
        let asked = std::iter::repeat_with(|| texture(ctx, pictures, name, BACKGROUND));
        asked.inspect(|_| std::thread::yield_now()).find(|texture| !matches!(texture, Texture::Loading)).unwrap()
    }

    #[test]
    fn a_wide_picture_is_shrunk_to_the_devices_limit_and_loaded_once() {
        let (ctx, folder) = (Context::default(), tempfile::tempdir().unwrap());
        let pictures = Pictures::new(folder.path());
        image::RgbImage::new(4096, 8).save(folder.path().join("wide.png")).unwrap();
        let first = settled(&ctx, &pictures, "wide.png").ready().unwrap();
        assert_eq!(first.resolution(), [2048, 4]);
        assert_eq!(texture(&ctx, &pictures, "wide.png", BACKGROUND).ready().unwrap().id(), first.id());
        assert!(matches!(settled(&ctx, &pictures, "lost.png"), Texture::Failed(_)));
        ctx.tex_manager().write().take_delta().clear();
    }
}
