//! Faces and backs.

use std::f64::consts::FRAC_PI_2;

use kurbo::{Affine, Point, Rect, Size, Vec2};
use quadradomino_rules::{Facing, Group, Piece, Spot, Tile, Tiles};
use serde_json::json;

use super::furniture::{self, CUT_LINE, MARK};
use crate::{
    Duplex, Problem,
    draw::{Canvas, Page, Pen, colours::CLASH},
    fit::{BLEED, COLUMNS, ROWS, STRIP},
    print_job::PrintJob,
};

const SETS: [[Group; 2]; 2] = [[Group::Red, Group::Yellow], [Group::Green, Group::Blue]];
/// Marks on the back start this far out, so that a shifted one does not land on a tile and give it away.
const BACK_MARKS: (f64, f64) = (BLEED, BLEED + 3.4);

#[derive(Clone, Copy)]
pub enum TileSheet {
    /// Of the set with this index.
    Faces(usize),
    Backs(usize),
    Folded(Group),
}

/// Tiles in rows, and the trim line around them.
struct Block {
    trim: Rect,
    columns: usize,
    tiles: Vec<Tile>,
}

impl Block {
    /// One group takes the outer columns and the other the inner. Mirrored either way the groups stay where they
    /// are, so even the wrong duplex setting puts the right back behind each face.
    fn of_set(set: usize, tile: f64, centre: Point) -> Self {
        let mut groups = SETS[set].map(|group| Tiles::from(group).into_iter());
        let is_inner = |index: usize| (1..COLUMNS - 1).contains(&(index % COLUMNS));
        let tiles = (0..COLUMNS * ROWS).filter_map(|index| groups[usize::from(is_inner(index))].next()).collect();
        Self::new(tiles, tile, centre)
    }

    fn new(tiles: Vec<Tile>, tile: f64, centre: Point) -> Self {
        let columns = tiles.len() / ROWS;
        Self { trim: Rect::from_center_size(centre, Size::new(columns as f64, ROWS as f64) * tile), columns, tiles }
    }

    fn side(&self) -> f64 {
        self.trim.height() / ROWS as f64
    }

    fn squares(&self) -> impl Iterator<Item = (Tile, Rect)> {
        self.tiles.iter().enumerate().map(|(index, &tile)| {
            let corner = Vec2::new((index % self.columns) as f64, (index / self.columns) as f64) * self.side();
            (tile, Rect::from_origin_size(self.trim.origin() + corner, (self.side(), self.side())))
        })
    }

    fn draw_faces(&self, canvas: &mut Canvas, room: Rect) {
        let face = |tile| Spot::Face(Piece::new(tile, Facing::North));
        canvas.wash(self.trim.inset(BLEED / 2.0).intersect(room), canvas.ground(face(self.tiles[0])));
        self.squares().for_each(|(tile, square)| canvas.stamp(face(tile), square));
    }

    fn draw_cut_lines(&self, canvas: &mut Canvas, room: Rect) {
        let cuts = |from: f64, count: usize| (0..=count).map(|cut| from + cut as f64 * self.side()).collect::<Vec<_>>();
        let xs = cuts(self.trim.x0, self.columns);
        let ys = cuts(self.trim.y0, ROWS);
        xs.iter().for_each(|&x| canvas.line((x, self.trim.y0), (x, self.trim.y1), CUT_LINE));
        ys.iter().for_each(|&y| canvas.line((self.trim.x0, y), (self.trim.x1, y), CUT_LINE));
        furniture::trim_marks(canvas, self.trim, (&xs, &ys), (0.8, 3.0), room);
        furniture::trim_corners(canvas, self.trim, (0.0, 6.0), room);
    }

    /// One even colour and no lines, so that no tile can be told from another however the sheet has slipped.
    fn draw_backs(&self, canvas: &mut Canvas, behind: Affine, room: Rect) {
        let trim = behind.transform_rect_bbox(self.trim);
        canvas.wash(trim.inset(BLEED).intersect(room), canvas.ground(Spot::Back(self.tiles[0].group())));
        for (tile, square) in self.squares() {
            canvas.stamp(Spot::Back(tile.group()), behind.transform_rect_bbox(square));
        }
        furniture::trim_corners(canvas, trim, BACK_MARKS, room);
    }
}

