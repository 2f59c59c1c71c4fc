//! Runs a PDF's content streams and lists what lands on paper, in millimetres from the top left corner.

use std::{collections::HashMap, rc::Rc};

use kurbo::{Affine, BezPath, Point, Rect, Size};
use lopdf::{Dictionary, Document, Object, content::Content};

const MM_PER_POINT: f64 = 25.4 / 72.0;

#[derive(Clone, Debug)]
pub struct Figure {
    pub path: BezPath,
    /// Without the width of its line.
    pub bounds: Rect,
    pub fill: Option<u32>,
    pub line_width: f64,
    pub dashed: bool,
}

#[derive(Clone, Debug)]
pub struct Words {
    pub text: String,
    /// From the baseline to the top of the capitals.
    pub bounds: Rect,
}

#[derive(Debug, Default)]
pub struct Page {
    pub size: Size,
    pub figures: Vec<Figure>,
    pub words: Vec<Words>,
}

impl Page {
    /// Its text with no spaces, so that it does not matter where lines break.
    pub fn letters(&self) -> String {
        self.words.iter().map(|words| squeezed(&words.text)).collect()
    }

    pub fn says(&self, text: &str) -> bool {
        self.letters().contains(&squeezed(text))
    }

    pub fn inside(&self, area: Rect) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(move |figure| area.contains_rect(figure.bounds))
    }

    /// Nothing comes within 7 mm of the edge, and no words run into others.
    pub fn assert_tidy(&self, name: &str) {
        let allowed = self.size.to_rect().inset(-7.0);
        for figure in &self.figures {
            assert!(allowed.contains_rect(figure.bounds.inset(figure.line_width / 2.0 - 0.01)), "{name}: {figure:?}");
        }
        for (index, words) in self.words.iter().enumerate() {
            assert!(allowed.contains_rect(words.bounds), "{name}: {words:?}");
            let collision = self.words[..index].iter().find(|other| other.bounds.overlaps(words.bounds.inset(-0.05)));
            assert!(collision.is_none(), "{name}: {words:?} runs into {collision:?}");
        }
    }
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect()
}

pub fn read(pdf: &[u8]) -> Vec<Page> {
    let document = Document::load_mem(pdf).unwrap();
    let mut known = Known::default();
    let read_page = |id| {
        let dictionary = document.get_dictionary(id).unwrap();
        let corners = numbers(dictionary.get(b"MediaBox").unwrap().as_array().unwrap());
        let mut page = Page { size: Size::new(corners[2], corners[3]) * MM_PER_POINT, ..Page::default() };
        let place = Affine::new([MM_PER_POINT, 0.0, 0.0, -MM_PER_POINT, 0.0, page.size.height]);
        let state = State { place, fill: 0, line_width: 1.0, dashed: false };
        let content = Content::decode(&document.get_page_content(id)).unwrap();
        run(&document, &content, dictionary, state, &mut page, &mut known);
        page
    };
    document.page_iter().map(read_page).collect()
}

/// Forms and fonts that were parsed already, by their place in the document.
#[derive(Default)]
struct Known {
    forms: HashMap<*const Object, Rc<Content>>,
    fonts: HashMap<*const Object, Font>,
}

#[derive(Clone, Copy)]
struct State {
    place: Affine,
    fill: u32,
    line_width: f64,
    dashed: bool,
}

fn numbers(objects: &[Object]) -> Vec<f64> {
    objects.iter().filter_map(|object| object.as_float().ok()).map(f64::from).collect()
}

fn get<'a>(document: &'a Document, dictionary: &'a Dictionary, path: &[&[u8]]) -> &'a Object {
    let found = dictionary.get_deref(path[0], document).unwrap();
    if path.len() == 1 { found } else { get(document, found.as_dict().unwrap(), &path[1..]) }
}

