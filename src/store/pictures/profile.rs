//! Embedded colour profiles: what a picture's numbers mean in sRGB.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use image::RgbaImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};
use rayon::prelude::*;

/// The tags that colours are worked out from. The rest are names, dates, makers and serial numbers.
const COLOUR_TAGS: [&[u8; 4]; 12] =
    [b"wtpt", b"chad", b"rXYZ", b"gXYZ", b"bXYZ", b"rTRC", b"gTRC", b"bTRC", b"kTRC", b"cicp", b"A2B0", b"A2B1"];
const HEADER: usize = 128;
/// How many pixels are converted at a time.
const RUN: usize = 1 << 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Space {
    Grey,
    Rgb,
    Cmyk,
}

pub(super) struct Profile {
    pub space: Space,
    /// With nothing in it but its colours.
    pub file: Vec<u8>,
    to_srgb: Arc<Transform8BitExecutor>,
    /// Ink is never quite black, so these levels stretch its darkest to the screen's, as other viewers do.
    deepened: Option<[u8; 256]>,
}

impl Profile {
    /// None if it is damaged, is for another kind of picture, or would change nothing.
    pub fn read(file: &[u8], space: Space) -> Option<Self> {
        let file = only_colours(file)?;
        let (expected, layout) = match space {
            Space::Grey => (DataColorSpace::Gray, Layout::Gray),
            Space::Rgb => (DataColorSpace::Rgb, Layout::Rgb),
            Space::Cmyk => (DataColorSpace::Cmyk, Layout::Rgba),
        };
        // A profile's tables are a stranger's numbers, and no picture is worth losing to them.
        let to_srgb = catch_unwind(|| {
            let profile = ColorProfile::new_from_slice(&file).ok().filter(|it| it.color_space == expected)?;
            let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
            profile.create_transform_8bit(layout, &srgb, Layout::Rgb, options).ok()
        });
        let mut profile =
            Some(Self { space, file, to_srgb: to_srgb.ok()??, deepened: None }).filter(Self::is_of_use)?;
        if space == Space::Cmyk {
            let mut darkest = [[u8::MAX; 4]];
            profile.convert_run(&mut darkest);
            profile.deepened = Some(levels_from(darkest[0][1]));
        }
        Some(profile)
    }

    /// The pixels of a CMYK picture hold its four inks, and come out opaque.
    pub fn convert(&self, pixels: &mut RgbaImage) {
        pixels.as_chunks_mut::<4>().0.par_chunks_mut(RUN).for_each(|run| self.convert_run(run));
    }

    fn convert_run(&self, run: &mut [[u8; 4]]) {
        let given: Vec<u8> = match self.space {
            Space::Grey => run.iter().map(|pixel| pixel[0]).collect(),
            Space::Rgb => Vec::from_iter(run.iter().map(|&[red, green, blue, _]| [red, green, blue])).into_flattened(),
            Space::Cmyk => run.as_flattened().to_vec(),
        };
        let mut srgb = vec![[0_u8; 3]; run.len()];
        let done = catch_unwind(AssertUnwindSafe(|| self.to_srgb.transform(&given, srgb.as_flattened_mut())));
        if matches!(done, Ok(Ok(()))) {
            if let Some(levels) = &self.deepened {
                srgb.as_flattened_mut().iter_mut().for_each(|level| *level = levels[usize::from(*level)]);
            }
            for (pixel, [red, green, blue]) in run.iter_mut().zip(srgb) {
                *pixel = [red, green, blue, if self.space == Space::Cmyk { u8::MAX } else { pixel[3] }];
            }
        }
    }

    /// Most profiles only say sRGB, and a spoilt one may still parse but turn white to black.
    fn is_of_use(&self) -> bool {
        let (white, black) = if self.space == Space::Cmyk { ([0; 4], [255; 4]) } else { ([255; 4], [0; 4]) };
        let greys = [30, 90, 170].map(|grey| [grey; 4]);
        let hues = [[200, 60, 60, 0], [60, 200, 60, 0], [60, 60, 200, 0]];
        let hues = hues.into_iter().filter(|_| self.space != Space::Grey);
        let before: Vec<[u8; 4]> = [white, black].into_iter().chain(greys).chain(hues).collect();
        let mut after = before.clone();
        self.convert_run(&mut after);
        let is_sane = after[0][..3].iter().all(|&it| it > 200) && after[1][..3].iter().all(|&it| it < 100);
        is_sane && before.as_flattened().iter().zip(after.as_flattened()).any(|(was, is)| was.abs_diff(*is) > 1)
    }
}

/// What each level of sRGB becomes when `black` is made zero, and white stays.
fn levels_from(black: u8) -> [u8; 256] {
    let light = |level: f32| if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) };
    let level = |light: f32| if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
    let black = light(f32::from(black) / 255.0);
    std::array::from_fn(|was| (level((light(was as f32 / 255.0) - black) / (1.0 - black)) * 255.0).round() as u8)
}

fn only_colours(file: &[u8]) -> Option<Vec<u8>> {
    let (header, rest) = file.split_at_checked(HEADER)?;
    let (count, table) = rest.split_first_chunk::<4>()?;
    let table = table.as_chunks::<4>().0.as_chunks::<3>().0.get(..u32::from_be_bytes(*count) as usize)?;
    let entries = COLOUR_TAGS.iter().filter_map(|&name| table.iter().find(|entry| entry[0] == *name));
    let entries: Vec<_> = entries.collect();

    let mut kept = vec![0_u8; HEADER];
    // Its version, class and spaces; its signature; its intent and light.
    for field in [8..24, 36..40, 64..80] {
        kept[field.clone()].copy_from_slice(&header[field]);
    }
    // A date must be a possible one: the first of January, 2000.
    kept[24..30].copy_from_slice(&[0x07, 0xd0, 0, 1, 0, 1]);
    kept.extend((entries.len() as u32).to_be_bytes());
    let (start, mut tags) = (kept.len() + entries.len() * 12, Vec::<u8>::new());
    for &[name, at, length] in entries {
        kept.extend([name, ((start + tags.len()) as u32).to_be_bytes(), length].as_flattened());
        tags.extend(file.get(u32::from_be_bytes(at) as usize..)?.get(..u32::from_be_bytes(length) as usize)?);
        tags.resize(tags.len().next_multiple_of(4), 0);
    }
    kept.append(&mut tags);
    let length = u32::try_from(kept.len()).ok()?;
    kept[..4].copy_from_slice(&length.to_be_bytes());
    Some(kept)
}
