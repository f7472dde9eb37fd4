//! One board of a campaign: the game, and which person each white piece is.

use common::Invalid;
use cozy_chess::{Board, BoardBuilder, Color, Move, Piece, Rank, Square};
use serde::{Deserialize, Serialize};

use super::{Game, MoveDetails, Person, PersonSet};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ChapterBoard {
    pub game: Game,
    /// Each person's square, counted from a1. A white piece that is nobody is a shade.
    places: [Option<u8>; Person::COUNT],
    pub has_captured: PersonSet,
    /// Those on whom a visit has been spent.
    pub has_diced: PersonSet,
    /// Who stood on it at first. Before version 4 of the save, it is empty.
    #[serde(default)]
    began: PersonSet,
}

impl ChapterBoard {
    pub fn new(board: Board, alive: PersonSet) -> Self {
        let (game, nobody) = (Game::new(board), PersonSet::default());
        let mut board = Self {
            game,
            places: [None; Person::COUNT],
            has_captured: nobody,
            has_diced: nobody,
            began: alive,
        };
        alive.people().for_each(|person| board.place(person, Some(person.home())));
        board
    }

    pub fn person_on(&self, square: Square) -> Option<Person> {
        Person::all().find(|person| self.places[person.index()] == Some(square as u8))
    }

    pub fn place(&mut self, person: Person, square: Option<Square>) {
        self.places[person.index()] = square.map(|square| square as u8);
    }

    /// Also gives the person who was taken, if anyone was.
    pub fn play(&mut self, chosen: Move) -> Option<(MoveDetails, Option<Person>)> {
        let details = self.game.play(chosen)?;
        let victim = details.taken.and_then(|(_, square)| self.person_on(square));
        if let Some(victim) = victim {
            self.place(victim, None);
        }
        for [from, to] in details.paths() {
            if let Some(person) = self.person_on(from) {
                self.place(person, Some(to));
                if details.taken.is_some() {
                    self.has_captured.insert(person);
                }
            }
        }
        Some((details, victim))
    }

    /// As it stood after that many moves of either side, before any return that followed.
    pub fn rewound(&self, mut plies: usize) -> Self {
        let mut segments = self.game.segments().peekable();
        let Some(start) = segments.peek().map(|it| it.start.clone()) else { return self.clone() };
        let mut began = self.began;
        // Only a pawn can have been a shade.
        Person::all()
            .filter(|it| start.colors(Color::White).has(it.home()))
            .filter(|it| it.piece() != Piece::Pawn || self.places[it.index()].is_some())
            .for_each(|it| began.insert(it));
        let (mut board, mut victim) =
            (Self { has_diced: self.has_diced, ..Self::new(start, began) }, None);
        for (index, segment) in segments.enumerate() {
            let returned = (segment.start.occupied() - board.game.board().occupied()).next_square();
            if index > 0 && plies > 0 {
                board.game.go_on_from(segment.start.clone());
                victim.into_iter().for_each(|person| board.place(person, returned));
            }
            for &chosen in segment.moves.iter().take(plies) {
                victim = board.play(chosen).and_then(|(_, victim)| victim);
            }
            plies = plies.saturating_sub(segment.moves.len());
        }
        board
    }

    /// Where someone who has just been taken would come back, and the board with them on it.
    pub fn return_square(&self, person: Person) -> Option<(Square, Board)> {
        let (board, home, piece) = (self.game.board(), person.home(), person.piece());
        let beside = if piece == Piece::Pawn { Rank::Third } else { Rank::First };
        let free = (Rank::Second.bitboard() | beside.bitboard()) - board.occupied();
        let distance = |square: Square| {
            (square.file() as usize).abs_diff(home.file() as usize).pow(2)
                + (square.rank() as usize).abs_diff(home.rank() as usize).pow(2)
        };
        let boards = free.into_iter().filter_map(|square| {
            let mut setup = BoardBuilder::from_board(board);
            *setup.square_mut(square) = Some((piece, Color::White));
            // It is White's turn, so a board on which the piece gives check is refused.
            let board = setup.build().ok().filter(|board| board.generate_moves(|_| true))?;
            Some((square, board))
        });
        boards.min_by_key(|&(square, _)| distance(square))
    }

    /// Everyone in `standing` has a white piece of their own, and nobody else has.
    pub fn validate(&self, standing: PersonSet) -> Result<(), Invalid> {
        let white = self.game.board().colors(Color::White);
        let is_placed = |person: Person| {
            let square = self.places[person.index()].and_then(|it| Square::try_index(it.into()));
            square.is_some_and(|it| white.has(it) && self.person_on(it) == Some(person))
        };
        match Person::all().find(|&person| is_placed(person) != standing.has(person)) {
            Some(person) => {
                Err(Invalid::new(format_args!("places[{}]", person.index()), "not as on the board"))
            }
            None => Ok(()),
        }
    }
}
