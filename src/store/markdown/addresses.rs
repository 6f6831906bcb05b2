//! The addresses of files and pictures, as notes spell them.

pub(super) fn is_picture(name: &str) -> bool {
    crate::store::pictures::has_its_extension(name)
}

/// An address with each `%20` and its like spelt out.
pub(super) fn unescaped(address: &str) -> String {
    let mut parts = address.split('%');
    let mut bytes = parts.next().unwrap_or_default().as_bytes().to_vec();
    for part in parts {
        match part.split_at_checked(2).and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest))) {
            Some((byte, rest)) => bytes.extend([byte].into_iter().chain(rest.bytes())),
            None => bytes.extend("%".bytes().chain(part.bytes())),
        }
    }
    String::from_utf8(bytes).unwrap_or_else(|_| address.into())
}
