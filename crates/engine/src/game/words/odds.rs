//! Chances in words. Rounding never turns the likely into the certain.

/// What adding up a certainty can lose to rounding.
const SLACK: f64 = 1e-14;

/// An exact chance.
pub fn percent(chance: f64) -> String {
    match chance {
        _ if chance <= 0.0 => "0%".into(),
        _ if chance >= 1.0 - SLACK => "100%".into(),
        _ => estimate(chance),
    }
}

/// A share of sampled fights, which can prove nothing certain.
pub fn estimate(share: f64) -> String {
    match (share * 100.0).round() {
        ..1.0 => "<1%".into(),
        100.0.. => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

/// Rounded outwards.
pub fn interval((low, high): (f64, f64)) -> String {
    format!("{:.1}–{:.1}%", (low * 1000.0).floor() / 10.0, (high * 1000.0).ceil() / 10.0)
}

/// How many Afflictions the middle half of fights leave, from the fights that left 0, 1, 2, 3 and more.
pub fn likely_afflictions(fights: [u64; 5]) -> String {
    let all: u64 = fights.iter().sum();
    let at = |quarters| (0..4).find(|&most| fights[..=most].iter().sum::<u64>() * 4 >= all * quarters).unwrap_or(4);
    match (at(1), at(3)) {
        (_, 0) => "none".into(),
        (4, _) => "4+".into(),
        (least, 4) => format!("{least} to 4+"),
        (least, most) if least == most => least.to_string(),
        (least, most) => format!("{least} to {most}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_certain_is_0_or_100() {
        let chances = [0.0, 1e-20, 0.004, 0.005, 0.5275, 0.994, 0.996, 1.0 - 1e-9, 1.0 - 1e-16];
        assert_eq!(chances.map(percent), ["0%", "<1%", "<1%", "1%", "53%", "99%", ">99%", ">99%", "100%"]);
        assert_eq!([0.0, 1.0].map(estimate), ["<1%", ">99%"]);
    }

    #[test]
    fn rare_afflictions_are_not_likely() {
        let fights = [[95, 5, 0, 0, 0], [50, 30, 15, 5, 0], [5, 90, 5, 0, 0], [0, 0, 50, 0, 50], [0, 0, 0, 5, 95]];
        assert_eq!(fights.map(likely_afflictions), ["none", "0 to 1", "1", "2 to 4+", "4+"]);
    }
}
