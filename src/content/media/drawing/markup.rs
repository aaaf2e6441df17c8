//! Measures how large a drawing's markup would be with every reference expanded.
//! Nothing is really expanded.

use std::{cell::Cell, collections::HashMap};

use resvg::usvg::{
    self,
    roxmltree::{Document, Node, NodeId, ParsingOptions},
};
use simplecss::{AttributeOperator, DeclarationTokenizer, PseudoClass, StyleSheet};
use svgtypes::{PathParser, PathSegment, SimplifyingPathParser};

use super::Flaw;
use crate::content::read::limits::{
    MAX_DRAWING_ELEMENTS, MAX_DRAWING_POINTS, MAX_FILE_BYTES, MAX_NESTING,
};

/// The limit on an arc's radius. The larger an arc, the more curves it is made of.
const LARGEST_RADIUS: f64 = 1e9;
/// The limit on a filter's `numOctaves` and `order`, which multiply its time.
const LARGEST_FILTER_COUNT: f64 = 32.0;
/// The most tests that the style sheets' selectors may take in all.
/// One selector can take any number.
const MOST_STYLE_TESTS: u64 = 20_000_000;

/// Refuses markup that is past a limit, and says if it holds something that is not drawn.
pub(super) fn check(text: &str) -> Result<Option<&'static str>, Flaw> {
    check_entities(text)?;
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    let document =
        Document::parse_with_options(text, options).map_err(usvg::Error::ParsingFailed)?;
    let mut sheet = StyleSheet::new();
    let styles = document.descendants().filter(|node| node.has_tag_name("style"));
    for style in styles.flat_map(|style| style.children()).filter_map(|node| node.text()) {
        sheet.parse_more(style);
    }
    let mut ids: HashMap<&str, Vec<Node>> = HashMap::new();
    for (id, node) in document.descendants().filter_map(|node| Some((node.attribute("id")?, node)))
    {
        ids.entry(id).or_default().push(node);
    }
    let mut census = MarkupMeter { ids, sheet, weights: HashMap::new(), style_tests: Cell::new(0) };
    census.weigh(document.root_element(), 0)?;

    Ok(document.descendants().find_map(|node| match node.tag_name().name() {
        "text" if has_words(node) => {
            Some("the text in this drawing is not drawn; turn it into paths")
        }
        "image" => Some("the image in this drawing is not drawn; use a PNG or a JPEG file instead"),
        _ => None,
    }))
}

fn has_words(node: Node) -> bool {
    node.descendants().filter_map(|inner| inner.text()).any(|text| !text.trim().is_empty())
}

/// Refuses entities that could expand too far.
/// Each use copies one, and the XML reader lets one entity use others 255 times.
fn check_entities(text: &str) -> Result<(), Flaw> {
    let values = text.split("<!ENTITY").skip(1).filter_map(|rest| {
        let quoted = &rest[rest.find(['"', '\''])?..];
        quoted[1..].split(&quoted[..1]).next()
    });
    let longest = values.clone().map(str::len).max().unwrap_or(0) as u64;
    let copies = if values.clone().any(|value| value.contains('&')) { 255 } else { 1 };
    if longest * copies * text.matches('&').count() as u64 > 8 * MAX_FILE_BYTES {
        return Err(Flaw::whole("with its entities written out, this could pass 64 MiB"));
    }
    Ok(())
}

/// The size of an element, with all that it holds and refers to.
#[derive(Clone, Copy, Default)]
struct Weight {
    elements: u64,
    points: u64,
    depth: u32,
}

impl Weight {
    fn add(&mut self, part: Self, times: u64) {
        self.elements += part.elements * times;
        self.points += part.points * times;
        self.depth = self.depth.max(part.depth + 1);
    }
}

struct MarkupMeter<'a> {
    ids: HashMap<&'a str, Vec<Node<'a, 'a>>>,
    sheet: StyleSheet<'a>,
    /// The weight of each element so far. `None` while it is being weighed, which reveals a cycle.
    weights: HashMap<NodeId, Option<Weight>>,
    style_tests: Cell<u64>,
}

