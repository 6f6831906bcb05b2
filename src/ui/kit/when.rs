//! A time, as a person would say it.

use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

pub(crate) fn when_at(time: Timestamp) -> String {
    when(&time.to_zoned(TimeZone::system()), &Zoned::now())
}

fn when(time: &Zoned, now: &Zoned) -> String {
    let pattern = match (now.date() - time.date()).get_days() {
        0 => "Today, %H:%M",
        1 => "Yesterday, %H:%M",
        2..7 => "%A, %H:%M",
        _ => "%-d %B %Y",
    };
    time.strftime(pattern).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recent_days_go_by_name() {
        let at = |day, hour| jiff::civil::date(2026, 3, day).at(hour, 5, 0, 0).to_zoned(TimeZone::UTC).unwrap();
        let said = [at(10, 0), at(9, 23), at(4, 20), at(3, 20)].map(|time| when(&time, &at(10, 1)));
        assert_eq!(said, ["Today, 00:05", "Yesterday, 23:05", "Wednesday, 20:05", "3 March 2026"]);
    }
}
