//! Who the sixteen are, as `assets/chess/cast.toml` tells it.

use common::{Invalid, Phrase, fits, within};
use serde::Deserialize;

use super::id::check_id;
use super::people::Trait;
use super::{Condition, DeadKing, Inscription, Person};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub id: String,
    square: String,
    pub name: String,
    #[serde(rename = "trait")]
    own_trait: RawTrait,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawTrait {
    bonus: i8,
    when: Condition<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawKing {
    id: String,
    name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RawCast {
    people: [Character; Person::COUNT],
    dead_kings: Vec<RawKing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cast {
    people: [Character; Person::COUNT],
    pub(super) traits: [Trait; Person::COUNT],
    /// Those with which the pool starts.
    pub(super) dead_kings: Vec<DeadKing>,
    /// In the same order.
    king_ids: Vec<String>,
}

impl Character {
    fn validate(&self, person: Person) -> Result<(), Invalid> {
        if !self.square.eq_ignore_ascii_case(&person.home().to_string()) {
            let cause = format_args!("people go from a1 to h2, so this is {}", person.home());
            return Err(Invalid::new("square", cause));
        }
        check_id("id", &self.id)?;
        fits("name", &self.name, 12).and(within("trait.bonus", self.own_trait.bonus, -3..=3))
    }
}

impl Cast {
    pub fn new(RawCast { people, dead_kings }: RawCast) -> Result<Self, Invalid> {
        let plain = Trait { bonus: 0, when: Condition::Always };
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

    fn add_king(&mut self, RawKing { id, name }: RawKing) -> Result<(), Invalid> {
        check_id("id", &id).and(fits("name", &name, Inscription::LONGEST_NAME))?;
        if self.dead_kings.iter().any(|king| king.name == name) {
            return Err(Invalid::new("name", "another king has it"));
        }
        self.dead_kings.push(DeadKing { name, epitaph: Phrase::verbatim(""), stats: None });
        self.king_ids.push(id);
        Ok(())
    }

    pub fn king_ids(&self) -> &[String] {
        &self.king_ids
    }

    /// `None` for a king whom a player inscribed. A save holds no ids, so the name decides.
    pub fn king_id(&self, king: &DeadKing) -> Option<&str> {
        let index = self.dead_kings.iter().position(|written| written.name == king.name)?;
        king.stats.is_none().then(|| self.king_ids[index].as_str())
    }

    pub fn of(&self, person: Person) -> &Character {
        &self.people[person.index()]
    }

    /// `place` is the key that holds the id.
    pub(super) fn find(&self, place: &str, id: &str) -> Result<Person, Invalid> {
        let found = Person::all().find(|&person| self.of(person).id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| Invalid::new(place, format_args!("{id:?} is nobody in the cast")))
    }

    fn read_trait(&self, person: Person) -> Result<Trait, Invalid> {
        use Condition::*;
        let character = self.of(person);
        character.validate(person)?;
        if self.find("id", &character.id)? != person {
            return Err(Invalid::new("id", "somebody else has it"));
        }
        let when = match &character.own_trait.when {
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
        Ok(Trait { bonus: character.own_trait.bonus, when })
    }
}
