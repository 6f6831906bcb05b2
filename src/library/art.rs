//! The bundled map art.
