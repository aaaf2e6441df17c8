//! What French and Chinese keyboards type for signs and digits.

/// Replaces full-width and look-alike signs with plain ones. Every character keeps its column.
pub fn plain_signs(typed: &str) -> String {
    typed.chars().map(plain_character).collect()
}

fn plain_character(typed: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match typed {
        '！'..='～' => char::from_u32(typed as u32 - FULL_WIDTH_OFFSET).unwrap_or(typed),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' => '-',
        '﹢' => '+',
        '﹪' => '%',
        '﹕' | '∶' => ':',
        '、' | '﹐' => ',',
        '。' => '.',
        '【' => '(',
        '】' => ')',
        '《' => '<',
        '》' => '>',
        '\u{200B}' | '\u{2060}' | '\u{FEFF}' => ' ',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}
