use std::collections::HashMap;

use krilla::{
    Document, SerializeSettings,
    annotation::{Annotation, LinkAnnotation, Target},
    color::rgb,
    destination::XyzDestination,
    geom::{PathBuilder, Point, Rect, Transform},
    graphic::Graphic,
    metadata::Metadata,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    paint::{Fill, LineCap, LineJoin, Paint, Stroke, StrokeDash},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};
use kurbo::{Affine, PathEl};

use crate::{
    Problem,
    draw::{Colour, Face, Figure, Mark, Page, Run, Stamp},
    print_job::PrintJob,
};

const POINTS_PER_MM: f64 = 72.0 / 25.4;

/// Each page gets a bookmark with its title.
pub fn pdf(job: &PrintJob, pages: impl Iterator<Item = (String, Page)>) -> Result<Vec<u8>, Problem> {
    let mut document = Document::new_with(SerializeSettings { enable_tagging: false, ..Default::default() });
    let title = job.game_title.clone().unwrap_or_else(|| job.text("print-name"));
    document.set_metadata(Metadata::new().title(title).language(job.language.code().to_owned()));
    let fonts = Face::ALL.map(|face| Font::new(face.file().into(), 0).expect("the bundled fonts are valid"));
    let mut writer = Writer { job, fonts, stamps: HashMap::new() };
    let mut bookmarks = Outline::new();
    for (index, (title, page)) in pages.enumerate() {
        let size = page.size * POINTS_PER_MM;
        let settings = PageSettings::from_wh(size.width as f32, size.height as f32).expect("paper has a size");
        let mut sheet = document.start_page_with(settings);
        writer.marks(&mut sheet.surface(), &page.marks);
        for link in page.marks.iter().filter_map(|mark| link(mark, index)) {
            sheet.add_annotation(link);
        }
        bookmarks.push_child(OutlineNode::new(title, top_of(index)));
    }
    document.set_outline(bookmarks);
    document.finish().map_err(|error| Problem::PdfFailed { detail: format!("{error:?}") })
}

fn top_of(page: usize) -> XyzDestination {
    XyzDestination::new(page, Point::from_xy(0.0, 0.0))
}

fn link(mark: &Mark, page: usize) -> Option<Annotation> {
    let &Mark::Link(area, pages_on) = mark else { return None };
    let area = area.scale_from_origin(POINTS_PER_MM);
    let area = Rect::from_ltrb(area.x0 as f32, area.y0 as f32, area.x1 as f32, area.y1 as f32)?;
    Some(Annotation::new_link(LinkAnnotation::new(area, Target::Destination(top_of(page + pages_on).into())), None))
}

struct Writer<'a> {
    job: &'a PrintJob,
    fonts: [Font; 3],
    stamps: HashMap<Stamp, Graphic>,
}

impl Writer<'_> {
    fn marks(&mut self, surface: &mut Surface, marks: &[Mark]) {
        for mark in marks {
            match mark {
                Mark::Figure(shape) => figure(surface, shape, POINTS_PER_MM),
                Mark::Text(run, place) => self.text(surface, run, *place),
                Mark::Stamp(stamp, place) => self.stamp(surface, *stamp, *place),
                Mark::Layer(_, marks) => self.marks(surface, marks),
                Mark::Link(..) => {}
            }
        }
    }

    fn text(&self, surface: &mut Surface, run: &Run, place: Affine) {
        let glyphs = run.glyphs.iter();
        let glyphs: Vec<KrillaGlyph> = glyphs
            .map(|glyph| {
                KrillaGlyph::new(GlyphId::new(glyph.id), glyph.advance, 0.0, 0.0, 0.0, glyph.text.clone(), None)
            })
            .collect();
        surface.set_fill(Some(Fill { paint: paint(run.style.colour), ..Default::default() }));
        surface.set_stroke(None);
        surface.push_transform(&transform(Affine::scale(POINTS_PER_MM) * place * Affine::scale(POINTS_PER_MM.recip())));
        let font = self.fonts[run.style.face as usize].clone();
        let size = run.style.size * POINTS_PER_MM;
        surface.draw_glyphs(Point::from_xy(0.0, 0.0), &glyphs, font, &run.text, size as f32, false);
        surface.pop();
    }

    fn stamp(&mut self, surface: &mut Surface, stamp: Stamp, place: Affine) {
        let graphic = self.stamps.entry(stamp).or_insert_with(|| {
            let mut stream = surface.stream_builder();
            let mut inner = stream.surface();
            self.job.art.figures(stamp).iter().for_each(|shape| figure(&mut inner, shape, 1.0));
            inner.finish();
            Graphic::new(stream.finish(), false)
        });
        surface.push_transform(&transform(Affine::scale(POINTS_PER_MM) * place));
        surface.draw_graphic(graphic.clone());
        surface.pop();
    }
}

/// Rounding keeps the file short, and the same on platforms whose sines differ in the last bit.
fn rounded(number: f64, steps_per_unit: f64) -> f32 {
    ((number * steps_per_unit).round() / steps_per_unit + 0.0) as f32
}

fn transform(place: Affine) -> Transform {
    let [sx, ky, kx, sy, tx, ty] = place.as_coeffs().map(|number| rounded(number, 1e5));
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

fn paint(colour: Colour) -> Paint {
    let [red, green, blue] = colour.rgb();
    rgb::Color::new(red, green, blue).into()
}

fn figure(surface: &mut Surface, figure: &Figure, scale: f64) {
    let at = |length: f64| rounded(length * scale, 100.0);
    let mut path = PathBuilder::new();
    for element in figure.path.iter() {
        match element {
            PathEl::MoveTo(to) => path.move_to(at(to.x), at(to.y)),
            PathEl::LineTo(to) => path.line_to(at(to.x), at(to.y)),
            PathEl::QuadTo(via, to) => path.quad_to(at(via.x), at(via.y), at(to.x), at(to.y)),
            PathEl::CurveTo(a, b, to) => path.cubic_to(at(a.x), at(a.y), at(b.x), at(b.y), at(to.x), at(to.y)),
            PathEl::ClosePath => path.close(),
        }
    }
    let Some(path) = path.finish() else { return };
    surface.set_fill(figure.fill.map(|colour| Fill { paint: paint(colour), ..Default::default() }));
    surface.set_stroke(figure.pen.map(|pen| Stroke {
        paint: paint(pen.colour),
        width: at(pen.width),
        line_cap: if pen.round { LineCap::Round } else { LineCap::Butt },
        line_join: if pen.round { LineJoin::Round } else { LineJoin::Miter },
        dash: pen.dash.map(|dash| StrokeDash { array: vec![at(dash); 2], offset: 0.0 }),
        ..Default::default()
    }));
    surface.draw_path(&path);
}
