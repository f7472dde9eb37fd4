//! Who the sixteen are, as `assets/chess/cast.toml` tells it.

use common::{Invalid, Phrase, fits, within};
use serde::Deserialize;

use super::people::Trait;
use super::{Circumstance, DeadKing, Inscription, Person};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub id: String,
    square: String,
    pub name: String,
    pub calling: Phrase,
    pub past: Phrase,
    pub last_words: Phrase,
    /// The king is never at stake, and has none.
    pub on_return: Option<Phrase>,
    #[serde(rename = "trait")]
    nature: WrittenTrait,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTrait {
    name: Phrase,
    bonus: i8,
    when: Circumstance<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenKing {
    name: String,
    epitaph: Phrase,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenCast {
    people: [Identity; Person::COUNT],
    dead_kings: Vec<WrittenKing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    people: [Identity; Person::COUNT],
    pub(super) traits: [Trait; Person::COUNT],
    /// Those with which the pool starts.
    pub(super) dead_kings: Vec<DeadKing>,
}

impl Identity {
    pub fn trait_name(&self) -> &Phrase {
        &self.nature.name
    }

    fn validate(&self, person: Person) -> Result<(), Invalid> {
        if !self.square.eq_ignore_ascii_case(&person.home().to_string()) {
            let cause = format_args!("people go from a1 to h2, so this is {}", person.home());
            return Err(Invalid::new("square", cause));
        }
        if self.on_return.is_none() && person != Person::KING {
            return Err(Invalid::new("on_return", "the text is missing"));
        }
        let texts = [
            ("calling", Some(&self.calling), 24),
            ("past", Some(&self.past), 130),
            ("last_words", Some(&self.last_words), 80),
            ("on_return", self.on_return.as_ref(), 80),
            ("trait.name", Some(&self.nature.name), 14),
        ];
        for (key, text, most) in texts {
            text.map_or(Ok(()), |text| text.validate(most)).map_err(|it| it.under(key))?;
        }
        fits("name", &self.name, 12).and(within("trait.bonus", self.nature.bonus, -3..=3))
    }
}

impl Cast {
    pub fn new(WrittenCast { people, dead_kings }: WrittenCast) -> Result<Self, Invalid> {
        let plain = Trait { bonus: 0, when: Circumstance::Always };
        let mut cast = Self { people, traits: [plain; Person::COUNT], dead_kings: Vec::new() };
        for person in Person::all() {
            let read = cast.read_trait(person);
            cast.traits[person.index()] = read.map_err(|it| it.under(&cast.of(person).id))?;
        }
        for WrittenKing { name, epitaph } in dead_kings {
            let fit = fits("name", &name, Inscription::LONGEST_NAME).and(
                epitaph.validate(Inscription::LONGEST_EPITAPH).map_err(|it| it.under("epitaph")),
            );
            fit.map_err(|it| it.under(format_args!("dead_kings[{}]", cast.dead_kings.len())))?;
            cast.dead_kings.push(DeadKing { name, epitaph, figures: None });
        }
        Ok(cast)
    }

    pub fn of(&self, person: Person) -> &Identity {
        &self.people[person.index()]
    }

    /// `place` is the key that holds the id.
    pub(super) fn find(&self, place: &str, id: &str) -> Result<Person, Invalid> {
        let found = Person::all().find(|&person| self.of(person).id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| Invalid::new(place, format_args!("{id:?} is nobody in the cast")))
    }

    fn read_trait(&self, person: Person) -> Result<Trait, Invalid> {
        use Circumstance::*;
        let identity = self.of(person);
        identity.validate(person)?;
        if self.find("id", &identity.id)? != person {
            return Err(Invalid::new("id", "somebody else has it"));
        }
        let when = match &identity.nature.when {
            Always => Always,
            Abroad => Abroad,
            AtHome => AtHome,
            TakenByGreater => TakenByGreater,
            FirstVisit => FirstVisit,
            LastVisit => LastVisit,
            HasCaptured => HasCaptured,
            Alive(id) => Alive(self.find("trait.when.alive", id)?),
            Dead(id) => Dead(self.find("trait.when.dead", id)?),
        };
        Ok(Trait { bonus: identity.nature.bonus, when })
    }
}
