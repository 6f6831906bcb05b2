//! A background on its way into the library, on a thread of its own.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use egui::Context;

use crate::store::pictures::{Backdrop, PictureError, Pictures};

/// A picture that is now in the library.
pub struct Kept {
    pub name: String,
    pub width: u32,
    pub height: u32,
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
    news: Receiver<News>,
}

impl Loading {
    pub fn start(path: &Path, ctx: &Context, pictures: &Pictures) -> Self {
        let (sender, news) = mpsc::channel();
        let file = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        let (path, ctx, pictures) = (path.to_owned(), ctx.clone(), pictures.clone());
        // A thread that cannot start drops the sender, and `poll` reports that.
        _ = thread::Builder::new().name("background".into()).spawn(move || {
            let tell = |news| sender.send(news).inspect(|()| ctx.request_repaint()).is_ok();
            let backdrop = Backdrop::read(&path, || _ = tell(News::Reached(Stage::Decoding)));
            if tell(News::Reached(Stage::Storing)) {
                tell(News::Done(backdrop.and_then(|backdrop| {
                    let name = pictures.add_backdrop(&backdrop).map_err(|fault| fault.of(path.display()))?;
                    Ok(Kept { name, width: backdrop.width, height: backdrop.height })
                })));
            }
        });
        Self { file, stage: Stage::Reading, news }
    }

    /// The picture or the reason why not, once there is one.
    pub fn poll(&mut self) -> Option<Result<Kept, String>> {
        loop {
            match self.news.try_recv() {
                Ok(News::Reached(stage)) => self.stage = stage,
                Ok(News::Done(result)) => return Some(result.map_err(|error| error.to_string())),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => return Some(Err(format!("{}: it could not be loaded", self.file))),
            }
        }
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