impl<'a> MarkupMeter<'a> {
    fn weigh(&mut self, node: Node<'a, 'a>, depth: u32) -> Result<Weight, Flaw> {
        let flaw = |message: String| Flaw::at(node, message);
        let weight = match self.weights.get(&node.id()) {
            _ if depth > MAX_NESTING => return Err(flaw(Flaw::too_deep().message)),
            Some(&Some(weight)) => weight,
            Some(None) => {
                return Err(flaw("this element refers to itself by way of others".into()));
            }
            None => {
                self.weights.insert(node.id(), None);
                let weight = self.weigh_afresh(node, node, depth)?;
                self.weights.insert(node.id(), Some(weight));
                weight
            }
        };
        let excess = |what: &str, limit: u64| {
            flaw(format!("with all that it reuses, this has more {what} than the limit of {limit}"))
        };
        match weight {
            _ if depth + weight.depth > MAX_NESTING => Err(flaw(Flaw::too_deep().message)),
            _ if weight.elements > MAX_DRAWING_ELEMENTS => {
                Err(excess("elements", MAX_DRAWING_ELEMENTS))
            }
            _ if weight.points > MAX_DRAWING_POINTS => Err(excess("points", MAX_DRAWING_POINTS)),
            _ if self.style_tests.get() > MOST_STYLE_TESTS => {
                Err(flaw("the style sheets have too many rules, or too long ones".into()))
            }
            _ => Ok(weight),
        }
    }

    /// Weighs `node` as it is at `place`, which is the node itself or the element that copies it.
    fn weigh_afresh(
        &mut self,
        node: Node<'a, 'a>,
        place: Node<'a, 'a>,
        depth: u32,
    ) -> Result<Weight, Flaw> {
        let points = points(node).map_err(|message| Flaw::at(node, message))?;
        let mut weight = Weight { elements: 1, points, depth: 0 };
        for child in node.children().filter(Node::is_element) {
            weight.add(self.weigh(child, depth + 1)?, 1);
        }
        // The content of a marker, a pattern or a mask inherits from where it is defined.
        let inherits = matches!(node.tag_name().name(), "marker" | "pattern" | "mask");
        let sources =
            node.ancestors().filter(Node::is_element).take(if inherits { usize::MAX } else { 1 });
        let mut references: Vec<_> =
            sources.flat_map(|source| self.references(source, node)).collect();
        references.retain(|&(_, target)| !place.ancestors().any(|outer| outer == target));
        references.sort_by_key(|(reuse, _)| *reuse);
        let mut shapes = weight;
        for (reuse, target) in references {
            let times = match reuse {
                Reuse::Copy | Reuse::Once => 1,
                Reuse::EachShape => shapes.elements,
                Reuse::EachPoint => shapes.elements + shapes.points,
            };
            let part = match reuse == Reuse::Copy && self.is_cut_by_own_copy(target, node) {
                true => self.weigh_afresh(target, node, depth + 1)?,
                false => self.weigh(target, depth + 1)?,
            };
            weight.add(part, times.min(MAX_DRAWING_POINTS));
            if reuse == Reuse::Copy {
                shapes = weight;
            }
        }
        Ok(weight)
    }

    /// Whether `shape` is clipped, masked or filtered by what `copy` is in, as an inner stroke is.
    /// The renderer leaves that reference out of the copy.
    fn is_cut_by_own_copy(&self, shape: Node<'a, 'a>, copy: Node<'a, 'a>) -> bool {
        let references = self.references(shape, shape);
        references.iter().all(|&(reuse, _)| reuse != Reuse::Copy)
            && references
                .iter()
                .any(|&(reuse, cut)| reuse == Reuse::Once && copy.parent() == Some(cut))
    }

