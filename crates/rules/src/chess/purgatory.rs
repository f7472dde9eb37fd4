//! What happens between a person's capture and their return or death. The board waits meanwhile.

use cozy_chess::{Piece, Rank, Square};

use super::people::worth;
use super::{
    Campaign, Circumstance, Dice, Doom, Draw, Modifiers, Person, Stage, Stride, Verdict, Visit,
};

impl Campaign {
    pub fn visits_left(&self) -> u8 {
        self.balance.purgatory.visits.saturating_sub(self.table.has_diced.count() as u8)
    }

    /// `captor` is the piece as it was before the move, which may have promoted it.
    pub(super) fn summon(&mut self, person: Person, stride: Stride, captor: Piece) {
        let stage = match self.table.game.verdict() {
            // Insufficient material is left out: a return would mend it.
            Some(Verdict::Mate { .. } | Verdict::Draw(Draw::Stalemate)) => {
                Stage::Doomed(Doom::BoardEnded)
            }
            _ if self.visits_left() == 0 => Stage::Doomed(Doom::NoVisitLeft),
            _ if self.table.has_diced.has(person) => Stage::Doomed(Doom::HasDiced),
            _ if self.table.way_back(person).is_none() => Stage::Doomed(Doom::NoRoom),
            _ => Stage::Offered(self.modifiers(person, stride, captor)),
        };
        self.visit = Some(Visit { person, stage });
    }

    fn modifiers(&self, person: Person, stride: Stride, captor: Piece) -> Modifiers {
        let (figures, nature) = (self.balance.purgatory, self.trait_of(person));
        let (piece, square) = stride.taken.unwrap_or((person.piece(), stride.to));
        let applies = match nature.when {
            Circumstance::Always => true,
            Circumstance::Abroad => square.rank() > Rank::Fourth,
            Circumstance::AtHome => square.rank() <= Rank::Fourth,
            Circumstance::TakenByGreater => worth(captor) > worth(piece),
            Circumstance::FirstVisit => self.visits_left() == figures.visits,
            Circumstance::LastVisit => self.visits_left() == 1,
            Circumstance::HasCaptured => self.table.has_captured.has(person),
            Circumstance::Alive(other) => self.alive.has(other),
            Circumstance::Dead(other) => !self.alive.has(other),
        };
        Modifiers {
            base: figures.bonus,
            mercy: if self.lost_last_roll { figures.mercy } else { 0 },
            own: if applies { nature.bonus } else { 0 },
        }
    }

    /// Does nothing unless an offer is open.
    pub fn answer_offer(&mut self, is_accepted: bool) {
        let Some(Visit { person, stage: Stage::Offered(modifiers) }) = self.visit else { return };
        let mut stage = Stage::Doomed(Doom::Declined);
        if is_accepted {
            stage = Stage::Rolled(modifiers, Dice::roll(&mut self.chance));
            self.table.has_diced.insert(person);
            self.lost_last_roll = !stage.is_won();
            self.figures.count_roll(stage.is_won());
        }
        self.visit = Some(Visit { person, stage });
    }

    /// Carries out what has been decided. Gives the square of a person who came back.
    pub fn end_visit(&mut self) -> Option<Square> {
        let Visit { person, stage } =
            self.visit.take_if(|visit| !matches!(visit.stage, Stage::Offered(_)))?;
        let Some((square, board)) = self.table.way_back(person).filter(|_| stage.is_won()) else {
            self.alive.remove(person);
            return None;
        };
        self.table.place(person, Some(square));
        self.table.game.go_on_from(board);
        Some(square)
    }
}
