//! Finds a command by a few of its letters.

use egui::{Align, Align2, Context, Id, Key, Layout, Modal, Modifiers, ScrollArea, Ui};

use super::menus;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::theme;
use crate::ui::kit::widgets::Field;
use crate::ui::message::command::{Command, Menu};

#[derive(Default)]
pub(super) struct CommandPalette {
    query: String,
    highlighted: usize,
}

impl CommandPalette {
    pub fn ui(&mut self, ctx: &Context, enabled: &dyn Fn(Command) -> bool) -> Answer<Command> {
        let id = Id::unique("palette");
        let area = Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, 56.0]);
        let modal = Modal::new(id).area(area).show(ctx, |ui| self.contents(ui, enabled));
        Answer::of(modal)
    }

    fn contents(&mut self, ui: &mut Ui, enabled: &dyn Fn(Command) -> bool) -> Option<Command> {
        ui.set_width(440.0);
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = ui.add(Field::new("Command", &mut self.query).hint("Type a command"));
        if !field.has_focus() {
            field.request_focus();
        }
        let found = search(&self.query, enabled);
        if found.is_empty() {
            ui.label(theme::quiet("Nothing like that can be done just now. Try another word."));
            return None;
        }
        let from = if field.changed() { 0 } else { self.highlighted };
        self.highlighted = (from + found.len() + usize::from(down) - usize::from(up)) % found.len();

        let mut chosen = found.get(self.highlighted).copied().filter(|_| enter);
        let room = (ui.ctx().content_rect().height() - 150.0).min(380.0);
        ScrollArea::vertical().max_height(room).min_scrolled_height(room).show(ui, |ui| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (position, &command) in found.iter().enumerate() {
                    let lit = position == self.highlighted;
                    let row = ui.add(menus::item(ui, command).selected(lit).frame_when_inactive(lit));
                    if lit && (up || down || field.changed()) {
                        row.scroll_to_me(None);
                    }
                    if row.accessible_name(command.text()).clicked() {
                        chosen = Some(command);
                    }
                }
            });
        });
        chosen
    }
}

/// The commands on offer that fit, best first.
fn search(query: &str, enabled: &dyn Fn(Command) -> bool) -> Vec<Command> {
    let query = query.trim().to_lowercase();
    let on_offer = Command::ALL.iter().copied().filter(|&command| command != Command::Palette && enabled(command));
    let mut found: Vec<_> = on_offer.filter_map(|command| Some((rank(command, &query)?, command))).collect();
    // Among equals, the fight's commands come before the files'.
    found.sort_by_key(|&(rank, command)| (rank, command.menu() == Menu::File));
    found.into_iter().map(|(_, command)| command).collect()
}

fn rank(command: Command, query: &str) -> Option<usize> {
    let text = command.text().to_lowercase();
    // The variant's name gives a second wording for free: "theme" finds ToggleTheme.
    let words = format!("{text} {command:?}").to_lowercase();
    let mut letters = text.chars();
    let fits = [
        text.trim_end_matches('…') == query,
        text.starts_with(query),
        query.split_whitespace().all(|word| words.contains(word)),
        query.chars().all(|wanted| letters.any(|letter| letter == wanted)),
    ];
    fits.iter().position(|&fits| fits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likeliest_command_comes_first() {
        let first = |query| search(query, &|_| true).first().copied();
        assert_eq!(first("TEST"), Some(Command::Test));
        assert_eq!(first("new game"), Some(Command::NewGame));
        assert_eq!(first("round end"), Some(Command::EndRound));
        assert_eq!(first("theme"), Some(Command::ToggleTheme));
        assert_eq!(first("rnfrc"), Some(Command::Reinforce));
        assert_eq!(first("xyzzy"), None);
    }
}
