//! A picture for whatever is in view, from a file or from the clipboard.

use egui::{ColorImage, Event};
use image::RgbaImage;

use super::{App, Overlay, Screen};
use crate::adventure::Adventure;
use crate::page::Picture;
use crate::rules::Character;
use crate::store::Ticket;
use crate::store::pictures::Origin;
use crate::table::Encounter;
use crate::ui::message::Purpose;

impl App {
    /// Returns the task, if there is one to wait for.
    pub(super) fn use_picture(&mut self, purpose: Purpose, origin: Origin) -> Option<Ticket> {
        self.ctx.request_repaint();
        match purpose {
            Purpose::Portrait if self.entry::<Character>()?.is_bundled() => {
                self.notice = Some("A portrait needs one of your own characters in view.".into());
                None
            }
            Purpose::Portrait => Some(self.store.set_portrait(self.shown::<Character>()?.id.clone(), origin)),
            Purpose::Background => {
                match (&self.screen, &mut self.session) {
                    (Screen::Play, Some(session)) => session.load_background(&origin, &self.ctx, &self.store.library),
                    _ => self.encounters.builder.load_background(&origin, &self.ctx, &self.store.library),
                }
                None
            }
            Purpose::Handout => Some(self.store.show_picture(origin)),
            Purpose::BeatPicture => {
                let (adventure, beat) = (self.shown::<Adventure>()?, self.adventures.beat()?.clone());
                let mut id = adventure.id.clone();
                if self.is_bundled(&*adventure) {
                    id = self.edit_a_copy("Copy", Adventure::clone(&adventure))?.as_str().into();
                    self.adventures.carry_on_in(id.clone());
                }
                Some(self.store.add_handout(id, beat, origin))
            }
            _ => None,
        }
    }

    pub(super) fn take_pasted_picture(&mut self) {
        let pasted = |event: &Event| if let Event::PasteImage(image) = event { Some(image.clone()) } else { None };
        let Some(image) = self.ctx.input(|input| input.events.iter().find_map(pasted)) else { return };
        let is_writing = matches!(self.screen, Screen::Adventures);
        let purpose = match &self.overlay {
            Some(Overlay::File(dialog)) if dialog.purpose.is_for_a_picture() && dialog.task.is_none() => dialog.purpose,
            Some(Overlay::Handouts) => Purpose::Handout,
            Some(_) => return,
            None if self.ctx.memory(|memory| memory.top_modal_layer().is_some()) => return,
            None if self.shown::<Encounter>().is_some() => Purpose::Background,
            None if is_writing && self.adventures.fight().is_some() => Purpose::Background,
            None if is_writing && self.adventures.beat().is_some() => Purpose::BeatPicture,
            None if self.entry::<Character>().is_some() => Purpose::Portrait,
            None if self.playing().is_some_and(|session| session.is_editing_map()) => Purpose::Background,
            // A stray press must not put whatever was copied in front of the players.
            None if self.playing().is_some() => return self.overlay = Some(Overlay::Handouts),
            None => return self.notice = Some("To paste a picture, open a character, a map or a beat.".into()),
        };
        self.overlay = None;
        if let Some(picture) = picture(&image) {
            self.use_picture(purpose, Origin::Pasted(picture));
        }
    }
}

fn picture(image: &ColorImage) -> Option<Picture> {
    let pixels = Vec::from_iter(image.pixels().iter().map(|pixel| pixel.to_srgba_unmultiplied())).into_flattened();
    let pixels = RgbaImage::from_raw(image.width().try_into().ok()?, image.height().try_into().ok()?, pixels)?;
    (!pixels.is_empty()).then(|| Picture::new(pixels.into(), u32::MAX))
}
