//! A figure as a PNG for print.

use resvg::{tiny_skia, usvg};

const DOTS_AN_INCH: f32 = 300.0;
/// An SVG unit is this part of an inch.
const UNITS_AN_INCH: f32 = 96.0;
const INCHES_A_METRE: f32 = 39.370_08;

pub fn write(tree: &usvg::Tree) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let zoom = DOTS_AN_INCH / UNITS_AN_INCH;
    let size = tree.size().to_int_size().scale_by(zoom).ok_or("the figure has no size")?;
    let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).ok_or("the figure is too large")?;
    pixels.fill(tiny_skia::Color::WHITE);
    resvg::render(tree, tiny_skia::Transform::from_scale(zoom, zoom), &mut pixels.as_mut());
    let (mut bytes, density) = (Vec::new(), (DOTS_AN_INCH * INCHES_A_METRE).round() as u32);
    let mut encoder = png::Encoder::new(&mut bytes, size.width(), size.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: density, yppu: density, unit: png::Unit::Meter }));
    let opaque: Vec<u8> = pixels.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    encoder.write_header()?.write_image_data(&opaque)?;
    Ok(bytes)
}
