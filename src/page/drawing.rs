//! The display list.

use serde::{Deserialize, Serialize};

use super::{Colour, Mark, Outline, Paint, Picture, Placement, Point};

/// Items in painting order. They may run past `size`; whoever shows the drawing clips it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drawing {
    pub size: Point,
    /// Fills all the space around and beneath the items.
    #[serde(default)]
    pub ground: Option<Colour>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    Fill(Outline, Paint),
    /// A line of some width, with square-cut ends.
    Stroke(Outline, f32, Colour),
    /// An ellipse (centre, radii) that fades evenly from its centre to nothing: a lamp, a cloud, a soft shadow.
    Glow(Point, Point, Colour),
    Text(Text),
    /// Fills its frame, and loses what does not fit. Art files cannot hold one.
    #[serde(skip)]
    Picture(Picture, Frame),
    /// Until the next of these, only what lies within the box (corner, size) shows. [`Item::clipped`] makes a pair.
    #[serde(skip)]
    Clip(Option<(Point, Point)>),
    /// The items, once at each placement.
    Place(Vec<Placement>, Vec<Item>),
    /// The items so many times, each a step further than the last.
    Repeat(u16, Point, Vec<Item>),
    /// Items that can be switched on and off by name. It counts only among a drawing's own items, not within a group.
    Layer {
        name: String,
        shown: bool,
        items: Vec<Item>,
    },
}

impl Item {
    /// The items, cut to a box. They must not be turned, or hold another such group.
    pub fn clipped(corner: Point, size: Point, items: impl IntoIterator<Item = Self>) -> Self {
        let items = [Self::Clip(Some((corner, size)))].into_iter().chain(items).chain([Self::Clip(None)]);
        Self::Place(vec![Placement::default()], items.collect())
    }
}

/// Where a picture goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    /// The top left corner, then the size.
    Rect(Point, Point),
    /// The centre, then the radius.
    Circle(Point, f32),
}

impl Frame {
    pub fn outline(self) -> Outline {
        match self {
            Self::Rect(Point(left, top), Point(width, height)) => Outline::Rect(left, top, width, height, 0.0),
            Self::Circle(Point(x, y), radius) => Outline::Ellipse(x, y, radius, radius),
        }
    }

    /// The top left corner and the size of the whole picture, centred and just large enough to cover the frame.
    pub fn cover(self, picture: &Picture) -> (Point, Point) {
        let (centre, room) = match self {
            Self::Rect(corner, size) => (corner + size * 0.5, size),
            Self::Circle(centre, radius) => (centre, Point(radius, radius) * 2.0),
        };
        let pixels = Point(picture.width() as f32, picture.height() as f32);
        let size = pixels * (room.0 / pixels.0).max(room.1 / pixels.1);
        (centre - size * 0.5, size)
    }
}

/// One line of text in one style.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    pub text: String,
    /// On the baseline.
    pub at: Point,
    pub size: f32,
    pub colour: Colour,
    #[serde(default)]
    pub face: Face,
    #[serde(default)]
    pub align: Align,
    /// Extra room after each letter, in the drawing's units.
    #[serde(default)]
    pub spacing: f32,
    #[serde(skip)]
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Face {
    #[default]
    Body,
    Bold,
    Italic,
    Heading,
}

/// Which part of a line of text lies at its point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

impl Drawing {
    pub fn layers(&self) -> impl Iterator<Item = &str> {
        let mut seen = std::collections::HashSet::new();
        let names =
            self.items.iter().filter_map(|item| if let Item::Layer { name, .. } = item { Some(&**name) } else { None });
        names.filter(move |name| seen.insert(*name))
    }

    pub fn has_layer(&self, wanted: &str) -> bool {
        self.layers().any(|name| name == wanted)
    }

    /// With the named layers on or off, and the rest as they were drawn. A name given twice is on if either says so.
    #[must_use]
    pub fn with_layers(mut self, layers: &[(String, bool)]) -> Self {
        for item in &mut self.items {
            if let Item::Layer { name, shown, .. } = item {
                *shown = layers.iter().filter(|(other, _)| other == name).map(|&(_, on)| on).max().unwrap_or(*shown);
            }
        }
        self
    }

    /// Hands a painter every fill, stroke, glow, text, picture and clip in order, with groups unrolled into placements.
    pub fn visit(&self, placement: Placement, painter: &mut impl FnMut(&Item, Placement)) {
        visit(&self.items, placement, painter);
    }
}

fn visit(items: &[Item], outer: Placement, painter: &mut impl FnMut(&Item, Placement)) {
    for item in items {
        match item {
            Item::Place(placements, items) => {
                placements.iter().for_each(|placement| visit(items, placement.within(outer), painter));
            }
            Item::Repeat(times, step, items) => {
                for time in 0..*times {
                    visit(items, Placement { at: outer.apply(*step * f32::from(time)), ..outer }, painter);
                }
            }
            Item::Layer { shown: true, items, .. } => visit(items, outer, painter),
            Item::Layer { .. } => {}
            _ => painter(item, outer),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FENCES: &str = r##"Drawing(size: (100, 100), items: [
        Place([(at: (5, 0)), (at: (5, 50), scale: 2)], [
            Repeat(2, (10, 0), [Stroke(Path([M(0, 0), L(0, 8)]), 1, "#402010")]),
        ]),
    ])"##;

    #[test]
    fn groups_unroll_in_painting_order() {
        let mut origins = Vec::new();
        ron::from_str::<Drawing>(FENCES).unwrap().visit(Placement::default(), &mut |_, place| origins.push(place.at));
        assert_eq!(origins, [Point(5.0, 0.0), Point(15.0, 0.0), Point(5.0, 50.0), Point(25.0, 50.0)]);
    }

    #[test]
    fn a_drawing_survives_being_written() {
        let drawing: Drawing = ron::from_str(FENCES).unwrap();
        assert_eq!(ron::from_str::<Drawing>(&ron::to_string(&drawing).unwrap()).unwrap(), drawing);
    }
}
