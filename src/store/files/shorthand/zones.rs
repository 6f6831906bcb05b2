//! A zone's name where its number belongs.

use std::collections::HashMap;

use super::Edit;
use crate::names::{Directory, Named};
use crate::store::files::values::{Value, Values};

pub(super) fn is_name(values: &Values, value: &Value) -> bool {
    let holds_zones = value.field.ends_with("zone") || value.field.ends_with("zones") || value.field == "between";
    holds_zones && values.first(value).is_text()
}

/// The numbers for all the names that are plain, unless the `culprit` is not.
pub(super) fn spell_out(values: &Values, culprit: &Value) -> Result<Vec<Edit>, String> {
    let mut maps = HashMap::new();
    let mut edits = Vec::new();
    for value in values.all().filter(|value| value.slot == culprit.slot && is_name(values, value)) {
        let map = map_of(values, value);
        let zones = maps.entry(map.map(|map| values.first(map).at)).or_insert_with(|| zones(values, map));
        let name = text(values, value);
        match zones.find(&name) {
            Ok((_, zone)) => edits.push((values.span(value), zone.id.clone())),
            Err(miss) if std::ptr::eq(value, culprit) => return Err(zones.explain("zone", &name, miss).to_string()),
            Err(_) => {}
        }
    }
    Ok(edits)
}

/// The map of the encounter that this value is a part of.
fn map_of<'v, 'a>(values: &'v Values<'a>, value: &Value) -> Option<&'v Value<'a>> {
    let outwards = std::iter::successors(values.parent(value), |inner| values.parent(inner));
    let map = outwards.filter(|outer| values.first(outer).text != "[").find_map(|outer| values.field(outer, "map"))?;
    Some(values.without_some(map))
}

fn zones(values: &Values, map: Option<&Value>) -> Directory {
    let list = map.and_then(|map| values.field(map, "zones"));
    let zones = list.into_iter().flat_map(|list| std::iter::once(list).chain(values.children(list)));
    let named = |zone: &Value| {
        let id = ron::from_str::<u16>(values.typed(values.field(zone, "id")?)).ok()?;
        Some(Named::new(&id, &text(values, values.field(zone, "name")?)))
    };
    zones.filter_map(named).collect()
}

fn text(values: &Values, value: &Value) -> String {
    ron::from_str(values.typed(value)).unwrap_or_else(|_| values.typed(value).trim_matches('"').into())
}
