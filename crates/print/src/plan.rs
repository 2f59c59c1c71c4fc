//! Which page comes where. Pages are drawn only when asked for, so a preview pays for one.

use std::ops::RangeInclusive;

use serde_json::json;

use crate::{
    Part,
    book::{self, BookPage},
    booklet::BookletPage,
    draw::Page,
    print_job::PrintJob,
    sheets::{self, TileSheet},
};

enum Leaf {
    Assembly,
    Printing,
    CalibrationFront,
    CalibrationBack,
    Tiles(TileSheet),
    Board(u8),
    Book(BookPage),
    Booklet(BookletPage),
    /// The length of a rules sheet is known only once it is drawn.
    Rules {
        title: String,
        page: Page,
    },
}

pub struct Plan {
    /// A rules sheet belongs to no part.
    leaves: Vec<(Option<Part>, Leaf)>,
}

impl Plan {
    pub fn new(job: &PrintJob) -> Self {
        let mut leaves = Vec::new();
        // The parts before the tiles have two pages each, so faces always fall on the front of a sheet.
        for &part in &job.parts {
            let (across, down) = job.paper.board_pieces();
            let of_part = match part {
                Part::Instructions => vec![Leaf::Assembly, Leaf::Printing],
                Part::Calibration => vec![Leaf::CalibrationFront, Leaf::CalibrationBack],
                Part::Tiles => TileSheet::all(job.duplex).into_iter().map(Leaf::Tiles).collect(),
                Part::Board => (0..across * down).map(Leaf::Board).collect(),
                Part::Rulebook => BookPage::all().map(Leaf::Book).collect(),
                Part::Puzzles => BookletPage::all().map(Leaf::Booklet).collect(),
            };
            leaves.extend(of_part.into_iter().map(|leaf| (Some(part), leaf)));
        }
        if let Some(rules) = &job.rules {
            let (title, pages) = book::rules_sheet(job, rules);
            leaves.extend(pages.into_iter().map(|page| (None, Leaf::Rules { title: title.clone(), page })));
        }
        Self { leaves }
    }

    pub fn len(&self) -> usize {
        self.leaves.len()
    }

    /// Each part with its page numbers.
    pub fn spans(&self) -> Vec<(Option<Part>, RangeInclusive<usize>)> {
        let mut last = 0;
        let parts = self.leaves.chunk_by(|one, next| one.0 == next.0);
        parts
            .map(|leaves| {
                last += leaves.len();
                (leaves[0].0, last + 1 - leaves.len()..=last)
            })
            .collect()
    }

    pub fn titles(&self, job: &PrintJob) -> Vec<String> {
        let title = |leaf: &Leaf| match leaf {
            Leaf::Assembly => job.text("print-assembly"),
            Leaf::Printing => job.text("print-printing"),
            Leaf::CalibrationFront => job.text_with("print-calibration", json!({"side": "front"})),
            Leaf::CalibrationBack => job.text_with("print-calibration", json!({"side": "back"})),
            Leaf::Tiles(sheet) => sheet.title(job),
            Leaf::Board(piece) => sheets::board_title(job, *piece),
            Leaf::Book(page) => page.title(job),
            Leaf::Booklet(page) => page.title(job),
            Leaf::Rules { title, .. } => title.clone(),
        };
        self.leaves.iter().map(|(_, leaf)| title(leaf)).collect()
    }

    pub fn page(&self, job: &PrintJob, index: usize) -> Page {
        match &self.leaves[index].1 {
            Leaf::Assembly => sheets::assembly(job),
            Leaf::Printing => sheets::printing(job, &self.spans()),
            Leaf::CalibrationFront => sheets::calibration_front(job),
            Leaf::CalibrationBack => sheets::calibration_back(job),
            Leaf::Tiles(sheet) => sheet.draw(job),
            Leaf::Board(piece) => sheets::board(job, *piece),
            Leaf::Book(page) => page.draw(job),
            Leaf::Booklet(page) => page.draw(job),
            Leaf::Rules { page, .. } => page.clone(),
        }
    }

    /// Every page with its title.
    pub fn pages(&self, job: &PrintJob) -> impl Iterator<Item = (String, Page)> {
        self.titles(job).into_iter().enumerate().map(|(index, title)| (title, self.page(job, index)))
    }
}
