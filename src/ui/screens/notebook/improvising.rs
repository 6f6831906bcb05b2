//! Names and prompts, the newest first.

use egui::{Label, Popup, ScrollArea, Ui};

use super::{Desk, Errand, Leaf, Pen};
use crate::dice::Dice;
use crate::game::Game;
use crate::game::notebook::{Idea, Improviser, NotebookMove, Page, PageKind, Prompt};
use crate::links;
use crate::store::prompts;
use crate::ui::kit::widgets::{self, Button, Scrolling};
use crate::ui::kit::{form, theme};

const MOST_IDEAS: usize = 12;
const ANY_PEOPLE: &str = "any people";

pub(super) struct Improvising {
    pub is_open: bool,
    improviser: Improviser,
    people: Option<String>,
    ideas: Vec<Idea>,
    /// The first has yet to be scrolled to.
    has_news: bool,
}

impl Improvising {
    pub fn new(dice: Dice) -> Self {
        let improviser = Improviser::new(prompts::tables(), dice);
        Self { is_open: false, improviser, people: None, ideas: Vec::new(), has_news: false }
    }

    pub fn improviser(&self) -> &Improviser {
        &self.improviser
    }

    pub fn think_of(&mut self, prompt: Prompt, game: &Game) {
        self.ideas.insert(0, self.improviser.think_of(prompt, self.people.as_deref(), &game.notebook));
        self.ideas.truncate(MOST_IDEAS);
        (self.is_open, self.has_news) = (true, true);
    }

    pub fn ui(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let tools = |ui: &mut Ui| {
            if form::remove_button(ui, "the prompts") {
                self.is_open = false;
                ui.ctx().request_repaint();
            }
            self.add_your_own(ui, desk);
        };
        form::ends(ui, tools, |ui| _ = widgets::heading(ui, "Improvise"));
        ui.horizontal_wrapped(|ui| {
            for prompt in Prompt::ALL {
                if ui.add(Button::new(prompt.name()).name(format!("Think of a {}", prompt.name()))).clicked() {
                    self.think_of(prompt, desk.game);
                }
            }
        });
        ui.horizontal(|ui| self.choose_people(ui, desk.game));
        ui.add_space(4.0);
        let mut area = ScrollArea::vertical().auto_shrink(false);
        if std::mem::take(&mut self.has_news) {
            area = area.vertical_scroll_offset(0.0);
        }
        area.show(ui, |ui| {
            if self.ideas.is_empty() {
                form::hint(ui, "Press one of these when the players go where you have prepared nothing.");
            }
            for (position, idea) in self.ideas.iter().enumerate() {
                form::card(ui, ("idea", position), |ui| show(ui, desk, idea));
            }
        });
    }

    fn choose_people(&mut self, ui: &mut Ui, game: &Game) {
        let peoples = self.improviser.peoples(&game.notebook);
        self.people.take_if(|people| !peoples.contains(people));
        form::caption(ui, "Names of", 0.0);
        let options = [None].into_iter().chain(peoples.into_iter().map(Some));
        let current = self.people.as_deref().unwrap_or(ANY_PEOPLE);
        if let Some(people) = form::pick(ui, "People", current, options, |it| it.as_deref().unwrap_or(ANY_PEOPLE)) {
            self.people = people;
        }
    }

    fn add_your_own(&self, ui: &mut Ui, desk: &mut Desk) {
        Popup::menu(&ui.add(Button::new("Add your own").quiet().menu())).show_scrolling(|ui| {
            for title in self.improviser.titles() {
                if ui.button(title).accessible_name(format!("Add to {title}")).clicked() {
                    desk.open_table(title);
                }
            }
        });
    }
}

impl Desk<'_> {
    /// A page of another kind may have the title already, and its lines would count for nothing.
    fn open_table(&mut self, title: &str) {
        if let Some(page) = self.game.notebook.titled(title).filter(|page| page.kind != PageKind::Table) {
            self.send(NotebookMove::Rename(page.id, format!("{} (notes)", page.title)));
            return self.make(PageKind::Table, title, Pen::Text);
        }
        self.follow(title, PageKind::Table);
    }
}

fn show(ui: &mut Ui, desk: &mut Desk, idea: &Idea) {
    let (title, ink) = (idea.title(), theme::palette(ui).brass);
    match &idea.name {
        Some(name) => ui.add(Label::new(theme::title(links::plain(name), 22.0).color(ink)).wrap()),
        None => widgets::heading(ui, idea.prompt.name()),
    };
    widgets::prose(ui, &links::plain(&idea.text), theme::BODY);
    let is_this = |page: &&Page| page.title.starts_with(&title) && page.text.starts_with(&idea.text);
    let kept = desk.game.notebook.pages().rfind(is_this).map(|page| page.id);
    ui.horizontal_wrapped(|ui| {
        let mut keeps = false;
        if let Some(id) = kept {
            if ui.add(Button::new("✓ Kept").quiet().name(format!("Open the page kept for {title}"))).clicked() {
                desk.open(Leaf::Page(id));
            }
        } else {
            keeps = ui.add(Button::new("Keep").name(format!("Keep {title}"))).clicked();
        }
        if idea.kind() == PageKind::Person
            && ui
                .add(Button::new("Bring on as a foe").name(format!("Make {title} a foe")))
                .on_hover_text("Brings them to the table as a fair Monster, for Threat")
                .clicked()
        {
            // A foe's sheet has no room for who they are.
            keeps = kept.is_none() && idea.prompt == Prompt::Person;
            desk.errand = Some(Errand::UsualFoe(title.clone()));
        }
        if let Some(id) = desk.game.notebook.next_id().filter(|_| keeps) {
            desk.send(idea.keeping());
            desk.open(Leaf::Page(id));
        }
    });
}
