//! Walking through the parts of a picture's file.

/// A JPEG's segments and the stretches of data between them. It stops at the end marker, after which phones put films.
pub(super) fn jpeg_parts(mut rest: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let length = match *rest {
            [] => return None,
            [0xff, 0xd9, ..] => return std::mem::take(&mut rest).get(..2),
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => 2 + usize::from(u16::from_be_bytes([high, low])),
            _ => 1 + rest[1..].iter().take_while(|&&byte| byte != 0xff).count(),
        };
        Some(take(&mut rest, length))
    })
}

/// So many bytes from the front, or all that there are.
pub(super) fn take<'a>(rest: &mut &'a [u8], length: usize) -> &'a [u8] {
    let (front, back) = rest.split_at(length.min(rest.len()));
    *rest = back;
    front
}
