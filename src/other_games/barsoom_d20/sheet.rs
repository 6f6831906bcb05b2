//! The printed character sheet.

use super::health::rerolled;
use super::plain;
use super::{Ability, Bonus, Campaign, Character, Damage, Origin, Reach, Role, Save, SkillKind, signed};
use crate::other_games::paperwork::{self, led};
use crate::page::flow::{Block, GUTTER, Paragraph, Width};
use crate::page::{Align, Drawing, Face, Item, Outline, Paint, Paper, Point, Style, ink};

const SEAL: f32 = 68.0;
const GAP: f32 = 8.0;
const LINE: f32 = 17.0;
const SMALL: Style = Style::QUIET.sized(8.0);

/// `band` is all who share the sheet, if several do.
pub(super) fn blocks(game: &Campaign, who: &Character, band: &[&Character], paper: Paper) -> Vec<Block> {
    let Point(width, height) = paper.body();
    let half = (width - GUTTER) / 2.0;
    let mut blocks = vec![
        title(who, width),
        Block::Gap(8.0),
        abilities(who, width),
        Block::columns([combat(who, half), saves(game, who, half)]),
        if band.is_empty() { hit_points(who, width) } else { band_hit_points(who, band, width) },
        weapons(game, who),
        Block::columns([skills(who), armour(game, who)]),
        Block::heading("Gear and notes"),
        Block::text(who.notes.trim(), Style::BODY),
    ];
    let reminders = reminders(game, who);
    let used: f32 = blocks.iter().chain([&reminders]).map(|block| block.draw(width).size.1).sum();
    // The reminders alone are not worth a second page.
    let spare = height - used - 2.0;
    if spare >= 0.0 {
        blocks.extend(std::iter::repeat_n(ruled(), (spare / (LINE + 0.4)) as usize));
        blocks.push(reminders);
    }
    blocks
}

fn drawing(width: f32, height: f32, items: Vec<Item>) -> Block {
    Block::Drawing(Drawing { size: Point(width, height), ground: None, items })
}

/// A line to write on.
fn ruled() -> Block {
    Block::Stack(vec![drawing(1.0, LINE, Vec::new()), Block::Rule(0.4, ink::RULE)])
}

fn title(who: &Character, width: f32) -> Block {
    let name = who.title().to_uppercase();
    let player = match (who.role, who.player.trim()) {
        (Role::Npc, _) => Paragraph::new("Non-player character", Style::QUIET),
        (Role::Player, "") => Paragraph::new(format!("Player {}", "_".repeat(28)), Style::QUIET),
        (Role::Player, player) => Paragraph::new("Player ", Style::QUIET).then(player, Style::BODY),
    };
    let words = vec![
        Block::text(&name, Style::TITLE.shrunk_to(&name, width - SEAL - GUTTER, 16.0)),
        Block::text(format!("{} · Size {}", who.calling(), who.size), Style::BODY.sized(12.0)),
        Block::Gap(3.0),
        player.into(),
    ];
    let middle = SEAL / 2.0;
    let ring = |radius| Outline::Ellipse(middle, middle, radius, radius);
    let seal = vec![
        Item::Stroke(ring(middle - 0.7), 1.4, ink::TEXT),
        Item::Stroke(ring(middle - 3.5), 0.5, ink::ACCENT),
        Style::HEADING.sized(7.5).text("LEVEL", Point(middle, 23.0), Align::Centre),
        Style::new(Face::Heading, 28.0).text(who.level.to_string(), Point(middle, 50.0), Align::Centre),
    ];
    Block::Columns(vec![(Width::Share(1.0), Block::Stack(words)), (Width::Fixed(SEAL), drawing(SEAL, SEAL, seal))])
}

/// Each score in a box, with its modifier on the lower edge. The primary ability's is tinted.
fn abilities(who: &Character, width: f32) -> Block {
    let (each, tall) = ((width - 5.0 * GAP) / 6.0, 60.0);
    let mut items = Vec::new();
    for ability in Ability::ALL {
        let left = f32::from(ability as u8) * (each + GAP);
        let line = |style: Style, text: &str, y| style.text(text, Point(left + each / 2.0, y), Align::Centre);
        let frame = Outline::Rect(left + 0.5, 0.5, each - 1.0, tall, 6.0);
        let tab = Outline::Rect(left + each / 2.0 - 17.0, tall - 7.5, 34.0, 16.0, 8.0);
        if ability == who.vocation.primary() {
            items.push(Item::Fill(frame.clone(), Paint::Flat(ink::TINT)));
        }
        items.extend([
            Item::Stroke(frame, if ability == who.vocation.primary() { 1.6 } else { 0.9 }, ink::TEXT),
            Item::Fill(tab.clone(), Paint::Flat(ink::PAPER)),
            Item::Stroke(tab, 0.9, ink::ACCENT),
            line(Style::BODY, ability.name(), 15.0),
            line(Style::BOLD.sized(25.0), &who.scores[ability].to_string(), 42.0),
            line(Style::BOLD.sized(10.5).coloured(ink::ACCENT), &signed(who.modifier(ability)), tall + 4.3),
        ]);
    }
    drawing(width, tall + 10.0, items)
}

