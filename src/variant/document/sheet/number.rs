//! One number, however a spreadsheet wrote it.

use unicode_normalization::UnicodeNormalization;

/// Longer text is no number.
const MOST_BYTES: usize = 400;

#[derive(Clone, Copy)]
pub struct Numeral {
    /// With a lone point or comma taken as the decimal mark.
    pub value: f64,
    pub mark: Mark,
    /// The worth of its last digit: 0.01 for `0.25` and for `25%`. It is 0 for a fraction, which is exact.
    pub last_digit: f64,
}

/// What a numeral shows of the way in which its table writes numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    None,
    Decimal(char),
    /// As in `1,200`, which may be a little over one or over a thousand.
    Doubtful(char),
}

impl Numeral {
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MOST_BYTES {
            return None;
        }
        let plain: String = text.nfkc().filter_map(plain_sign).collect();
        let plain = plain.trim();
        let numeral = if let Some((above, below)) = plain.split_once('/') {
            let value = Self::decimal(above.trim())?.value / Self::decimal(below.trim())?.value;
            Self { value, mark: Mark::None, last_digit: 0.0 }
        } else if let Some(digits) = plain.strip_suffix('%') {
            let Self { value, mark, last_digit } = Self::decimal(digits.trim_end())?;
            let mark = if let Mark::Doubtful(sign) = mark { Mark::Decimal(sign) } else { mark };
            Self { value: value / 100.0, mark, last_digit: last_digit / 100.0 }
        } else {
            Self::decimal(plain)?
        };
        numeral.value.is_finite().then_some(numeral)
    }

    fn decimal(text: &str) -> Option<Self> {
        let (signed, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let digits = signed.strip_prefix(['-', '+']).unwrap_or(signed);
        let sign = &signed[..signed.len() - digits.len()];
        let last_mark = digits.chars().rfind(|sign| matches!(sign, '.' | ','));
        let decimal_mark = last_mark.filter(|&mark| digits.matches(mark).count() == 1);
        let (whole, decimals) = decimal_mark.and_then(|mark| digits.split_once(mark)).unwrap_or((digits, ""));
        if !is_digits(decimals) {
            return None;
        }
        let value = format!("{sign}{}.{decimals}e{exponent}", without_separators(whole)?).parse().ok()?;
        let could_be_thousands = is_digits(whole) && is_first_group(whole) && decimals.len() == 3 && signed == text;
        let mark = match decimal_mark {
            Some(mark) if could_be_thousands => Mark::Doubtful(mark),
            Some(mark) => Mark::Decimal(mark),
            None => Mark::None,
        };
        let last_digit = libm::exp10(exponent.parse::<f64>().ok()? - decimals.len() as f64);
        Some(Self { value, mark, last_digit })
    }

    /// Its value if the doubtful mark separates thousands.
    pub fn in_thousands(self) -> f64 {
        (self.value * 1000.0).round()
    }

    /// Its value as far as one can tell without the rest of the table.
    pub fn likeliest(self) -> f64 {
        if self.mark == Mark::Doubtful(',') && self.value != 1.0 { self.in_thousands() } else { self.value }
    }

    pub fn is_fraction(self) -> bool {
        self.last_digit == 0.0
    }

    /// A fraction such as `4/2` is a name, where a whole number is wanted.
    pub fn as_whole(self) -> Option<i64> {
        whole(self.value).filter(|_| !self.is_fraction())
    }
}

pub fn whole(number: f64) -> Option<i64> {
    (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
}

/// Typographic signs as plain ones. `None` for one that cannot be seen.
fn plain_sign(sign: char) -> Option<char> {
    match sign {
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        '\u{2010}'..='\u{2014}' | '\u{2212}' => Some('-'),
        '\u{2044}' => Some('/'),
        '’' => Some('\''),
        _ if sign.is_whitespace() => Some(' '),
        _ => Some(sign),
    }
}

/// Takes out the separators of thousands. `None` unless they are all alike, and three digits apart.
fn without_separators(whole: &str) -> Option<String> {
    let Some(separator) = whole.chars().find(|sign| !sign.is_ascii_digit()) else { return Some(whole.into()) };
    let groups: Vec<&str> = whole.split(separator).collect();
    let is_grouped = is_first_group(groups[0]) && groups[1..].iter().all(|group| group.len() == 3);
    let digits = groups.concat();
    (".,' ".contains(separator) && is_grouped && is_digits(&digits)).then_some(digits)
}

fn is_first_group(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && !digits.starts_with('0')
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
