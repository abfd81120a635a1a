//! A figure as a PDF. Its letters are outlines, so it needs no font.
//!
//! The crates that convert any SVG need an older renderer or a newer Rust. Our figures are only plain fills and strokes.

use std::io::Write;

use flate2::write::ZlibEncoder;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref};
use resvg::tiny_skia::{PathSegment, Point};
use resvg::usvg::{self, Group, LineCap, LineJoin, Node, Paint, PaintOrder, Path, Stroke};

const POINTS_A_UNIT: f32 = 0.75;

pub fn write(tree: &usvg::Tree) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let (width, height) = (tree.size().width() * POINTS_A_UNIT, tree.size().height() * POINTS_A_UNIT);
    let mut content = Content::new();
    content.transform([POINTS_A_UNIT, 0.0, 0.0, -POINTS_A_UNIT, 0.0, height]);
    draw_group(tree.root(), &mut content);
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(&content.finish())?;
    let (mut pdf, [catalogue, pages, page, stream]) = (Pdf::new(), [1, 2, 3, 4].map(Ref::new));
    pdf.catalog(catalogue).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    pdf.page(page).parent(pages).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream).resources().finish();
    pdf.stream(stream, &packer.finish()?).filter(Filter::FlateDecode);
    Ok(pdf.finish())
}

fn draw_group(group: &Group, content: &mut Content) {
    let by = group.transform();
    content.save_state().transform([by.sx, by.ky, by.kx, by.sy, by.tx, by.ty]);
    for node in group.children() {
        match node {
            Node::Group(inner) => draw_group(inner, content),
            Node::Text(text) => draw_group(text.flattened(), content),
            Node::Path(path) if path.paint_order() == PaintOrder::StrokeAndFill => {
                stroke(path, content);
                fill(path, content);
            }
            Node::Path(path) => {
                fill(path, content);
                stroke(path, content);
            }
            Node::Image(_) => {}
        }
    }
    content.restore_state();
}

fn colour(paint: &Paint) -> Option<[f32; 3]> {
    let Paint::Color(colour) = paint else { return None };
    Some([colour.red, colour.green, colour.blue].map(|part| f32::from(part) / 255.0))
}

fn fill(path: &Path, content: &mut Content) {
    let Some([red, green, blue]) = path.fill().and_then(|fill| colour(fill.paint())) else { return };
    outline(path, content.set_fill_rgb(red, green, blue));
    content.fill_nonzero();
}

fn stroke(path: &Path, content: &mut Content) {
    let Some((pen, [red, green, blue])) = path.stroke().and_then(|pen| Some((pen, colour(pen.paint())?))) else {
        return;
    };
    take_up(pen, content.set_stroke_rgb(red, green, blue));
    outline(path, content);
    content.stroke();
}

fn take_up(pen: &Stroke, content: &mut Content) {
    content
        .set_line_width(pen.width().get())
        .set_dash_pattern(pen.dasharray().unwrap_or_default().iter().copied(), 0.0);
    content.set_line_cap(match pen.linecap() {
        LineCap::Butt => LineCapStyle::ButtCap,
        LineCap::Round => LineCapStyle::RoundCap,
        LineCap::Square => LineCapStyle::ProjectingSquareCap,
    });
    content.set_line_join(if pen.linejoin() == LineJoin::Round {
        LineJoinStyle::RoundJoin
    } else {
        LineJoinStyle::MiterJoin
    });
}

fn outline(path: &Path, content: &mut Content) {
    let mut last = Point::zero();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
            PathSegment::LineTo(to) => content.line_to(to.x, to.y),
            PathSegment::CubicTo(one, other, to) => content.cubic_to(one.x, one.y, other.x, other.y, to.x, to.y),
            PathSegment::QuadTo(via, to) => {
                // The same curve, as a cubic one.
                let [one, other] = [last, to].map(|end| ((end.x + 2.0 * via.x) / 3.0, (end.y + 2.0 * via.y) / 3.0));
                content.cubic_to(one.0, one.1, other.0, other.1, to.x, to.y)
            }
            PathSegment::Close => content.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(.., to) = segment
        {
            last = to;
        }
    }
}
