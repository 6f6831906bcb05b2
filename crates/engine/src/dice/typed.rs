/// Why typed faces could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FacesError {
    /// A word among the faces.
    #[error("\"{0}\" is not a number")]
    NotANumber(String),
    /// A number that the die does not have.
    #[error("a d{sides} has no {face}")]
    NotOnDie {
        /// The number as typed.
        face: String,
        /// The sides of the die.
        sides: u8,
    },
}

/// Reads faces set apart by spaces, commas or semicolons.
///
/// ```
/// # use jeddak_engine as jeddak;
/// use jeddak::dice::parse_faces;
///
/// assert_eq!(parse_faces("5; 4", 20), Ok(vec![5, 4]));
/// assert_eq!(parse_faces("21", 20).unwrap_err().to_string(), "a d20 has no 21");
/// ```
pub fn parse_faces(text: &str, sides: u8) -> Result<Vec<u8>, FacesError> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|word| !word.is_empty())
        .map(|word| match word.parse() {
            Ok(face) if (1..=sides).contains(&face) => Ok(face),
            _ if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Err(FacesError::NotOnDie { face: word.into(), sides })
            }
            _ => Err(FacesError::NotANumber(word.into())),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_separator_works() {
        for text in ["5 4", "5,4", "5; 4", " 5 ,\t4, "] {
            assert_eq!(parse_faces(text, 20), Ok(vec![5, 4]), "{text}");
        }
    }

    #[test]
    fn a_wrong_face_is_named() {
        let message = |text| parse_faces(text, 6).unwrap_err().to_string();
        assert_eq!(message("1 7"), "a d6 has no 7");
        assert_eq!(message("0"), "a d6 has no 0");
        assert_eq!(message("999"), "a d6 has no 999");
        assert_eq!(message("1 x"), "\"x\" is not a number");
    }
}
