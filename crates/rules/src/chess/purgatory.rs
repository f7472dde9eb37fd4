//! What happens between a person's capture and their return or death. The board waits meanwhile.

use cozy_chess::{Piece, Rank, Square};

use super::people::piece_value;
use super::{
    Campaign, Condition, Dice, Draw, Modifiers, MoveDetails, NoRollReason, Person, Stage, Verdict,
    Visit,
};

impl Campaign {
    pub fn visits_left(&self) -> u8 {
        self.balance.purgatory.visits.saturating_sub(self.board.has_diced.count() as u8)
    }

    /// `captor` is the piece as it was before the move, which may have promoted it.
    pub(super) fn summon(&mut self, person: Person, details: MoveDetails, captor: Piece) {
        let stage = match self.board.game.verdict() {
            // Insufficient material is left out: a return would mend it.
            Some(Verdict::Mate { .. } | Verdict::Draw(Draw::Stalemate)) => {
                Stage::Doomed(NoRollReason::BoardEnded)
            }
            _ if self.visits_left() == 0 => Stage::Doomed(NoRollReason::NoVisitLeft),
            _ if self.board.has_diced.has(person) => Stage::Doomed(NoRollReason::HasDiced),
            _ if self.board.return_square(person).is_none() => Stage::Doomed(NoRollReason::NoRoom),
            _ => Stage::Offered(self.modifiers(person, details, captor)),
        };
        self.visit = Some(Visit { person, stage });
    }

    fn modifiers(&self, person: Person, details: MoveDetails, captor: Piece) -> Modifiers {
        let (balance, own_trait) = (self.balance.purgatory, self.trait_of(person));
        let (piece, square) = details.taken.unwrap_or((person.piece(), details.to));
        let applies = match own_trait.when {
            Condition::Always => true,
            Condition::Abroad => square.rank() > Rank::Fourth,
            Condition::AtHome => square.rank() <= Rank::Fourth,
            Condition::TakenByGreater => piece_value(captor) > piece_value(piece),
            Condition::FirstVisit => self.visits_left() == balance.visits,
            Condition::LastVisit => self.visits_left() == 1,
            Condition::HasCaptured => self.board.has_captured.has(person),
            Condition::Alive(other) => self.alive.has(other),
            Condition::Dead(other) => !self.alive.has(other),
        };
        Modifiers {
            base: balance.bonus,
            mercy: if self.lost_last_roll { balance.mercy } else { 0 },
            own: if applies { own_trait.bonus } else { 0 },
        }
    }

    /// Does nothing unless an offer is open.
    pub fn answer_offer(&mut self, is_accepted: bool) {
        let Some(Visit { person, stage: Stage::Offered(modifiers) }) = self.visit else { return };
        let mut stage = Stage::Doomed(NoRollReason::Declined);
        if is_accepted {
            stage = Stage::Rolled(modifiers, Dice::roll(&mut self.rng));
            self.board.has_diced.insert(person);
            self.lost_last_roll = !stage.is_won();
            self.stats.count_roll(stage.is_won());
        }
        self.visit = Some(Visit { person, stage });
    }

    /// Carries out what has been decided. Gives the square of a person who came back.
    pub fn end_visit(&mut self) -> Option<Square> {
        let Visit { person, stage } =
            self.visit.take_if(|visit| !matches!(visit.stage, Stage::Offered(_)))?;
        let Some((square, board)) = self.board.return_square(person).filter(|_| stage.is_won())
        else {
            self.alive.remove(person);
            return None;
        };
        self.board.place(person, Some(square));
        self.board.game.go_on_from(board);
        Some(square)
    }
}