    /// What the attributes and styles of `source` make `node` refer to. A gradient costs nothing to
    /// reuse, and the renderer ignores a reference to an element from inside it.
    fn references(&self, source: Node<'a, 'a>, node: Node) -> Vec<(Reuse, Node<'a, 'a>)> {
        let styled = Styled { node: source, tests: &self.style_tests };
        self.style_tests.set(self.style_tests.get() + self.sheet.rules.len() as u64);
        let rules = self.sheet.rules.iter().filter(|rule| rule.selector.matches(&styled));
        let own = DeclarationTokenizer::from(source.attribute("style").unwrap_or_default());
        let declared = rules.flat_map(|rule| rule.declarations.iter().copied()).chain(own);
        let properties = source
            .attributes()
            .map(|attribute| (attribute.name(), attribute.value()))
            .chain(declared.map(|declaration| (declaration.name, declaration.value)));

        let mut references = Vec::new();
        for (name, value) in properties {
            let reuse = match name {
                "fill" | "stroke" => Reuse::EachShape,
                "marker-start" | "marker-end" => Reuse::EachShape,
                "marker" | "marker-mid" => Reuse::EachPoint,
                _ if source != node => continue,
                "href" => Reuse::Copy,
                "clip-path" | "mask" | "filter" => Reuse::Once,
                _ => continue,
            };
            let ids = value.split('#').skip(1).filter(|_| name == "href" || value.contains("url("));
            let ids = ids.filter_map(|rest| rest.split([')', '"', '\'']).next()).map(str::trim);
            let targets = ids
                .filter_map(|id| self.ids.get(id))
                .flat_map(|nodes| [nodes.first(), nodes.last()]);
            let mut targets: Vec<Node> = targets.flatten().copied().collect();
            targets.dedup();
            targets.retain(|target| {
                let is_gradient = target.tag_name().name().ends_with("Gradient") && name != "href";
                !is_gradient && node.ancestors().all(|outer| outer.id() != target.id())
            });
            references.extend(targets.into_iter().map(|target| (reuse, target)));
        }
        references
    }
}

/// How often a referenced element is drawn for the element that refers to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reuse {
    /// The target becomes part of the element that refers to it.
    Copy,
    Once,
    EachShape,
    EachPoint,
}

/// How many points an element has of its own, or a message if one of its numbers is too large.
fn points(node: Node) -> Result<u64, String> {
    let numbers =
        |name: &str| svgtypes::LengthListParser::from(node.attribute(name).unwrap_or_default());
    let limits = ["r", "rx", "ry"].map(|name| (name, LARGEST_RADIUS));
    let counts = ["numOctaves", "order"].map(|name| (name, LARGEST_FILTER_COUNT));
    for (name, limit) in limits.into_iter().chain(counts) {
        if numbers(name).map_while(Result::ok).any(|length| length.number.abs() > limit) {
            return Err(format!("`{name}` is past the limit of {limit}"));
        }
    }
    let path = node.attribute("d").unwrap_or_default();
    let is_vast = |segment: PathSegment| {
        matches!(segment, PathSegment::EllipticalArc { rx, ry, x, y, .. }
            if [rx, ry, x, y].iter().any(|number| number.abs() > LARGEST_RADIUS))
    };
    if PathParser::from(path).map_while(Result::ok).any(is_vast) {
        return Err(format!("an arc has a number past the limit of {LARGEST_RADIUS}"));
    }
    let segments = SimplifyingPathParser::from(path).map_while(Result::ok);
    let corners = svgtypes::PointsParser::from(node.attribute("points").unwrap_or_default());
    Ok((segments.take(MAX_DRAWING_POINTS as usize + 1).count() + corners.count()) as u64)
}

/// An element as a selector sees it. Once the tests are used up, it reports no parent or sibling.
#[derive(Clone, Copy)]
struct Styled<'a, 'b> {
    node: Node<'a, 'a>,
    tests: &'b Cell<u64>,
}

impl<'a> Styled<'a, '_> {
    fn relative(&self, node: Option<Node<'a, 'a>>) -> Option<Self> {
        let has_tests = self.tests.replace(self.tests.get() + 1) <= MOST_STYLE_TESTS;
        node.filter(|_| has_tests).map(|node| Self { node, tests: self.tests })
    }
}

impl simplecss::Element for Styled<'_, '_> {
    fn parent_element(&self) -> Option<Self> {
        self.relative(self.node.parent_element())
    }

    fn prev_sibling_element(&self) -> Option<Self> {
        self.relative(self.node.prev_sibling_element())
    }

    fn has_local_name(&self, name: &str) -> bool {
        self.node.tag_name().name() == name
    }

    fn attribute_matches(&self, name: &str, operator: AttributeOperator) -> bool {
        self.node.attribute(name).is_some_and(|value| operator.matches(value))
    }

    fn pseudo_class_matches(&self, class: PseudoClass) -> bool {
        class == PseudoClass::FirstChild && self.prev_sibling_element().is_none()
    }
}
