//! Ids with signs that Fluent does not take.

/// An id as Fluent can write it: any sign that it cannot is spelt by its number, as `_x0153_`.
pub fn message_id(id: &str) -> String {
    let escape = |sign: char| match sign.is_ascii_alphanumeric() || "-_".contains(sign) {
        true => sign.to_string(),
        false => format!("_x{:04X}_", u32::from(sign)),
    };
    id.chars().map(escape).collect()
}

/// The id that [`message_id`] wrote this way.
pub(super) fn unescaped(id: &str) -> String {
    let Some((before, rest)) = id.split_once("_x") else { return id.to_owned() };
    let (mut plain, mut rest) = (before.to_owned(), Some(rest));
    while let Some(after_mark) = rest {
        let escape = after_mark.split_once('_').filter(|(digits, _)| digits.len() >= 4);
        let sign = escape.and_then(|(digits, after)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, after))
        });
        let (text, after) =
            sign.map_or(("_x".to_owned(), after_mark), |(sign, after)| (sign.to_string(), after));
        let (next, later) =
            after.split_once("_x").map_or((after, None), |(next, later)| (next, Some(later)));
        plain.extend([&text, next]);
        rest = later;
    }
    plain
}
