//! A spell of typing: the keystrokes in one box, from when it takes the focus until it loses it.
//!
//! Before each keystroke is drawn, the app takes the document back to where the spell began, and the box then writes
//! all of its text again. So a spell is one undo step and one line in the log, and the 1 on the way to 12 leaves no mark.

use egui::{Context, Event, Id, Key, Response, TextEdit, Ui};

use crate::history::Keystroke;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Line,
    Paragraph,
    /// Esc takes its typing back, and so does a number that is refused.
    Number,
}

#[derive(Clone)]
struct Spell {
    of: Id,
    kind: Kind,
    /// What the box held at first.
    first: String,
    /// As typed. The document may hold it trimmed, or have refused it.
    typed: String,
    /// What the view made of that. If this changes by itself, the spell is over.
    shown: Option<String>,
    /// The pass of its first keystroke, by which the history knows it.
    began: Option<u64>,
    drawn: u64,
}

#[derive(Clone, Default)]
struct State {
    spell: Option<Spell>,
    /// The spell that this pass has a keystroke for.
    keystroke: Option<u64>,
}

fn state<T>(ctx: &Context, then: impl FnOnce(&mut State) -> T) -> T {
    ctx.data_mut(|data| then(data.get_temp_mut_or_default(Id::unique("spell"))))
}

fn edits(event: &Event, kind: Option<Kind>) -> bool {
    match event {
        Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Ime(_) => true,
        Event::Key { key, pressed: true, modifiers, .. } => match key {
            Key::Backspace | Key::Delete => true,
            Key::Enter => kind == Some(Kind::Paragraph),
            Key::Z | Key::Y | Key::H | Key::K | Key::U | Key::W => modifiers.ctrl || modifiers.command,
            _ => false,
        },
        _ => false,
    }
}

/// Looks for a keystroke. Call it once a pass, before any box is drawn.
pub fn listen(ctx: &Context) {
    let (pass, focus) = (ctx.cumulative_pass_nr(), ctx.memory(|memory| memory.focused()));
    let escaped = ctx.input(|input| input.key_pressed(Key::Escape));
    let spell = state(ctx, |state| state.spell.take())
        .filter(|spell| spell.drawn + 1 == pass && (focus == Some(spell.of) || escaped));
    let (kind, began) = (spell.as_ref().map(|spell| spell.kind), spell.as_ref().and_then(|spell| spell.began));
    let keystroke = if escaped {
        began.filter(|_| kind == Some(Kind::Number))
    } else {
        let typed = focus.is_some() && ctx.input(|input| input.events.iter().any(|event| edits(event, kind)));
        typed.then(|| began.unwrap_or(pass))
    };
    state(ctx, |state| *state = State { spell, keystroke });
}

/// What to tell a history before the boxes are drawn, if this pass has a keystroke.
pub fn before_drawing(ctx: &Context) -> Option<Keystroke> {
    state(ctx, |state| state.keystroke.map(Keystroke::Begins))
}

/// Likewise, once their changes are made.
pub fn after_drawing(ctx: &Context) -> Option<Keystroke> {
    // A letter too many must not cost the whole text.
    let has_words =
        |spell: &Spell| spell.kind != Kind::Number && !["", spell.first.trim()].contains(&spell.typed.trim());
    let escaped = ctx.input(|input| input.key_pressed(Key::Escape));
    state(ctx, |state| {
        let wanted = state.spell.as_ref().map_or(!escaped, has_words);
        state.keystroke.map(|_| if wanted { Keystroke::EndsOrKeepsTheLast } else { Keystroke::Ends })
    })
}

/// The next keystroke starts afresh from what its box then shows.
pub fn end(ctx: &Context) {
    state(ctx, |state| state.spell = None);
}

/// Whether something has been typed in the box that has the focus, or that Esc has just left.
pub fn is_under_way(ctx: &Context) -> bool {
    state(ctx, |state| state.spell.as_ref().is_some_and(|spell| spell.began.is_some()))
}

/// What the box held at first, if Esc has just ended its spell.
pub fn escaped(ctx: &Context, id: Id) -> Option<String> {
    let escaped = ctx.input(|input| input.key_pressed(Key::Escape));
    state(ctx, |state| state.spell.take_if(|spell| escaped && spell.of == id)).map(|spell| spell.first)
}

/// Whether the box has a spell going on.
pub fn is_in(ctx: &Context, id: Id) -> bool {
    state(ctx, |state| state.spell.as_ref().is_some_and(|spell| spell.of == id))
}

/// What came of a pass in a box.
pub struct Typed {
    /// `changed` when the view must be given the text.
    pub response: Response,
    pub text: String,
    /// What the box held when the spell began.
    pub first: String,
}

/// Draws a box, whose view holds `shown`. `editor` adds a `TextEdit` with this `id`.
pub fn show(
    ui: &mut Ui,
    id: Id,
    kind: Kind,
    shown: &str,
    editor: impl FnOnce(&mut Ui, &mut String) -> Response,
) -> Typed {
    let ctx = &ui.ctx().clone();
    let (spell, keystroke) = state(ctx, |state| (state.spell.take_if(|spell| spell.of == id), state.keystroke));
    let spell = spell.filter(|spell| keystroke.is_some() || spell.shown.as_ref().is_none_or(|known| known == shown));
    let (is_new, began) = (spell.is_none(), spell.as_ref().and_then(|spell| spell.began));
    let (first, mut text) = spell.map_or_else(|| (shown.into(), shown.into()), |spell| (spell.first, spell.typed));
    let mut response = editor(ui, &mut text);
    if began.is_some() && began == keystroke {
        response.mark_changed();
    }
    if ctx.memory(|memory| memory.has_focus(id)) {
        if is_new && !response.changed() {
            forget_earlier_spells(ctx, id);
        }
        let (shown, drawn) = ((!response.changed()).then(|| shown.into()), ctx.cumulative_pass_nr());
        let spell =
            Spell { of: id, kind, first: first.clone(), typed: text.clone(), shown, began: began.or(keystroke), drawn };
        state(ctx, |state| state.spell = Some(spell));
    }
    Typed { response, text, first }
}

/// A box for text, which changes as it is typed.
pub fn text(
    ui: &mut Ui,
    id: Id,
    kind: Kind,
    text: &mut String,
    editor: impl FnOnce(&mut Ui, &mut String) -> Response,
) -> Response {
    let typed = show(ui, id, kind, text, editor);
    if typed.response.changed() {
        *text = typed.text;
    }
    typed.response
}

/// The box's own Undo would otherwise bring back what was typed there for something else.
fn forget_earlier_spells(ctx: &Context, id: Id) {
    if let Some(mut editor) = TextEdit::load_state(ctx, id) {
        editor.clear_undoer();
        editor.store(ctx, id);
    }
}
