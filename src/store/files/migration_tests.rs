//! A made-up kind of file whose second format renames a field and changes its unit.

use serde::{Deserialize, Serialize};

use super::{Cause, Document, ReadError, Source, to_text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Voyage {
    format: u32,
    hours: u32,
}

#[derive(Deserialize)]
#[serde(rename = "Voyage", deny_unknown_fields)]
struct Voyage1 {
    #[serde(default, rename = "format")]
    _format: u32,
    days: u8,
}

impl Document for Voyage {
    const KIND: &'static str = "Voyage";
    const FORMAT: u32 = 2;

    fn migrate(_format: u64, source: &mut Source) -> Result<Self, ReadError> {
        let old: Voyage1 = source.deserialize()?;
        Ok(Self { format: Self::FORMAT, hours: u32::from(old.days) * 24 })
    }
}

fn read(text: &str) -> Result<Voyage, ReadError> {
    Source::from_bytes("voyage.ron", text.as_bytes())?.parse()
}

#[test]
fn each_format_is_read_in_its_own_shape() {
    let voyage = Voyage { format: 2, hours: 48 };
    for text in ["Voyage(format: 1, days: 2)", "Voyage(DAYS: 2)", &to_text(&voyage).unwrap()] {
        assert_eq!(read(text).unwrap(), voyage);
    }
    assert!(read("Voyage(format: 1, dais: 2)").unwrap_err().to_string().contains("did you mean `days`?"));
    assert!(read("Voyage(format: 2, days: 2)").unwrap_err().to_string().contains("no field `days`"));
    assert!(matches!(read("Voyage(format: 3, xats: 1)").unwrap_err().cause, Cause::TooNew { found: 3, newest: 2 }));
}