fn run(
    document: &Document,
    content: &Content,
    owner: &Dictionary,
    mut state: State,
    page: &mut Page,
    known: &mut Known,
) {
    let mut saved = Vec::new();
    let mut path = BezPath::new();
    let mut font = Vec::new();
    let mut size = 0.0;
    let mut text_place = Affine::IDENTITY;
    for operation in &content.operations {
        let operands = &operation.operands;
        let values = numbers(&operation.operands);
        let point = |index: usize| state.place * Point::new(values[2 * index], values[2 * index + 1]);
        let colour = || values.iter().fold(0, |colour, level| colour << 8 | (level * 255.0).round() as u32);
        match operation.operator.as_str() {
            "q" => saved.push(state),
            "Q" => state = saved.pop().unwrap(),
            "cm" => state.place *= Affine::new(values.try_into().unwrap()),
            "rg" => state.fill = colour(),
            "w" => state.line_width = values[0],
            "d" => state.dashed = !operands[0].as_array().unwrap().is_empty(),
            "m" => path.move_to(point(0)),
            "l" => path.line_to(point(0)),
            "c" => path.curve_to(point(0), point(1), point(2)),
            "h" => path.close_path(),
            paint @ ("f" | "S" | "B") => page.figures.push(Figure {
                bounds: path.control_box(),
                path: std::mem::take(&mut path),
                fill: (paint != "S").then_some(state.fill),
                line_width: if paint == "f" { 0.0 } else { state.line_width * state.place.determinant().abs().sqrt() },
                dashed: state.dashed,
            }),
            "Do" => {
                let object = get(document, owner, &[b"Resources", b"XObject", operands[0].as_name().unwrap()]);
                let form = object.as_stream().unwrap();
                assert_eq!(form.dict.get(b"Subtype").unwrap().as_name().unwrap(), b"Form", "only vectors");
                let parse = || Rc::new(Content::decode(&form.get_plain_content().unwrap()).unwrap());
                let content = known.forms.entry(object).or_insert_with(parse).clone();
                run(document, &content, &form.dict, state, page, known);
            }
            "Tf" => (font, size) = (operands[0].as_name().unwrap().to_vec(), values[0]),
            "Tm" => text_place = Affine::new(values.try_into().unwrap()),
            "TJ" | "Tj" => {
                let font = get(document, owner, &[b"Resources", b"Font", &font]);
                let shown = operands[0].as_array().unwrap_or(operands);
                let (text, width) = known.fonts.entry(font).or_insert_with(|| Font::load(document, font)).show(shown);
                let bounds = Rect::new(0.0, 0.0, width * size, 0.72 * size);
                page.words.push(Words { text, bounds: (state.place * text_place).transform_rect_bbox(bounds) });
            }
            "RG" | "BT" | "ET" | "Tr" | "J" | "j" | "M" => {}
            other => panic!("this reader does not know the operator {other}"),
        }
    }
}

struct Font {
    letters: HashMap<u32, char>,
    widths: HashMap<u32, f64>,
}

impl Font {
    fn load(document: &Document, font: &Object) -> Self {
        let font = font.as_dict().unwrap();
        let glyphs = &get(document, font, &[b"DescendantFonts"]).as_array().unwrap()[0];
        let glyphs = document.dereference(glyphs).unwrap().1.as_dict().unwrap();
        assert!(get(document, glyphs, &[b"FontDescriptor", b"FontFile2"]).as_stream().is_ok(), "the font is embedded");
        let ranges = numbers(get(document, glyphs, &[b"W"]).as_array().unwrap());
        let widths = ranges.chunks(3).flat_map(|range| (range[0] as u32..=range[1] as u32).map(|id| (id, range[2])));

        let map = get(document, font, &[b"ToUnicode"]).as_stream().unwrap().get_plain_content().unwrap();
        let map = String::from_utf8(map).unwrap();
        let hex = |code: &str| u32::from_str_radix(code.trim_matches(['<', '>']), 16).ok();
        let pairs = map.split_once("beginbfchar").unwrap().1.lines().filter_map(|line| line.split_once(' '));
        let letters = pairs.filter_map(|(id, letter)| Some((hex(id)?, char::from_u32(hex(letter)?)?)));
        Self { letters: letters.collect(), widths: widths.collect() }
    }

    /// The text, and its width in ems.
    fn show(&self, shown: &[Object]) -> (String, f64) {
        let codes = shown.iter().filter_map(|part| part.as_str().ok()).flat_map(|bytes| bytes.chunks(2));
        let ids: Vec<u32> = codes.map(|code| u32::from(code[0]) << 8 | u32::from(code[1])).collect();
        let width = ids.iter().map(|id| self.widths[id]).sum::<f64>() - numbers(shown).iter().sum::<f64>();
        (ids.iter().map(|id| self.letters[id]).collect(), width / 1000.0)
    }
}