impl TileSheet {
    pub fn all(duplex: Duplex) -> Vec<Self> {
        match duplex {
            Duplex::Fold => Group::ALL.map(Self::Folded).to_vec(),
            _ => (0..SETS.len()).flat_map(|set| [Self::Faces(set), Self::Backs(set)]).collect(),
        }
    }

    pub fn title(self, job: &PrintJob) -> String {
        match self {
            Self::Faces(set) => job.text_with("print-faces", json!({"set": set + 1})),
            Self::Backs(set) => job.text_with("print-backs", json!({"set": set + 1})),
            Self::Folded(group) => job.text_with("print-folded", json!({"group": group.letter()})),
        }
    }

    pub fn draw(self, job: &PrintJob) -> Page {
        let mut canvas = Canvas::new(job, job.paper.size());
        let printable = furniture::printable(canvas.size());
        let centre = printable.center();
        let room = printable.inflate(-STRIP, 0.0);
        let mirror = |x, y| {
            Affine::translate(centre.to_vec2()) * Affine::scale_non_uniform(x, y) * Affine::translate(-centre.to_vec2())
        };
        let note = match self {
            Self::Faces(set) => {
                let block = Block::of_set(set, job.tile, centre);
                block.draw_faces(&mut canvas, room);
                block.draw_cut_lines(&mut canvas, room);
                job.text_with("print-faces.note", json!({"duplex": job.duplex.to_string()}))
            }
            Self::Backs(set) => {
                let turned_over = if job.duplex == Duplex::ShortEdge { mirror(1.0, -1.0) } else { mirror(-1.0, 1.0) };
                let behind = Affine::translate(job.back_offset) * turned_over;
                Block::of_set(set, job.tile, centre).draw_backs(&mut canvas, behind, room);
                let x = job.number(job.back_offset.x);
                let y = job.number(job.back_offset.y);
                job.text_with("print-backs.note", json!({"x": x, "y": y}))
            }
            Self::Folded(group) => {
                let tiles = Tiles::from(group).into_iter().collect();
                let block = Block::new(tiles, job.tile, centre - Vec2::new(job.tile + BLEED, 0.0));
                let left = Rect { x1: centre.x, ..room };
                let right = Rect { x0: centre.x, ..room };
                block.draw_faces(&mut canvas, left);
                block.draw_cut_lines(&mut canvas, left);
                block.draw_backs(&mut canvas, mirror(-1.0, 1.0), right);
                canvas.line((centre.x, room.y0), (centre.x, room.y1), Pen { width: 0.3, ..MARK }.dashed(4.0));
                job.text("print-folded.note")
            }
        };
        let up_the_side = |x| Affine::translate((x, centre.y + 115.0)) * Affine::rotate(-FRAC_PI_2);
        furniture::heading(&mut canvas, up_the_side(printable.x0), &self.title(job), &note);
        furniture::ruler(&mut canvas, up_the_side(room.x1));
        canvas.finish()
    }
}

/// One set or both side by side, each placed as on its printed sheet, with a layer to print and a layer to cut.
pub fn for_cutter(job: &PrintJob, set: Option<u8>) -> Result<Page, Problem> {
    let sets: &[usize] = match set {
        None => &[0, 1],
        Some(1) => &[0],
        Some(2) => &[1],
        Some(_) => return Err(Problem::BadSet),
    };
    let paper = job.paper.size();
    let mut canvas = Canvas::new(job, Size::new(paper.width * sets.len() as f64, paper.height));
    for (index, &set) in sets.iter().enumerate() {
        let room = furniture::printable(paper) + Vec2::new(paper.width * index as f64, 0.0);
        let block = Block::of_set(set, job.tile, room.center());
        canvas.layer(format!("faces-{}", set + 1), |canvas| block.draw_faces(canvas, room));
        canvas.layer(format!("cut-{}", set + 1), |canvas| {
            block.squares().for_each(|(_, square)| canvas.stroke(square, Pen::new(CLASH, 0.1)));
        });
    }
    Ok(canvas.finish())
}
