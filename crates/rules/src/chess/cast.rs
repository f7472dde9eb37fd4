//! Who the sixteen are, as `assets/chess/cast.toml` tells it.

use common::{Invalid, Phrase, fits, within};
use serde::Deserialize;

use super::id::check_id;
use super::people::Trait;
use super::{Circumstance, DeadKing, Inscription, Person};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Identity {
    pub id: String,
    square: String,
    pub name: String,
    #[serde(rename = "trait")]
    nature: WrittenTrait,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTrait {
    bonus: i8,
    when: Circumstance<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenKing {
    id: String,
    name: String,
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
    /// In the same order.
    king_ids: Vec<String>,
}

impl Identity {
    fn validate(&self, person: Person) -> Result<(), Invalid> {
        if !self.square.eq_ignore_ascii_case(&person.home().to_string()) {
            let cause = format_args!("people go from a1 to h2, so this is {}", person.home());
            return Err(Invalid::new("square", cause));
        }
        check_id("id", &self.id)?;
        fits("name", &self.name, 12).and(within("trait.bonus", self.nature.bonus, -3..=3))
    }
}

impl Cast {
    pub fn new(WrittenCast { people, dead_kings }: WrittenCast) -> Result<Self, Invalid> {
        let plain = Trait { bonus: 0, when: Circumstance::Always };
        let mut cast = Self {
            people,
            traits: [plain; Person::COUNT],
            dead_kings: Vec::new(),
            king_ids: Vec::new(),
        };
        for person in Person::all() {
            let read = cast.read_trait(person);
            cast.traits[person.index()] = read.map_err(|it| it.under(&cast.of(person).id))?;
        }
        for (index, king) in dead_kings.into_iter().enumerate() {
            cast.add_king(king).map_err(|it| it.under(format_args!("dead_kings[{index}]")))?;
        }
        Ok(cast)
    }

    fn add_king(&mut self, WrittenKing { id, name }: WrittenKing) -> Result<(), Invalid> {
        check_id("id", &id).and(fits("name", &name, Inscription::LONGEST_NAME))?;
        if self.dead_kings.iter().any(|king| king.name == name) {
            return Err(Invalid::new("name", "another king has it"));
        }
        self.dead_kings.push(DeadKing { name, epitaph: Phrase::verbatim(""), figures: None });
        self.king_ids.push(id);
        Ok(())
    }

    pub fn king_ids(&self) -> &[String] {
        &self.king_ids
    }

    /// `None` for a king whom a player inscribed. A save holds no ids, so the name decides.
    pub fn king_id(&self, king: &DeadKing) -> Option<&str> {
        let index = self.dead_kings.iter().position(|written| written.name == king.name)?;
        king.figures.is_none().then(|| self.king_ids[index].as_str())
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
