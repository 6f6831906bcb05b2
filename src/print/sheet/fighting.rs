//! What is rolled to attack and to defend, as the engine would suggest it at the table.

use super::{BODY, BOLD, HINT, SMALL, Subject, heading, lists};
use crate::page::flow::{Block, Paragraph, Width};
use crate::page::{Align, Face, Item, Point, Style, ink};
use crate::print::ornament::{self, drawing};
use crate::rules::{AttackKind, Character, Quality, Weapon};
use crate::table::{Carry, UsualRoll};

const ATTACKS: [(&str, AttackKind); 3] =
    [("a blow", AttackKind::Melee), ("a shot", AttackKind::Pistol), ("words", AttackKind::Social)];
const COLUMNS: [Width; 3] = [Width::Share(1.0), Width::Fixed(108.0), Width::Share(1.25)];

/// Anyone can fight bare-handed.
pub(in crate::print) fn arms(weapons: &[Weapon]) -> Vec<Weapon> {
    if weapons.is_empty() { vec![Weapon::new("Unarmed", AttackKind::Unarmed, [])] } else { weapons.to_vec() }
}

pub(in crate::print) fn defences(sheet: &Character) -> [(&'static str, UsualRoll); 3] {
    ATTACKS.map(|(against, kind)| (against, UsualRoll::defence(sheet, kind)))
}

/// What talents always do to a roll, beyond its pair.
pub(in crate::print) fn changes(roll: UsualRoll) -> Option<String> {
    let dice = (roll.dice > 0).then(|| format!("+{} d20", roll.dice));
    let difficulty = (roll.difficulty != 0).then(|| format!("{:+} Difficulty", roll.difficulty).replace('-', "−"));
    dice.into_iter().chain(difficulty).reduce(|dice, difficulty| format!("{dice}, {difficulty}"))
}

pub(super) fn rolls(subject: Subject, width: f32) -> Block {
    // A blade on the ground parries nothing.
    let armed = subject.character.map(|character| match subject.state {
        Some(state) => {
            let mut armed = character.clone();
            armed.weapons = state.ready_weapons().map(|held| Weapon::clone(&held.weapon)).collect();
            armed
        }
        None => character.clone(),
    });
    let how = "Roll this against your attacker. If you are hit, cross off Stress beside either of the two attributes.";
    let defence =
        Block::Together(vec![heading("Defence"), shields(armed.as_ref(), width), Block::text(how, HINT.sized(7.0))]);
    Block::Stack(vec![heading("Attack"), attacks(subject, armed.as_ref()), defence])
}

fn attacks(subject: Subject, armed: Option<&Character>) -> Block {
    let Some(character) = armed else {
        let head = ["Weapon and range", "Roll", "Qualities"].map(|word| Block::text(word, HINT));
        return Block::Stack(vec![Block::Columns(COLUMNS.into_iter().zip(head).collect()), lists::ruled(3)]);
    };
    let mut rows: Vec<_> = match subject.state.filter(|state| !state.weapons.is_empty()) {
        Some(state) => state.weapons.iter().map(|held| weapon(character, &held.weapon, held.carry)).collect(),
        None => arms(&character.weapons).iter().map(|each| weapon(character, each, Carry::Ready)).collect(),
    };
    rows.extend(
        character.reach.then(|| lists::entry("Reach", "Near counts as Immediate for melee attacks.")).flatten(),
    );
    rows.extend(lists::entry("Gear", &character.gear));
    Block::Stack(rows)
}

fn weapon(character: &Character, weapon: &Weapon, carry: Carry) -> Block {
    let (roll, mut name) = (UsualRoll::attack(character, weapon.kind), Paragraph::new(&weapon.name, BOLD));
    if carry != Carry::Ready {
        name = name.then(format!(" ({})", carry.name()), Style { face: Face::Italic, ..BODY });
    }
    let test = Paragraph::new(format!("{} ", roll.pair), BODY.sized(8.5)).then(roll.target.number.to_string(), BOLD);
    let qualities: Vec<_> = changes(roll).into_iter().chain(weapon.qualities.iter().map(Quality::in_full)).collect();
    let cells = [
        name.then(format!("  {}", weapon.reach().name()), HINT.sized(7.5)).into(),
        test.then(format!("/{}", roll.target.weaker), HINT).into(),
        Block::text(qualities.join("; "), Style { leading: 1.4, ..SMALL }),
    ];
    let row = Block::Columns(COLUMNS.into_iter().zip(cells).collect());
    Block::Together(vec![row, Block::Gap(1.0), Block::Rule(0.4, ink::RULE), Block::Gap(1.5)])
}

/// A plaque for each kind of attack.
fn shields(character: Option<&Character>, width: f32) -> Block {
    const GAP: f32 = 5.0;
    let rolls = character.map(defences);
    let has_changes = rolls.iter().flatten().any(|(_, roll)| changes(*roll).is_some());
    let size = Point((width - 1.0 - 2.0 * GAP) / 3.0, if has_changes { 38.0 } else { 29.0 });
    let mut items = Vec::new();
    for (place, (against, _)) in ATTACKS.into_iter().enumerate() {
        let corner = Point(0.5 + place as f32 * (size.0 + GAP), 1.0);
        let (figure, left) = (corner + Point(23.0, size.1 / 2.0 + 5.0), 38.0);
        let line = |style: Style, text: String, y| {
            style.shrunk_to(&text, size.0 - left - 3.0, 5.0).text(text, corner + Point(left, y), Align::Left)
        };
        items.push(Item::Stroke(ornament::plaque(corner, size, 5.0), 0.8, ink::TEXT));
        let roll = rolls.map(|rolls| rolls[place].1);
        items.extend(roll.map(|roll| BOLD.sized(14.0).text(roll.target.number.to_string(), figure, Align::Right)));
        let weaker = roll.map(|roll| roll.target.weaker.to_string()).unwrap_or_default();
        items.push(HINT.text(format!("/{weaker}"), figure + Point(0.6, 0.0), Align::Left));
        items.push(line(BOLD.sized(8.0), format!("Against {against}"), 12.5));
        items.extend(roll.map(|roll| line(SMALL.sized(7.5), roll.pair.to_string(), 22.5)));
        items.extend(roll.and_then(changes).map(|change| line(BOLD.sized(7.5).coloured(ink::ACCENT), change, 32.0)));
    }
    drawing(width, size.1 + 4.0, items)
}
