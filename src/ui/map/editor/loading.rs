//! A background on its way into the library, as a job.

use egui::Context;

use crate::store::jobs::Job;
use crate::store::pictures::{Backdrop, Origin, PictureError, Pictures};
use crate::ui::kit::jobs;

/// A picture that is now in the library.
pub struct Kept {
    pub name: String,
    pub width: u32,
    pub height: u32,
    pub warning: Option<String>,
}

#[derive(Clone, Copy)]
enum Stage {
    Reading,
    Decoding,
    Storing,
}

enum News {
    Reached(Stage),
    Done(Result<Kept, PictureError>),
}

/// Dropping it cancels the load.
pub struct Loading {
    file: String,
    stage: Stage,
    job: Job<News>,
}

impl Loading {
    pub fn start(origin: &Origin, ctx: &Context, pictures: &Pictures) -> Self {
        let (file, origin, pictures) = (origin.name(), origin.clone(), pictures.clone());
        let job = jobs::for_window(ctx).start(move |worker| {
            let backdrop = Backdrop::read(&origin, || worker.report(News::Reached(Stage::Decoding)));
            worker.report(News::Reached(Stage::Storing));
            if worker.progress.commit().is_ok() {
                worker.report(News::Done(backdrop.and_then(|backdrop| {
                    let name = pictures.add_backdrop(&backdrop).map_err(|fault| origin.blame(fault))?;
                    Ok(Kept { name, width: backdrop.width, height: backdrop.height, warning: backdrop.warning })
                })));
            }
        });
        Self { file, stage: Stage::Reading, job }
    }

    /// The picture or the reason why not, once there is one.
    pub fn poll(&mut self) -> Option<Result<Kept, String>> {
        match self.job.latest() {
            Some(News::Done(result)) => return Some(result.map_err(|error| error.to_string())),
            Some(News::Reached(stage)) => self.stage = stage,
            None => {}
        }
        self.job.is_over().then(|| Err(format!("{}: it could not be loaded", self.file)))
    }

    pub fn progress(&self) -> String {
        let (step, doing) = match self.stage {
            Stage::Reading => (1, "Reading"),
            Stage::Decoding => (2, "Decoding"),
            Stage::Storing => (3, "Storing"),
        };
        format!("Step {step} of 3: {doing} {}…", self.file)
    }
}
