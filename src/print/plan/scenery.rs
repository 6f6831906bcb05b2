//! A map's background for paper. The art is painted dark for a screen, so it is redrawn: each solid shape gets a line
//! round it and at most a pale wash, and its lights and shadows are left out.

use image::DynamicImage;
use image::imageops::FilterType;

use super::{Bounds, View};
use crate::page::{Colour, Drawing, Frame, Item, Outline, Paint, Picture, Point, ink};
use crate::store::art;
use crate::store::pictures::{PictureError, Pictures};
use crate::table::map::Background;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finish {
    /// Lines, and pale colour.
    #[default]
    Wash,
    /// Lines alone.
    Lines,
}

/// A shape with less opacity than this is a light, a shadow or a stain.
const SOLID: u8 = 150;
/// In points. Anything smaller would be a blot.
const SMALLEST: f32 = 1.6;
const PIXELS_PER_POINT: f32 = 200.0 / 72.0;
const MOST_PIXELS: f32 = 4096.0;
/// A picture that is darker than this on average, out of 255, is lightened to it.
const LEAST_BRIGHTNESS: f32 = 180.0;

pub(super) fn shapes(view: View, pictures: &Pictures) -> Result<Vec<(Bounds, Item)>, PictureError> {
    Ok(match &view.map.background {
        Background::Plain => Vec::new(),
        Background::Art(name) => art::drawing(name).map(|art| redrawn(&art, view)).unwrap_or_default(),
        Background::Picture(name) => {
            let (corner, size) = (view.placement().at, view.map.size * view.scale);
            let side = (size.0.max(size.1) * PIXELS_PER_POINT).clamp(1.0, MOST_PIXELS) as u32;
            let picture = lightened(pictures.load(name, side)?, size, view.finish);
            vec![((corner, corner + size), Item::Picture(picture, Frame::Rect(corner, size)))]
        }
    })
}

fn redrawn(art: &Drawing, view: View) -> Vec<(Bounds, Item)> {
    let (mut shapes, finish) = (Vec::new(), view.finish);
    let pen = 0.28 * view.weight.powf(1.5);
    // Planks and paving are fainter than the edges of things, and both than the edges of zones.
    let [line, faint] = match finish {
        Finish::Wash => [Colour([0x8a, 0x77, 0x66, 0xff]), Colour([0xbd, 0xaf, 0xa2, 0xff])],
        Finish::Lines => [Colour([0x60, 0x60, 0x60, 0xff]), Colour([0xa8, 0xa8, 0xa8, 0xff])],
    };
    art.clone().with_layers(view.layers).visit(view.placement(), &mut |item, placement| {
        let (outline, colour, width) = match item {
            Item::Fill(outline, Paint::Flat(colour)) => (outline, *colour, None),
            Item::Fill(outline, Paint::Linear(_, _, stops)) => (outline, mean(stops), None),
            Item::Stroke(outline, width, colour) => (outline, *colour, Some(*width)),
            _ => return,
        };
        let ((least, most), pen) = (outline.bounds(placement), pen / placement.scale);
        let stroke = |width, colour| Item::Stroke(Outline::clone(outline), width, colour);
        let fill = |colour| Item::Fill(outline.clone(), Paint::Flat(colour));
        let (is_solid, tint) = (colour.0[3] >= SOLID, if finish == Finish::Wash { wash(colour) } else { ink::PAPER });
        let items = match width {
            _ if (most - least).length() < SMALLEST => return,
            None if is_solid => vec![fill(tint), stroke(pen, line)],
            // A broad line is a beam or a wall, and has two edges.
            Some(width) if is_solid && width > 5.0 * pen => vec![stroke(width + pen, line), stroke(width - pen, tint)],
            Some(_) if is_solid => vec![stroke(pen, faint)],
            Some(width) if width <= 2.0 => vec![stroke(0.7 * pen, faint)],
            _ => return,
        };
        let reach = Point(1.0, 1.0) * ((width.unwrap_or(0.0) + pen) * placement.scale);
        shapes.push(((least - reach, most + reach), Item::Place(vec![placement], items)));
    });
    shapes
}

fn mean(stops: &[(f32, Colour)]) -> Colour {
    let sum = |channel: usize| stops.iter().map(|(_, colour)| usize::from(colour.0[channel])).sum::<usize>();
    Colour(std::array::from_fn(|channel| (sum(channel) / stops.len().max(1)) as u8))
}

/// The same hue, very pale. What was darker stays a little darker.
fn wash(Colour([red, green, blue, _]): Colour) -> Colour {
    let brightest = f32::from(red.max(green).max(blue));
    let paper = 232.0 + 23.0 * (brightest / 150.0).min(1.0);
    let pale = |channel: u8| (paper - 75.0 * (brightest - f32::from(channel)) / (brightest + 90.0)) as u8;
    Colour([pale(red), pale(green), pale(blue), u8::MAX])
}

/// Stretched to the shape of its frame, as the screen shows it, on white, and light on ink.
fn lightened(picture: Picture, frame: Point, finish: Finish) -> Picture {
    let side = picture.width().max(picture.height());
    let [width, height] =
        [frame.0, frame.1].map(|length| ((length / frame.0.max(frame.1) * side as f32).round() as u32).max(1));
    let mut pixels = DynamicImage::from(picture).resize_exact(width, height, FilterType::Triangle).into_rgba8();
    let veil = |channel: u8, kept: f32| 255 - (f32::from(255 - channel) * kept) as u8;
    for pixel in pixels.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        let [red, green, blue] = [red, green, blue].map(|channel| veil(channel, f32::from(alpha) / 255.0));
        pixel.0 = [red, green, blue, u8::MAX];
    }
    let image = DynamicImage::from(pixels);
    let mut grey = image.to_luma8();
    if finish == Finish::Lines {
        // A pencil sketch: ink only where a pixel is darker than its surroundings.
        let around = DynamicImage::from(grey.clone()).fast_blur((side as f32 / 500.0).max(1.0)).into_luma8();
        for (pixel, around) in grey.iter_mut().zip(around.iter()) {
            let darker = f32::from(around.saturating_sub(*pixel)) / (f32::from(*around) + 30.0);
            *pixel = 255 - ((darker - 0.04) * 1000.0) as u8;
        }
        return Picture::new(grey.into(), side);
    }
    let brightness = (grey.iter().map(|&level| u64::from(level)).sum::<u64>() / grey.len().max(1) as u64) as f32;
    let (kept, mut pixels) = (((255.0 - LEAST_BRIGHTNESS) / (255.0 - brightness)).min(1.0), image.into_rgba8());
    pixels.iter_mut().for_each(|channel| *channel = veil(*channel, kept));
    Picture::new(pixels.into(), side)
}
