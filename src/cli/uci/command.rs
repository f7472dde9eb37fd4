//! One line of input, as a command and the words that follow it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Uci,
    Debug,
    IsReady,
    SetOption,
    Register,
    NewGame,
    Position,
    Go,
    Stop,
    PonderHit,
    Quit,
}

const VERBS: [(&str, Verb); 11] = [
    ("uci", Verb::Uci),
    ("debug", Verb::Debug),
    ("isready", Verb::IsReady),
    ("setoption", Verb::SetOption),
    ("register", Verb::Register),
    ("ucinewgame", Verb::NewGame),
    ("position", Verb::Position),
    ("go", Verb::Go),
    ("stop", Verb::Stop),
    ("ponderhit", Verb::PonderHit),
    ("quit", Verb::Quit),
];

pub(super) struct Command {
    /// The words before the verb, which the protocol says to pass over.
    pub unknown: Vec<String>,
    pub verb: Option<Verb>,
    pub arguments: Vec<String>,
    /// Only its start was kept.
    pub is_too_long: bool,
    /// It was sent some time after the last `go`, and not along with it as in a file of commands.
    pub is_late: bool,
}

impl Command {
    pub fn parse(line: &str, is_too_long: bool) -> Self {
        // A comment in a file of commands may well have "go" or "quit" in it.
        let is_comment = line.starts_with('#');
        let (mut words, mut unknown, mut verb) = (line.split_whitespace(), Vec::new(), None);
        while verb.is_none()
            && let Some(word) = words.next()
        {
            let known = VERBS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            verb = known.filter(|_| !is_comment).map(|&(_, verb)| verb);
            unknown.extend(verb.is_none().then(|| word.into()));
        }
        let arguments = words.map(String::from).collect();
        Self { unknown, verb, arguments, is_too_long, is_late: false }
    }

    /// Also if `position` itself is misspelt.
    pub fn is_meant_to_set_position(&self) -> bool {
        let is_misspelt = match &self.unknown[..] {
            [first, second, ..] if !first.starts_with('#') => {
                [first, second].into_iter().any(|word| is(word, "fen") || is(word, "startpos"))
            }
            _ => false,
        };
        self.verb.map_or(is_misspelt, |verb| verb == Verb::Position)
    }

    pub fn has(&self, keyword: &str) -> bool {
        self.arguments.iter().any(|word| is(word, keyword))
    }
}

pub(super) fn is(word: &str, keyword: &str) -> bool {
    word.eq_ignore_ascii_case(keyword)
}
