//! Whole numbers as people write them.

/// With commas between the thousands.
pub fn whole(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<&str> =
        digits.as_bytes().rchunks(3).rev().filter_map(|group| std::str::from_utf8(group).ok()).collect();
    groups.join(",")
}

/// A whole number as people write large ones. Anything that could be a decimal is refused.
pub fn count<const LEAST: u64, const MOST: u64>(text: &str) -> Result<u64, String> {
    let groups: Vec<&str> = text.trim().split([',', '_', ' ']).collect();
    let is_grouped_well =
        groups.len() == 1 || (!groups[0].is_empty() && groups[1..].iter().all(|group| group.len() == 3));
    let digits = groups.concat().to_lowercase();
    let number = match digits.split_once('e') {
        Some((mantissa, power)) => {
            let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
            let zeros = power.parse::<u32>().ok().and_then(|power| power.checked_sub(decimals.len() as u32));
            zeros.and_then(|zeros| {
                format!("{units}{decimals}").parse::<u64>().ok()?.checked_mul(10u64.checked_pow(zeros)?)
            })
        }
        None => digits.parse().ok(),
    };
    number
        .filter(|number| is_grouped_well && (LEAST..=MOST).contains(number))
        .ok_or_else(|| format!("write a whole number from {LEAST} to {}", whole(MOST)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_million_can_be_written_in_many_ways() {
        for text in ["1000000", "1_000_000", "1,000,000", "1e6", "1E6", "0.1e7", " 1 000 000 "] {
            assert_eq!(count::<1, { 1 << 40 }>(text), Ok(1_000_000), "{text}");
        }
    }

    #[test]
    fn what_could_be_a_decimal_or_is_out_of_range_is_refused() {
        for text in ["1,5", "1.000", "1.5", "1.25e1", "0", "-3", "", ",000", "1e30", "ten"] {
            assert!(count::<1, { 1 << 40 }>(text).is_err(), "{text}");
        }
    }
}
