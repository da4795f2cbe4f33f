//! Opaque pixels as a PNG file: a signature, and then three chunks.
//!
//! The `png` crate would bring a decoder and three compressors with it, for every user to compile.

use tiny_skia::Pixmap;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits to each of red, green, blue and alpha; the standard compression and filters; no interlacing.
const PIXEL_FORMAT: [u8; 5] = [8, 6, 0, 0, 0];
/// Each row starts with the number of its filter. Flat colours compress well without one.
const NO_FILTER: u8 = 0;
const COMPRESSION_LEVEL: u8 = 6;

pub fn file(pixels: &Pixmap) -> Vec<u8> {
    let size = [pixels.width(), pixels.height()].map(u32::to_be_bytes);
    let mut rows = Vec::with_capacity(pixels.data().len() + pixels.height() as usize);
    for row in pixels.data().chunks(tiny_skia::BYTES_PER_PIXEL * pixels.width() as usize) {
        rows.push(NO_FILTER);
        rows.extend_from_slice(row);
    }
    [
        SIGNATURE,
        &chunk(b"IHDR", &[size.as_flattened(), &PIXEL_FORMAT].concat()),
        &chunk(b"IDAT", &miniz_oxide::deflate::compress_to_vec_zlib(&rows, COMPRESSION_LEVEL)),
        &chunk(b"IEND", &[]),
    ]
    .concat()
}

fn chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let named = [name, data].concat();
    let [length, checksum] = [data.len() as u32, crc32fast::hash(&named)].map(u32::to_be_bytes);
    [&length, &named[..], &checksum].concat()
}
