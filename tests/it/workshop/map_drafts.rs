use bevy::math::IVec2;
use circenses::{
    content::{CELL, Cell, Content, Direction, Tile},
    session::modes::workshop::{Brush, Drafts, MapDraft, SceneryDraft, WalkTimes},
};

use crate::support::*;

fn after(work: impl FnOnce(&mut MapDraft)) -> Drafts {
    let mut drafts = drafts(&[(FORUM, &built_in(FORUM))]);
    let mut draft = MapDraft::of(&drafts, "forum").unwrap();
    work(&mut draft);
    drafts.apply(draft.into_edit(), 0).unwrap();
    drafts
}

fn changed_lines(drafts: &Drafts) -> Vec<String> {
    let (before, after) =
        (built_in(FORUM), String::from_utf8(drafts.files().get(FORUM).unwrap().into()).unwrap());
    after
        .lines()
        .filter(|line| !before.lines().any(|own| own == *line))
        .map(|line| line.trim().to_owned())
        .collect()
}

#[test]
fn a_stroke_changes_only_its_rows_and_a_new_stall_joins_the_legend() {
    let drafts = after(|draft| {
        let stall = draft.add_stall("potato");
        draft.paint(Cell::new(7, 4), stall, true);
    });
    assert_eq!(
        changed_lines(&drafts),
        [
            r#""a": FoodPoint(["potato"]),"#,
            r##""#t.....a...a.....e#","##,
            r##""#e.....a...a.....t#","##
        ]
    );
}

#[test]
fn a_mirrored_start_moves_one_for_each_team() {
    let drafts = after(|draft| draft.paint(Cell::new(2, 2), Brush::Start(0), true));
    assert_eq!(
        changed_lines(&drafts),
        [r##""#.1.1.........2.2.#","##, r##""#.3.3.........4.4.#","##]
    );
}

#[test]
fn a_fill_stops_at_whatever_differs() {
    let drafts = after(|draft| draft.fill(Cell::new(4, 3), Brush::Tile(Tile::Bin), false));
    assert_eq!(changed_lines(&drafts), [r##""#..SBBS.....STTS..#","##]);
}

#[test]
fn a_resized_map_keeps_its_walls_and_shrinks_back_to_what_it_was() {
    for is_mirrored in [false, true] {
        let mut drafts = after(|draft| draft.resize(IVec2::new(500, 14), is_mirrored));
        let mut draft = MapDraft::of(&drafts, "forum").unwrap();
        let width = 128 - i32::from(is_mirrored);
        assert_eq!(draft.size(), IVec2::new(width, 14));
        assert_eq!(
            draft.at(Cell::new(if is_mirrored { 63 } else { 9 }, 0)),
            Some(Brush::Tile(Tile::ServingPoint))
        );
        assert!(
            draft
                .cells()
                .filter(|cell| cell.x % (width - 1) == 0)
                .all(|cell| draft.at(cell) == Some(Brush::Tile(Tile::Wall)))
        );
        Content::load(drafts.merged().clone()).unwrap();
        draft.resize(IVec2::new(19, 10), is_mirrored);
        drafts.apply(draft.into_edit(), 1).unwrap();
        assert_eq!(drafts.unsaved().len(), 0);
    }
}

#[test]
fn a_mirrored_map_gives_every_team_the_same_walks_and_a_wall_shows_what_it_shuts_in() {
    let drafts = after(|draft| {
        draft.paint(Cell::new(5, 1), Brush::Tile(Tile::Stove), false);
        draft.mirror();
    });
    let mut draft = MapDraft::of(&drafts, "forum").unwrap();
    let survey = WalkTimes::of(&draft, 5 * CELL / 60);
    assert_eq!(survey.layout.stations(Tile::Stove).len(), 20);
    // Two steps across and one up, at five cells a second.
    assert_eq!(
        [0, 1, 2, 3].map(|team| survey.nearest(team, Tile::ServingPoint)),
        [Some(3.0 / 5.0); 4]
    );

    for cell in [Cell::new(1, 2), Cell::new(2, 2)] {
        draft.paint(cell, Brush::Tile(Tile::Wall), false);
    }
    assert!(survey.layout.is_in_play(Cell::new(1, 1)));
    assert!(!WalkTimes::of(&draft, CELL).layout.is_in_play(Cell::new(1, 1)));
}

#[test]
fn mechanics_are_mirrored_as_they_must_be_and_scenery_is_put_out_and_taken_away() {
    let mut drafts = after(|draft| {
        draft.paint(Cell::new(7, 4), Brush::Tile(Tile::Passage(1)), true);
        draft.paint(Cell::new(4, 4), Brush::Tile(Tile::Channel(Direction::East)), true);
    });
    let mut draft = MapDraft::of(&drafts, "forum").unwrap();
    let tide = draft.add_phased(&drafts);
    draft.paint(Cell::new(9, 3), tide, false);
    drafts.apply(draft.into_edit(), 1).unwrap();
    let read = |drafts: &Drafts| {
        Content::built_in().read_map("forum", drafts.files().get(FORUM).unwrap()).unwrap()
    };
    let map = read(&drafts);
    assert_eq!(map.layout.exit(Cell::new(7, 4)), Cell::new(11, 5));
    assert_eq!(map.layout.exit(Cell::new(11, 4)), Cell::new(7, 5));
    assert_eq!(map.layout.tile(Cell::new(14, 5)), Tile::Channel(Direction::West));
    assert_eq!(map.changes_after(0).collect::<Vec<_>>(), [(Cell::new(9, 3), Tile::Water)]);

    let (cell, pieces) = (Cell::new(9, 5), map.dressing.scenery.len());
    drafts.apply(SceneryDraft::of(&drafts, "forum").adding("baths/column", cell), 2).unwrap();
    assert_eq!(read(&drafts).dressing.scenery[pieces].prop, "baths/column");
    let removal = SceneryDraft::of(&drafts, "forum").removing(cell, &Content::built_in());
    drafts.apply(removal.unwrap(), 3).unwrap();
    assert_eq!(read(&drafts).dressing.scenery.len(), pieces);
}
