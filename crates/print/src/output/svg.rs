//! A page as SVG in millimetres. Words become outlines: no font is needed, and no user's text reaches the markup.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, PathEl, Point};
use skrifa::{
    GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::{DrawSettings, pen::SvgPen},
};

use crate::{
    draw::{Face, Figure, Mark, Page, Run, Stamp},
    print_job::PrintJob,
};

/// Glyphs are stored at this size.
const EM: f64 = 1000.0;

pub fn svg(job: &PrintJob, page: &Page) -> String {
    Writer { job, definitions: BTreeMap::new(), flat: false }.page(page)
}

/// Plain paths with no references or transforms, which the software of cutting machines often misreads.
pub fn svg_for_cutter(job: &PrintJob, page: &Page) -> String {
    Writer { job, definitions: BTreeMap::new(), flat: true }.page(page)
}

struct Writer<'a> {
    job: &'a PrintJob,
    definitions: BTreeMap<String, String>,
    flat: bool,
}

impl Writer<'_> {
    fn page(mut self, page: &Page) -> String {
        let width = rounded(page.size.width);
        let height = rounded(page.size.height);
        let marks = self.marks(&page.marks);
        let definitions: String = self.definitions.into_values().collect();
        let size = format!(r#"width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}""#);
        format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}>\n<defs>{definitions}</defs>\n{marks}</svg>\n")
    }

    fn marks(&mut self, marks: &[Mark]) -> String {
        let mark = |mark: &Mark| match mark {
            Mark::Figure(shape) => figure(shape, Affine::IDENTITY),
            Mark::Text(run, place) => self.text(run, *place),
            Mark::Stamp(stamp, place) => self.stamp(*stamp, *place),
            Mark::Layer(name, marks) => format!("<g id=\"{name}\">\n{}</g>\n", self.marks(marks)),
            Mark::Link(..) => String::new(),
        };
        marks.iter().map(mark).collect()
    }

    fn stamp(&mut self, stamp: Stamp, place: Affine) -> String {
        let drawn = |place| self.job.art.figures(stamp).iter().map(|shape| figure(shape, place)).collect::<String>();
        if self.flat {
            return drawn(place);
        }
        let id = match stamp {
            Stamp::Face(tile) => tile.to_string(),
            Stamp::Back(group) => group.letter().to_string(),
            Stamp::Crown => "crown".to_owned(),
            Stamp::Coin => "coin".to_owned(),
        };
        self.definitions
            .entry(id.clone())
            .or_insert_with(|| format!(r#"<g id="{id}">{}</g>"#, drawn(Affine::IDENTITY)));
        format!(r##"<use href="#{id}" transform="{}"/>"##, matrix(place))
    }

    fn text(&mut self, run: &Run, place: Affine) -> String {
        let place = place * Affine::scale_non_uniform(run.style.size / EM, -run.style.size / EM);
        let mut group = format!(r##"<g fill="#{:06x}" transform="{}">"##, run.style.colour.0, matrix(place));
        let mut x = 0.0_f64;
        for glyph in &run.glyphs {
            let id = format!("g{}-{}", run.style.face as u8, glyph.id);
            group += &format!(r##"<use href="#{id}" x="{}"/>"##, x.round());
            let define = |id: &String| format!(r#"<path id="{id}" d="{}"/>"#, outline(run.style.face, glyph.id));
            self.definitions.entry(id).or_insert_with_key(define);
            x += f64::from(glyph.advance) * EM;
        }
        group + "</g>\n"
    }
}

fn outline(face: Face, glyph: u32) -> String {
    let mut pen = SvgPen::with_precision(0);
    let settings = DrawSettings::unhinted(Size::new(EM as f32), LocationRef::default());
    let drawn =
        face.font().outline_glyphs().get(GlyphId::new(glyph)).and_then(|glyph| glyph.draw(settings, &mut pen).ok());
    drawn.map(|_| pen.to_string()).unwrap_or_default()
}

fn rounded(length: f64) -> f64 {
    (length * 1000.0).round() / 1000.0 + 0.0
}

fn matrix(place: Affine) -> String {
    let numbers = place.as_coeffs().map(|number| ((number * 1e7).round() / 1e7 + 0.0).to_string());
    format!("matrix({})", numbers.join(" "))
}

fn figure(figure: &Figure, place: Affine) -> String {
    let at = |point: Point| Point::new(rounded(point.x), rounded(point.y));
    let elements = figure.path.iter().map(|element| match place * element {
        PathEl::MoveTo(to) => PathEl::MoveTo(at(to)),
        PathEl::LineTo(to) => PathEl::LineTo(at(to)),
        PathEl::QuadTo(via, to) => PathEl::QuadTo(at(via), at(to)),
        PathEl::CurveTo(first, second, to) => PathEl::CurveTo(at(first), at(second), at(to)),
        PathEl::ClosePath => PathEl::ClosePath,
    });
    let fill = figure.fill.map_or_else(|| "none".to_owned(), |colour| format!("#{:06x}", colour.0));
    let mut tag = format!(r#"<path d="{}" fill="{fill}""#, elements.collect::<BezPath>().to_svg());
    if let Some(pen) = figure.pen {
        let scale = place.determinant().abs().sqrt();
        tag += &format!(r##" stroke="#{:06x}" stroke-width="{}""##, pen.colour.0, rounded(pen.width * scale));
        if pen.round {
            tag += r#" stroke-linecap="round" stroke-linejoin="round""#;
        }
        if let Some(dash) = pen.dash {
            tag += &format!(r#" stroke-dasharray="{}""#, rounded(dash * scale));
        }
    }
    tag + "/>\n"
}