/// A heading over a row of boxed numbers.
fn figures(heading: &str, width: f32, figures: &[(&str, String)], note: String) -> Block {
    let each = (width + 6.0) / figures.len() as f32 - 6.0;
    let mut items = Vec::new();
    for (place, (label, number)) in figures.iter().enumerate() {
        let left = place as f32 * (each + 6.0);
        items.extend([
            Item::Stroke(Outline::Rect(left + 0.5, 2.5, each - 1.0, 38.0, 5.0), 0.7, ink::TEXT),
            Style::BOLD.sized(17.0).text(number, Point(left + each / 2.0, 22.0), Align::Centre),
            Style::BODY.sized(8.5).text(*label, Point(left + each / 2.0, 34.5), Align::Centre),
        ]);
    }
    Block::Stack(vec![Block::heading(heading), drawing(width, 45.0, items), Block::text(note, SMALL)])
}

fn combat(who: &Character, width: f32) -> Block {
    let numbers = [
        ("Defence", plain(who.defence().total())),
        ("Initiative", plain(who.initiative().total())),
        ("Melee", signed(who.to_hit(Reach::Melee).total())),
        ("Ranged", signed(who.to_hit(Reach::Ranged).total())),
    ];
    let house = if who.origin(Bonus::Attack) == Origin::House { " (house)" } else { "" };
    let (bonus, surprised) = (signed(who.attack_bonus()), plain(who.surprised_defence().total()));
    figures("Combat", width, &numbers, format!("Attack bonus {bonus}{house}. Defence when surprised {surprised}."))
}

fn saves(game: &Campaign, who: &Character, width: f32) -> Block {
    let numbers = Save::ALL.map(|save| (save.name(), signed(game.save(who, save).total())));
    let house = if who.origin(Bonus::Save) == Origin::House { " (house)" } else { "" };
    let (bonus, spells) = (signed(who.save_bonus()), plain(who.spell_difficulty(0).total()));
    figures(
        "Saving throws",
        width,
        &numbers,
        format!("Save bonus {bonus}{house}. Spell Difficulty {spells} + its level."),
    )
}

/// A box for each hit point, in fives, with those already lost filled in.
/// Where the boxes for hit points start.
const BOXES: f32 = 120.0;

/// A box for each hit point, shaded if it is lost, and the height that they take.
fn boxes(who: &Character) -> (Vec<Item>, f32) {
    const ROW: i16 = 30;
    const MOST_BOXES: i16 = 4 * ROW;
    let (boxes, mut items) = (if who.most_hit_points <= MOST_BOXES { who.most_hit_points } else { 0 }, Vec::new());
    for point in 0..boxes {
        let (column, row) = (point % ROW, point / ROW);
        let left = BOXES + f32::from(column) * 12.5 + f32::from(column / 5) * 5.0;
        let square = Outline::Rect(left, 4.0 + f32::from(row) * 13.5, 10.0, 10.0, 1.5);
        if point >= who.hit_points {
            items.push(Item::Fill(square.clone(), Paint::Flat(ink::RULE)));
        }
        items.push(Item::Stroke(square, 0.7, ink::TEXT));
    }
    (items, f32::from((boxes + ROW - 1) / ROW) * 13.5)
}

fn dying(who: &Character) -> String {
    let again = rerolled(who.size).map(|faces| format!(", re-rolling {faces}")).unwrap_or_default();
    let (dead, die) = (plain(who.last_breath() - 1), who.vocation.hit_die());
    format!("Stunned at 1 or 0. Unconscious and bleeding below 0. Dead at {dead}. Hit die d{die}{again}.")
}

fn band_hit_points(model: &Character, band: &[&Character], width: f32) -> Block {
    let mut blocks = vec![Block::heading(&format!("Hit points: {} each", model.most_hit_points))];
    for who in band {
        let now = if who.hit_points < who.most_hit_points {
            format!("  now {}", plain(who.hit_points))
        } else {
            String::new()
        };
        let name = Block::from(Paragraph::new(who.title(), Style::BOLD).then(now, SMALL));
        let (name, (mut items, height)) = (Block::Stack(vec![Block::Gap(2.5), name]).draw(BOXES - 6.0), boxes(who));
        items.extend(name.items);
        blocks.push(drawing(width, name.size.1.max(height + 3.0), items));
    }
    blocks.extend([Block::Gap(2.0), Block::text(dying(model), SMALL)]);
    Block::Stack(blocks)
}

