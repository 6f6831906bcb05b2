//! Reads a PDF's links and bookmarks back.

use hayro_syntax::Pdf;
use hayro_syntax::object::{self, Array, Dict};
use jeddak::page::{Point, Printout};

/// Pages count from 0.
#[derive(Default)]
pub struct Ways {
    /// The page that each is on, its lower left corner, and the page that it leads to.
    pub links: Vec<(usize, Point, usize)>,
    /// Each one's depth, title and page.
    pub bookmarks: Vec<(usize, String, usize)>,
}

pub fn ways(printout: &Printout) -> Ways {
    let (pdf, mut ways) = (Pdf::new(printout.to_pdf("Test").unwrap()).unwrap(), Ways::default());
    for (index, page) in pdf.pages().iter().enumerate() {
        let Some(links) = page.raw().get::<Array>("Annots") else { continue };
        for link in links.iter::<Dict>() {
            let corners: Vec<f32> = link.get::<Array>("Rect").unwrap().iter().collect();
            ways.links.push((index, Point(corners[0], corners[1]), target(&pdf, &link)));
        }
    }
    let root: Dict = pdf.xref().get(pdf.xref().root_id()).unwrap();
    gather(&pdf, &root.get("Outlines").unwrap(), 0, &mut ways);
    ways
}

fn target(pdf: &Pdf, holder: &Dict) -> usize {
    let page = holder.get::<Array>("Dest").unwrap().raw_iter().next().unwrap().as_obj_ref().unwrap();
    let page: Dict = pdf.xref().get(page.into()).unwrap();
    pdf.pages().iter().position(|each| each.raw().data() == page.data()).unwrap()
}

fn gather(pdf: &Pdf, parent: &Dict, depth: usize, ways: &mut Ways) {
    for node in std::iter::successors(parent.get::<Dict>("First"), |node| node.get::<Dict>("Next")) {
        let bytes = node.get::<object::String>("Title").unwrap().as_bytes().to_vec();
        let encoding = if bytes.starts_with(&[0xfe, 0xff]) { encoding_rs::UTF_16BE } else { encoding_rs::UTF_8 };
        ways.bookmarks.push((depth, encoding.decode(&bytes).0.into_owned(), target(pdf, &node)));
        gather(pdf, &node, depth + 1, ways);
    }
}
