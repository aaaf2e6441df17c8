//! No drawing or picture can crash or stall the game.

use std::collections::HashSet;

use circenses::content::{Content, DataFolder, Files, Fit, Library, Sprites};
use resvg::tiny_skia::Pixmap;

use crate::support::*;

const TOMATO: &str = "assets/sprites/food/tomato.svg";
const SQUARE: &str = r#"<rect x="8" y="8" width="48" height="48"/>"#;

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">{body}</svg>"#)
}

/// Each link is given its own number and that of the one before.
fn chain(length: usize, link: impl Fn(usize, usize) -> String) -> String {
    (1..=length).map(|number| link(number, number - 1)).collect()
}

fn drawn(path: &str, bytes: impl AsRef<[u8]>, size: [u32; 2], fit: Fit) -> Pixmap {
    let mut files = Files::built_in();
    files.insert(path, bytes);
    Content::load(files).unwrap().sprites.get(&Sprites::name_of(path)).draw(size.into(), fit, &[])
}

#[test]
fn a_drawing_that_would_take_too_much_is_refused_with_its_limit() {
    let clips = |attribute: &str| {
        chain(3_000, |own, last| {
            format!(
                r#"<clipPath id="c{own}" {}>{SQUARE}</clipPath>"#,
                attribute.replace('N', &last.to_string())
            )
        }) + r#"<g clip-path="url(#c3000)"/>"#
    };
    let rules = chain(200, |_, last| format!(".k{last} {{ clip-path: url(#c{last}) }}"));
    let zigzag = format!(r#"d="M0 0{}""#, " l1 1 l-1 1".repeat(100));
    let copies = chain(6, |own, last| {
        format!(r#"<g id="a{own}">{}</g>"#, format!(r##"<use href="#a{last}"/>"##).repeat(8))
    });
    let markers = chain(5, |own, last| {
        format!(r#"<marker id="m{own}"><path {zigzag} marker-mid="url(#m{last})"/></marker>"#)
    });
    let masks = chain(12, |own, last| {
        format!(
            r#"<mask id="k{own}">{}</mask>"#,
            SQUARE.replace("/>", &format!(r#" mask="url(#k{last})"/>"#)).repeat(5)
        )
    });
    let blur = r#"<filter id="f" x="-9" y="-9" width="20" height="20"><feGaussianBlur stdDeviation="9"/></filter>"#;
    for (body, cause) in [
        (
            r#"<path d="M0 0A3e19 3e19 0 1 1 1e18 2e18" stroke="red"/>"#.into(),
            "an arc has a number past the limit",
        ),
        (r#"<path d="M0 0A1e300 1e300 0 1 1 9 9"/>"#.into(), "an arc has a number past the limit"),
        (
            format!(r#"<path d="M0 0{}"/>"#, "L64 64L0 0".repeat(4_001)),
            "crosses its outlines 8002 times",
        ),
        (r#"<circle r="3e38"/>"#.into(), "`r` is past the limit"),
        (r#"<path d="M0 0C1e18 0 0 1e18 9 9" stroke="red"/>"#.into(), "a shape reaches"),
        (
            format!(
                r#"<pattern id="p" width="9000" height="9000" patternUnits="userSpaceOnUse">{SQUARE}</pattern><circle r="9" fill="url(#p)"/>"#
            ),
            "patterns and layers",
        ),
        (clips(r#"clip-path="url(#cN)""#), "nested too deeply"),
        (clips(r#"style="clip-path: url('#cN')""#), "nested too deeply"),
        (format!("<style>{rules}</style>{}", clips(r#"class="kN""#)), "nested too deeply"),
        (format!(r#"<circle id="a0" r="9"/>{copies}"#), "more elements than the limit of 50000"),
        (format!(r#"<marker id="m0">{SQUARE}</marker>{markers}"#), "than the limit of"),
        (masks, "more elements than the limit"),
        (
            r##"<g id="a"><use href="#b"/></g><g id="b"><use href="#a"/></g>"##.into(),
            "refers to itself",
        ),
        (
            r#"<path d="M0 0L64 64" stroke="red" stroke-dasharray="0.00001"/>"#.into(),
            "points and dashes",
        ),
        (
            r#"<filter id="f"><feTurbulence numOctaves="99999999"/></filter>"#.into(),
            "`numOctaves` is past",
        ),
        (
            blur.to_owned() + &SQUARE.replace("/>", r#" filter="url(#f)"/>"#).repeat(100),
            "times its own area",
        ),
        (
            format!(
                "<style>x {} {{ fill: red }}</style>{}{}",
                "g ".repeat(20),
                "<g>".repeat(60),
                "</g>".repeat(60)
            ),
            "style sheets",
        ),
    ] {
        let fault = Sprites::check(TOMATO, svg(&body).as_bytes()).expect_err(cause);
        assert!(fault.message.contains(cause), "{cause}: {fault}");
    }
    let entities = format!(
        r#"<!DOCTYPE svg [<!ENTITY a "{}">]>{}"#,
        "x".repeat(100_000),
        svg(&"&a;".repeat(1_000))
    );
    assert!(Sprites::check(TOMATO, entities.as_bytes()).unwrap_err().message.contains("entities"));
}

#[test]
fn every_built_in_drawing_and_what_editors_export_is_within_the_limits() {
    let built_in = Files::built_in();
    for (path, bytes) in built_in.iter().filter(|(path, _)| path.ends_with(".svg")) {
        Sprites::check(path, bytes).unwrap();
    }
    let exported = r##"<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>
        <svg xmlns="&ns;" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 64 64" fill="url(#dots)">
        <style>.a { clip-path: url(#clip); fill: url(#shade) } path { marker-end: url(#tip) }</style>
        <linearGradient id="base"><stop stop-color="#f00"/></linearGradient><linearGradient id="shade" xlink:href="#base"/>
        <pattern id="dots" width="4" height="4" patternUnits="userSpaceOnUse"><circle r="1"/></pattern>
        <marker id="tip"><path d="M0 0L2 1L0 2z"/></marker><filter id="soft"><feGaussianBlur stdDeviation="1"/></filter>
        <rect id="frame" width="64" height="64"/><clipPath id="clip"><use xlink:href="#frame"/></clipPath>
        <g filter="url(#soft)"><rect class="a" x="-99999" y="-99999" width="200000" height="200000"/></g>
        <path d="M2 2A9e6 9e6 0 0 1 9 2" stroke="#000" stroke-dasharray="1 2"/></svg>"##;
    assert_eq!(drawn(TOMATO, exported, [64, 64], Fit::Contain).pixel(32, 32).unwrap().red(), 255);
}

#[test]
fn a_drawing_keeps_its_proportions_in_a_square() {
    let wide = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><rect width="40" height="10"/></svg>"#;
    let rows = |fit| {
        let pixmap = drawn(TOMATO, wide, [16, 16], fit);
        (0..16).filter(|&y| pixmap.pixel(8, y).unwrap().alpha() > 0).collect::<Vec<_>>()
    };
    assert_eq!((rows(Fit::Contain), rows(Fit::Stretch).len()), (vec![6, 7, 8, 9], 16));
}

#[test]
fn a_laborious_drawing_is_not_drawn_in_a_frame_but_still_fills_its_size() {
    let laborious = svg(&r#"<rect width="64" height="64" fill="red"/>"#.repeat(600));
    let content = Content::load(files(&[
        (TOMATO, &laborious),
        ("assets/sprites/food/egg.svg", &svg(SQUARE)),
    ]))
    .unwrap();
    let [tomato, egg] = ["food/tomato", "food/egg"].map(|name| content.sprites.get(name));
    assert!(egg.is_quick([128, 128].into()) && !tomato.is_quick([128, 128].into()));
    let pixmap = tomato.draw([900, 900].into(), Fit::Contain, &[]);
    assert_eq!((pixmap.width(), pixmap.pixel(890, 890).unwrap().red()), (900, 255));
}

/// Red on the left, and half-clear blue on the right. `pixel` turns each into its file's channels.
fn png(side: u32, colour: png::ColorType, pixel: fn([u8; 4]) -> Vec<u8>) -> Vec<u8> {
    let row = (0..side)
        .flat_map(|x| pixel(if x < side / 2 { [255, 0, 0, 255] } else { [0, 0, 255, 128] }));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(colour);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&row.collect::<Vec<_>>().repeat(side as usize))
        .unwrap();
    bytes
}

#[test]
fn a_png_is_checked_whole_and_decoded_at_the_size_that_is_shown() {
    let sides = |bytes: &[u8]| {
        let pixmap = drawn("cards/a.png", bytes, [10, 10], Fit::Stretch);
        [2, 7].map(|x| {
            pixmap.pixel(x, 5).map(|pixel| [pixel.red(), pixel.blue(), pixel.alpha()]).unwrap()
        })
    };
    let large = png(601, png::ColorType::Rgba, Vec::from);
    assert_eq!(sides(&large), [[255, 0, 255], [0, 128, 128]]);
    assert_eq!(sides(include_bytes!("../data/interlaced.png")), [[255, 0, 255], [0, 128, 128]]);
    assert_eq!(
        sides(&png(40, png::ColorType::Grayscale, |pixel| vec![pixel[0]])),
        [[255, 255, 255], [0, 0, 255]]
    );

    let mut altered = large.clone();
    altered[large.len() / 2] ^= 1;
    for damaged in [&large[..large.len() - 20], &altered] {
        assert!(Sprites::check("cards/a.png", damaged).unwrap_err().message.starts_with("bad PNG"));
    }
}

#[test]
fn a_shape_may_be_cut_by_a_copy_of_itself() {
    for (element, attribute) in [("clipPath", "clip-path"), ("mask", "mask")] {
        let cut = format!(r##"<{element} id="c"><use href="#p"/></{element}>"##);
        let shape = format!(
            r#"<path id="p" {attribute}="url(#c)" d="M8 8H56V56H8Z" fill="white" stroke="black" stroke-width="8"/>"#
        );
        for body in [format!("{cut}{shape}"), format!("{shape}{cut}")] {
            let picture = drawn(TOMATO, svg(&body), [64, 64], Fit::Stretch);
            assert_eq!([6, 32].map(|x| picture.pixel(x, 32).unwrap().alpha()), [0, 255], "{body}");
        }
    }
}

/// A JPEG of 64 × 32 whose quarters are red and green, above blue and white.
const JPEG: &[u8] = include_bytes!("../data/plain.jpg");

/// The initial of the colour of each quarter of a picture, in reading order.
fn quarters(pixmap: &Pixmap) -> String {
    let colour = |(x, y): (u32, u32)| {
        let pixel = pixmap.pixel(pixmap.width() * x / 4, pixmap.height() * y / 4).unwrap();
        match [pixel.red(), pixel.green(), pixel.blue()] {
            [200..=255, ..60, ..60] => 'r',
            [..60, 200..=255, ..60] => 'g',
            [..60, ..60, 200..=255] => 'b',
            [200..=255, 200..=255, 200..=255] => 'w',
            _ => '?',
        }
    };
    [(1, 1), (3, 1), (1, 3), (3, 3)].into_iter().map(colour).collect()
}

/// [`JPEG`] with a first segment of EXIF data.
fn with_exif(tiff: &[u8]) -> Vec<u8> {
    let length = (tiff.len() as u16 + 8).to_be_bytes();
    [&JPEG[..2], b"\xFF\xE1", &length, b"Exif\0\0", tiff, &JPEG[2..]].concat()
}

#[test]
fn every_kind_of_jpeg_is_decoded_at_every_scale() {
    let progressive = include_bytes!("../data/progressive.jpg");
    let with_trailer = [JPEG, b"a phone's video"].concat();
    for size in [[8, 4], [16, 8], [30, 15], [64, 32], [200, 200]] {
        for bytes in [JPEG, progressive, include_bytes!("../data/cmyk.jpg"), &with_trailer] {
            assert_eq!(
                quarters(&drawn("cards/a.jpg", bytes, size, Fit::Stretch)),
                "rgbw",
                "{size:?}"
            );
        }
        let grey = drawn("cards/a.jpeg", include_bytes!("../data/grey.jpg"), size, Fit::Stretch);
        let pixel = grey.pixel(size[0] / 8, size[1] / 8).unwrap();
        assert!(pixel.red().abs_diff(76) < 4 && pixel.red() == pixel.blue(), "{size:?}");
    }
    assert_eq!(quarters(&drawn("cards/misnamed.png", JPEG, [8, 8], Fit::Stretch)), "rgbw");
}

#[test]
fn a_photograph_is_turned_the_right_way_up() {
    let upright = ["rgbw", "rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb", "rgbw"];
    for (orientation, expected) in (0..).zip(upright) {
        let tiff =
            [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]];
        let pixmap = drawn("cards/a.jpg", with_exif(&tiff.concat()), [16, 16], Fit::Contain);
        let is_tall = pixmap.pixel(8, 0).unwrap().alpha() > 0;
        assert_eq!(is_tall, (5..=8).contains(&orientation));
        let pixmap = drawn("cards/a.jpg", with_exif(&tiff.concat()), [16, 16], Fit::Stretch);
        assert_eq!(quarters(&pixmap), expected, "{orientation}");
    }
    assert_eq!(
        quarters(&drawn("cards/a.jpg", with_exif(b"nonsense"), [8, 8], Fit::Stretch)),
        "rgbw"
    );
}

#[test]
fn a_jpeg_that_is_cut_short_or_too_large_is_refused_and_a_damaged_one_does_no_harm() {
    let fault = |bytes: &[u8]| Sprites::check("cards/a.jpg", bytes).unwrap_err().message;
    // The EXIF data holds an end marker, as a thumbnail does.
    let whole = with_exif(b"\xFF\xD8\xFF\xD9");
    for length in 0..whole.len() {
        assert!(fault(&whole[..length]).starts_with("bad JPEG"), "{length}");
    }
    let mut wide = JPEG.to_vec();
    let frame = wide.windows(2).position(|pair| pair == [0xFF, 0xC0]).unwrap();
    wide[frame + 7..frame + 9].copy_from_slice(&8_193_u16.to_be_bytes());
    assert!(fault(&wide).contains("8193 × 32; the limit is 8192 px"));

    for at in (frame..JPEG.len()).step_by(7) {
        let mut damaged = JPEG.to_vec();
        damaged[at] ^= 0x15;
        if Sprites::check("cards/a.jpg", &damaged).is_ok() {
            assert_eq!(drawn("cards/a.jpg", damaged, [8, 8], Fit::Contain).width(), 8);
        }
    }
}

#[test]
fn an_image_stands_for_any_drawing_and_a_second_of_one_name_is_a_warning() {
    let data = data_folder(&[("assets/sprites/food/egg.svg", &svg(SQUARE))]);
    for path in ["food/tomato.JPG", "food/egg.jpeg", "map/forum.jpg"] {
        save(data.path(), &format!("assets/sprites/{path}"), JPEG);
    }
    save(data.path(), "assets/sprites/food/milk.png", png(8, png::ColorType::Rgba, Vec::from));
    let library = Library::open(&DataFolder::locate(Some(data.path().into())).unwrap());
    assert_eq!(library.faults, []);
    let draw = |name| library.content.sprites.get(name).draw([16, 16].into(), Fit::Stretch, &[]);
    let shown =
        ["food/tomato", "map/forum", "food/milk", "food/egg"].map(|name| quarters(&draw(name)));
    assert_eq!(shown, ["rgbw", "rgbw", "r?r?", "????"]);
    let [warning] = &library.warnings[..] else { panic!("{:?}", library.warnings) };
    assert_eq!(warning.file, "assets/sprites/food/egg.jpeg");
    assert!(warning.message.contains("`assets/sprites/food/egg.svg` has the same name"));
}

#[test]
fn foods_with_no_picture_look_different_in_a_match_and_in_its_replay() {
    let ids: Vec<String> = (0..132).map(|number| format!("new_{number}")).collect();
    let listed: String = ids.iter().map(|id| format!("{id:?}, ")).collect();
    let recipes = edited(RECIPES, "ingredients: [", &format!("ingredients: [{listed}"));
    let own = Content::load(files(&[(RECIPES, &recipes)])).unwrap();
    let plain = Content::built_in();
    let replayed = plain.with_kitchen(own.kitchen_files("forum")).unwrap();
    let draw = |content: &Content, name: &str| {
        content.sprites.get(name).draw([32, 32].into(), Fit::Contain, &[]).take()
    };
    let mut seen = HashSet::from([draw(&own, "icon/placeholder")]);
    for id in &ids {
        let name = format!("food/{id}");
        let pixels = draw(&own, &name);
        assert!(pixels == draw(&plain, &replayed.sprites.name_for_food(id)), "{id}");
        assert!(seen.insert(pixels) && !own.sprites.contains(&name), "{id}");
    }
    assert!(own.sprites.paths().eq(plain.sprites.paths()));
    let covers = ids[..11]
        .iter()
        .map(|id| draw(&own, &format!("food/{id}"))[(21 * 32 + 7) * 4..][..3].to_vec());
    assert_eq!(covers.collect::<HashSet<_>>().len(), 11);
}