fn hit_points(who: &Character, width: f32) -> Block {
    let mut items = vec![
        Item::Stroke(Outline::Rect(0.5, 2.5, 52.0, 34.0, 5.0), 0.7, ink::TEXT),
        Item::Stroke(Outline::Rect(58.5, 2.5, 52.0, 34.0, 5.0), 0.7, ink::TEXT),
        Style::BOLD.sized(17.0).text(who.most_hit_points.to_string(), Point(26.5, 20.5), Align::Centre),
        Style::BODY.sized(8.5).text("Full", Point(26.5, 32.0), Align::Centre),
        Style::BODY.sized(8.5).text("Now", Point(84.5, 32.0), Align::Centre),
    ];
    if who.hit_points < who.most_hit_points {
        items.push(Style::QUIET.sized(13.0).text(plain(who.hit_points), Point(84.5, 19.5), Align::Centre));
    }
    let (boxes, height) = boxes(who);
    let bottom = (height + 12.0).max(33.0);
    items.extend(boxes);
    items.push(SMALL.text(dying(who), Point(BOXES, bottom), Align::Left));
    Block::Stack(vec![Block::heading("Hit points"), drawing(width, bottom + 5.0, items)])
}

fn weapons(game: &Campaign, who: &Character) -> Block {
    let rows = who.weapons.iter().map(|weapon| {
        let damage = Damage { bonus: weapon.damage.bonus + game.strength_damage(who, weapon.reach), ..weapon.damage };
        let to_hit = signed(who.to_hit(weapon.reach).total());
        vec![weapon.name.clone(), weapon.reach.name().into(), to_hit, damage.to_string(), signed(weapon.initiative)]
    });
    let columns = [("Weapon", 3.0), ("Reach", 1.0), ("To hit", 1.0), ("Damage", 1.0), ("Initiative", 1.0)];
    let blanks = std::iter::repeat_n(ruled(), 3usize.saturating_sub(who.weapons.len()));
    Block::Stack([Block::heading("Weapons"), paperwork::table(&columns, rows)].into_iter().chain(blanks).collect())
}

/// Rows with no heads, the first cell in bold.
fn list(heading: &str, shares: [f32; 2], rows: Vec<[String; 2]>) -> Block {
    let blank = [" ".to_owned(), String::new()];
    let blanks = std::iter::repeat_n(blank, 5usize.saturating_sub(rows.len()));
    let row = |[term, text]: [String; 2]| vec![Block::text(term, Style::BOLD), Block::text(text, Style::BODY)];
    let rows = rows.into_iter().chain(blanks).map(row).collect();
    let table = crate::page::flow::Table { widths: shares.map(Width::Share).to_vec(), head: Vec::new(), rows };
    Block::Stack(vec![Block::heading(heading), Block::Table(table)])
}

fn skills(who: &Character) -> Block {
    let rows = who.skills.iter().map(|skill| match skill.kind {
        SkillKind::Skill => [skill.name.clone(), format!("Rank {}", skill.rank)],
        kind => [skill.name.clone(), format!("{}, rank {}", kind.name(), skill.rank)],
    });
    list(&format!("Skills and feats: {} of {}", who.skill_count(), who.skill_limit()), [2.0, 1.0], rows.collect())
}

fn armour(game: &Campaign, who: &Character) -> Block {
    let shield = who.shield.map(|shield| format!("+{}, shatters at {}", shield.bonus, shield.shatter));
    let magic: Vec<_> = who.magic_armour.into_iter().filter(|&bonus| bonus > 0).map(signed).collect();
    let load = if who.heavy_load { ", with a heavy load" } else { "" };
    let liege = who.liege.filter(|_| who.role == Role::Npc).and_then(|liege| game.character(liege));
    let mut rows = vec![
        ("Defence", who.defence().to_string()),
        ("Shield", shield.unwrap_or_default()),
        ("Penalty", format!("{}{load}", plain(who.burden()))),
        ("Magic", magic.join(", ")),
        ("Sight", if who.night_vision { "Night vision" } else { "Ordinary" }.into()),
    ];
    rows.extend(liege.map(|liege| ("Liege", liege.title().into())));
    list("Armour and traits", [1.0, 3.5], rows.into_iter().map(|(term, text)| [term.into(), text]).collect())
}

fn reminders(game: &Campaign, who: &Character) -> Block {
    let first = if who.race.preferred() == Some(who.vocation) {
        "a level".into()
    } else {
        format!("+1 {}", who.vocation.primary().name())
    };
    let last = if who.role == Role::Player { " 5: a level. 6: your pick of skill or feat." } else { "" };
    let experience = format!("1: {first}. 2: a random ability. 3: a random skill. 4: the GM's choice.{last}");
    let melee = format!(
        "Parry for {} defence, attacking on a d{}. A natural 1 risks your weapon, your shield or d6 hit points.",
        signed(game.house.parry.bonus),
        game.house.parry.die_for(who.race, who.weapons.len()),
    );
    let columns = [
        led("Throws", "Reach the number on a d20, or a d12 if stunned. A natural 2 fails a save or check.", 8.5),
        led("Melee", &melee, 8.5),
        led(&format!("Experience, d{}", who.experience_die()), &experience, 8.5),
    ];
    Block::Together(vec![Block::heading("At the table"), Block::columns(columns.map(Block::from))])
}
