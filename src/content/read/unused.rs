//! Finds a designer's pictures and messages that are read, but that nothing shows.

use std::collections::{BTreeSet, HashMap};

use super::{keyword::plain_id, limits::MAX_FAULTS_PER_FILE, suggestion::near_word};
use crate::content::{
    Content, Files, Keyword, Language, Sprites, Warning,
    duel::Wording,
    media::sprites::{self, is_image},
    paths,
};

impl Content {
    pub(crate) fn unused_pictures(&self) -> Vec<Warning> {
        let is_added = |path: &&str| is_image(path) && !Files::is_built_in(path);
        let added: Vec<&str> = self.files.own_paths().filter(is_added).collect();
        if added.is_empty() {
            return Vec::new();
        }
        let wanted = self.wanted_pictures();
        let used: BTreeSet<&str> =
            wanted.iter().filter_map(|name| self.sprites.path_of(name)).collect();
        let unused = added.into_iter().filter(|path| !used.contains(path));
        let warning = |(number, path): (usize, &str)| {
            let (name, known) = (Sprites::name_of(path), wanted.iter().map(String::as_str));
            let may_guess = number < MAX_FAULTS_PER_FILE;
            let near = may_guess.then(|| near_picture(&name, known)).flatten();
            let extension = path.rsplit('.').next().unwrap_or_default();
            let twin = self.sprites.path_of(&name).filter(|shown| *shown != path);
            let advice = match near.filter(|near| !near.starts_with(paths::CARDS)) {
                _ if let Some(twin) = twin => format!("`{twin}` has the same name, so remove one"),
                _ if path.starts_with(paths::CARDS) => format!("give a card `image: \"{path}\"`"),
                Some(near) => format!("did you mean `{}{near}.{extension}`?", sprites::FOLDER),
                None => format!(
                    "a picture goes by an id, as in `{0}food/ID.{extension}` or `{0}map/ID.{extension}`",
                    sprites::FOLDER
                ),
            };
            Warning::new(path, format!("nothing shows this picture; {advice}"))
        };
        unused.enumerate().map(warning).collect()
    }

    /// The name of every picture that the game looks for.
    fn wanted_pictures(&self) -> BTreeSet<String> {
        let built_in = Files::built_in();
        let built_in = built_in.iter().map(|(path, _)| path).filter(|path| is_image(path));
        let foods = self.cookbook.ids().map(|id| format!("food/{}", self.cookbook.food(id).name));
        let cards = self
            .cards
            .cards()
            .flat_map(|(_, card)| [card.art.clone(), format!("card/{}", card.id)]);
        let alterations =
            self.cards.alterations().iter().map(|each| format!("alteration/{}", each.name));
        let tips = self.lessons.arena.iter().map(|(_, drawing)| drawing.clone());
        built_in
            .map(Sprites::name_of)
            .chain(foods)
            .chain(self.maps.keys().map(|id| format!("map/{id}")))
            .chain(self.arena.spectacle.twist_ids().map(|id| format!("twist/{id}")))
            .chain(cards)
            .chain(alterations)
            .chain(tips)
            .chain(self.campaigns.iter().map(|campaign| campaign.backdrop.clone()))
            .chain(self.cursus.acts.iter().map(|act| act.backdrop.clone()))
            .chain(self.cursus.rivals.iter().map(|rival| format!("rival/{}", rival.id)))
            .chain(self.looks.drawings())
            .collect()
    }

    pub(crate) fn unused_messages(&self) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for &language in Language::ALL {
            let (path, text) = (language.file(), self.text.speaking(language));
            let added: Vec<&str> = text.added_ids().collect();
            if added.is_empty() {
                continue;
            }
            let wanted = self.wanted_messages();
            let used: BTreeSet<&str> = wanted.iter().map(|id| text.written_id(id)).collect();
            let source = self.files.source(&path);
            let mut mentions: HashMap<&str, usize> = HashMap::new();
            let is_in_id = |sign: char| sign.is_ascii_alphanumeric() || "-_".contains(sign);
            for word in source.text().split(|sign| !is_in_id(sign)) {
                *mentions.entry(word).or_default() += 1;
            }
            // A message that is mentioned twice is part of another.
            let unused =
                added.into_iter().filter(|id| !used.contains(id) && mentions.get(id) < Some(&2));
            warnings.extend(unused.take(MAX_FAULTS_PER_FILE).map(|id| {
                let near = near_word(&plain_id(id), wanted.iter().map(String::as_str));
                let advice =
                    near.map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
                Warning::new(&path, format!("nothing shows the message `{id}`{advice}"))
            }));
        }
        warnings
    }

    /// The id of every message that the game looks for.
    fn wanted_messages(&self) -> BTreeSet<String> {
        let (set, lessons) = (&self.cards, &self.lessons);
        let mut ids: BTreeSet<String> = self.text.built_in_ids().map(str::to_owned).collect();
        let mut add = |kind: &str, id: &str, endings: &[&str]| {
            ids.extend(endings.iter().map(|ending| format!("{kind}-{id}{ending}")))
        };
        const DESCRIBED: &[&str] = &["", "-about"];
        self.cookbook.ids().for_each(|id| add("food", &self.cookbook.food(id).name, &[""]));
        self.maps.keys().for_each(|id| add("map", id, &["", "-blurb"]));
        set.cards().for_each(|(_, card)| add("card", &card.id, DESCRIBED));
        set.spells().iter().for_each(|spell| add("spell", &spell.id, DESCRIBED));
        set.alterations().iter().for_each(|each| add("alteration", &each.name, DESCRIBED));
        self.arena.spectacle.twist_ids().for_each(|id| add("twist", id, DESCRIBED));
        self.festival.events.iter().for_each(|event| add("event", &event.id, DESCRIBED));
        for campaign in self.campaigns.iter() {
            add("campaign", &campaign.id, &["", "-ending"]);
            campaign.stops.iter().for_each(|stop| add("stop", &stop.id, &["", "-story"]));
        }
        self.feast.decrees.iter().for_each(|decree| add("decree", &decree.id, &[""]));
        let cursus = &self.cursus;
        cursus.habits.iter().for_each(|(id, _)| add("habit", id, DESCRIBED));
        cursus.houses.iter().for_each(|house| add("house", &house.id, DESCRIBED));
        cursus.rivals.iter().for_each(|rival| add("rival", &rival.id, DESCRIBED));
        cursus.acts.iter().for_each(|act| add("office", &act.id, &[""]));
        cursus.ranks.iter().for_each(|rank| add("rank", &rank.id, DESCRIBED));
        set.decks.keys().for_each(|id| add("deck", id, DESCRIBED));
        set.tags().for_each(|(_, tag)| add("tag", &tag.name.to_lowercase(), &[""]));

        let of_tags = set.tags().flat_map(|(_, tag)| &tag.passives);
        let rules = set.cards().flat_map(|(_, card)| &card.passives).chain(of_tags);
        ids.extend(rules.map(|passive| Wording::rule_description_id(&passive.written)));
        ids.extend(lessons.kitchen.iter().map(|step| step.say.clone()));
        ids.extend(lessons.duel.steps.iter().map(|step| step.say.clone()));
        ids.extend(lessons.arena.iter().map(|(say, _)| say.clone()));
        ids
    }
}

/// The `known` picture that `name` was likely meant to be, by preference in the same folder.
fn near_picture<'a>(name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    let is_beside = |other: &&str| other.split('/').next() == name.split('/').next();
    let beside = paths::with_near_stem(name, known.clone().filter(is_beside));
    beside.or_else(|| paths::with_near_stem(name, known))
}
