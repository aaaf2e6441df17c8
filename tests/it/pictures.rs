//! No drawing or picture can crash or stall the game.

use circenses::content::{Content, Files, Fit, Sprites};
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
