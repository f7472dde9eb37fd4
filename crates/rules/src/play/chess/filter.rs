//! What may be written on a Dead King's stone. Words are judged one by one, since the end of one
//! innocent word and the start of the next often spell a rude one.

use std::iter;
use std::ops::Range;

use rustrict::{Censor, Type};

use super::wordlists::{CLAUSE_PHRASES, INNOCENT, INNOCENT_PHRASES, PHRASES, RUDE};

/// These stand for letters, as in "a$$" and "f*ck".
const DISGUISES: [char; 4] = ['@', '$', '!', '*'];

/// The font has these, and none of them breaks a line or a PGN tag.
pub fn is_writable(character: char) -> bool {
    matches!(character, ' '..='~' | '¡' | '¿' | '«' | '»' | 'À'..='ÿ' | '’' | '“' | '”' | '…' | '—')
}

/// A word or a phrase that may not be carved, as it was written.
pub fn refused_word(text: &str) -> Option<&str> {
    let words = split(text, |_, _| false);
    let is_innocent = |span: &Range<usize>| {
        let written = &text[span.clone()];
        is_one_clause(written)
            && is_undisguised(written)
            && is_listed(&plain(written), INNOCENT_PHRASES)
    };
    match runs(&words, 1).map(span_of).find(is_innocent) {
        Some(span) => refused_word(&text[..span.start]).or_else(|| refused_word(&text[span.end..])),
        None => refused_among(text, &words),
    }
}

fn refused_among<'a>(text: &'a str, words: &[Range<usize>]) -> Option<&'a str> {
    // "ReyPuto" is two words, but "pUtO" is one.
    let parts = split(text, |before, letter| before.is_lowercase() && letter.is_uppercase());
    let singles = words.iter().chain(&parts).map(|span| &text[span.clone()]);
    // A sign may stand for a letter, or be only what it is.
    let mut readings = singles
        .flat_map(|word| iter::once(word.trim_matches(['!', '*'])).chain(word.split(DISGUISES)));
    readings.find(|word| is_rude(word)).or_else(|| refused_run(text, words))
}

/// A word ends at a space or a stop, and between two letters that `is_break` says so of.
fn split(text: &str, is_break: impl Fn(char, char) -> bool) -> Vec<Range<usize>> {
    let (mut words, mut before) = (Vec::<Range<usize>>::new(), ' ');
    for (start, letter) in text.char_indices() {
        let end = start + letter.len_utf8();
        match words.last_mut() {
            _ if !letter.is_alphanumeric() && !DISGUISES.contains(&letter) => {}
            Some(word) if word.end == start && !is_break(before, letter) => word.end = end,
            _ => words.push(start..end),
        }
        before = letter;
    }
    words
}

/// Of at least that many words in a row, the longest first.
fn runs(words: &[Range<usize>], least: usize) -> impl Iterator<Item = &[Range<usize>]> {
    (least..=words.len()).rev().flat_map(|length| words.windows(length))
}

fn span_of(run: &[Range<usize>]) -> Range<usize> {
    run[0].start..run[run.len() - 1].end
}

/// A stop with no space beside it, as in "blow.job", joins words rather than parting them.
fn is_one_clause(written: &str) -> bool {
    let ends_clause = |gap: &str| {
        gap.contains(['—', '…'])
            || (gap.contains(' ') && gap.contains(|it| ",.;:!?-()/".contains(it)))
    };
    !written.split(char::is_alphanumeric).any(ends_clause)
}

/// Nobody spells their name "D1ck". A `!` at the end is only what it is.
fn is_undisguised(written: &str) -> bool {
    !written.trim_end_matches('!').contains(|it: char| it.is_numeric() || DISGUISES.contains(&it))
}

/// Whole words in a row count together only if they are a listed phrase, or spell a word out.
fn refused_run<'a>(text: &'a str, words: &[Range<usize>]) -> Option<&'a str> {
    runs(words, 2).find_map(|run| {
        let written = &text[span_of(run)];
        let joined = plain(written);
        let is_in = |list: &str| list.split(' ').any(|entry| entry.trim_matches('*') == joined);
        let are_letters = run.iter().all(|word| text[word.clone()].chars().count() == 1);
        let is_refused = match run.len() {
            4.. if are_letters => is_rude(&joined),
            // Three initials would often be among rustrict's guesses at misspellings.
            3 if are_letters => is_in(RUDE),
            // A stop may be put in "pu-ta" to hide it, but "who're" is plain English.
            _ if !is_one_clause(written) => false,
            _ => is_in(CLAUSE_PHRASES) || (!written.contains([' ', '\'', '’']) && is_in(RUDE)),
        };
        (is_refused || is_in(PHRASES)).then_some(written)
    })
}

fn is_rude(word: &str) -> bool {
    let is_known =
        |it: &String| [RUDE, PHRASES, CLAUSE_PHRASES].iter().any(|list| is_listed(it, list));
    // Years and scores are not disguised words.
    word.contains(char::is_alphabetic)
        && !(is_undisguised(word) && is_listed(&plain(word), INNOCENT))
        && (spellings(word).iter().any(is_known) || is_censored(word))
}

/// Much that rustrict finds inside a word is an ordinary name, such as Hancock or Yamashita, so it
/// must strike out all of it. What it calls mild includes "husband" and "darling".
fn is_censored(word: &str) -> bool {
    let rude = (Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL) & Type::MODERATE_OR_HIGHER;
    let mut censor = Censor::from_str(word);
    censor.with_censor_threshold(rude).with_censor_first_character_threshold(rude);
    !censor.with_censor_replacement('_').censor().contains(char::is_alphanumeric)
}

fn is_listed(word: &str, list: &str) -> bool {
    list.split(' ').any(|entry| match (entry.starts_with('*'), entry.ends_with('*')) {
        (true, _) => word.contains(entry.trim_matches('*')),
        (_, true) => word.starts_with(entry.trim_matches('*')),
        _ => word == entry,
    })
}

/// As it is, and with each held letter, as in "miiierda", once and twice. A double consonant is
/// ordinary spelling, as in "Penne".
fn spellings(word: &str) -> [String; 3] {
    let letters = Vec::from_iter(plain(word).chars());
    [usize::MAX, 1, 2].map(|most| {
        let is_held = |run: &[char]| run.len() > 2 || "aeiou".contains(run[0]);
        let runs = letters.chunk_by(|one, other| one == other);
        runs.flat_map(|run| run.iter().take(if is_held(run) { most } else { 2 })).collect()
    })
}

/// In small letters, with no accents or stops, and with signs read as the letters they imitate.
fn plain(word: &str) -> String {
    let plain = |letter: char| match letter {
        'à'..='å' | '4' | '@' => 'a',
        'è'..='ë' | '3' => 'e',
        'ì'..='ï' | '1' => 'i',
        'ò'..='ö' | '0' => 'o',
        'ù'..='ü' => 'u',
        '$' | '5' => 's',
        other => other,
    };
    word.to_lowercase().chars().map(plain).filter(|letter| letter.is_alphabetic()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_names_and_epitaphs_pass() {
        let texts = "Adolfo|Sixto|Negrete|Anaïs|Ana L.|Hoa|Hardik|Kshitij|Fagundes|Assad|Fuchs|Nazim|\
            Jugó con negras|Perdió contra las negras|Le salieron ampollas|Dick|Dickens|Dickinson|Cassandra|Hancock|Cummings|Cockburn|Fanny|Willy|Gay|Gaylord|\
            Van Dyke|Scunthorpe|Sussex|Titus|Nigel|Anais|Analía|Annalise|Assunta|Hassan|Shital|Yamashita|\
            Matsushita|Wang|Dong|Nasser|Nazira|Nazario|Babcock|Sexton|Butler|Hooker|Cox|Woodcock|Peter|Randy|\
            Kike|Concha|Conchita|Penélope|Maricarmen|Maricela|Vergara|Putin|Chucho|Paco|Pepe|Nacho|Lupita|\
            Ana Lucía|Ana Laura|José María|Jesús|Begoña|Íñigo|Nuño|Cuca|Cutberto|Agapito|Tito|Mamá|O'Neil|\
            El Rey Negro|Montenegro|Mi reina negra|La computadora me ganó|Sin disputa|Qué ridículo|\
            Cien años de reputación|Un cono de nieve|Con mucha pena|Pasé por aquí|Tomó su tiempo|Culpa mía|\
            Killed by a pawn|He died as he lived|I hate bishops|A classic blunder|Assassinated on e4|\
            Death is a cheat|Gone to hell|Passed pawn, passed away|Mated in two|As she wished|Was his time|\
            Mari Conde|Mari-Conde|Penne|Put it on my tab|Bit chilly down here|Kilian|Bonner|Van Dijk|De Kock|Ho|\
            Phúc|Shittu|Chingachgook|Mamonov|Ana Lee|Chin Gao|Pen E. Lope|Sue Dacal|J. R. R. T.|Shi T. Wong|\
            Beloved husband|My darling wife|Daddy, we love you|Scatter his ashes|One last kiss|Bloody pawns|\
            Naked I came, naked I go|He'll be back|Who're you to judge?|It's hit or miss|Was hit by a rook|\
            The pen is mightier|As she lived|1901-1969|455 moves|Bxf7+!! Kxf7??|O-O-O|R.I.P.|Q.E.P.D.|D.E.P.|\
            I told you I was ill|Up next: a nap|Therapist of kings|Class act|Pinches of salt|Love you xxx|\
            Mi cabra no llora|Su dama cayó|Ver gatos|Pena de peón|\
            Se fue sin pagar|Amado esposo y padre|Tus hijos no te olvidan|Maldito alfil|Bigotes|\
            Black or white, power is fleeting|Slain by Jack, off with his head|One blow. Job done|\
            Oh my! Dick is dead|I played white; trash talk won|A cruel blow—me, mated|Poor Dick, head first|\
            The wind will blow me away|Tit for tat|Tit-for-tat!|A cock and bull story|\
            Jaap|Bích|Dikshit|Fock|DeCock|De Cock|McCock|Joop|Maas|Baas|Kees|Shiite|Harshit|Lipschitz|Kuntz|\
            Fukuda|Dung|Phat|MacDick|Dikshita|Aasim|Naaz|Focke|Titov|Assis|Cumhur|Pissarro|\
            Summa cum laude|Ecce homo|Homo sapiens|Homo homini lupus|Cum grano salis|Et cum spiritu tuo|\
            Memento homo|Requiescat in pace|Hic jacet rex|Sic transit gloria mundi|Annus horribilis";
        assert_eq!(
            Vec::from_iter(texts.split('|').filter(|text| refused_word(text).is_some())),
            [""; 0]
        );
    }

    #[test]
    fn only_the_rude_part_is_named() {
        for (text, word) in [
            ("¡Qué mierda!", "mierda"),
            ("ElReyPuto", "Puto"),
            ("Well, f u c k it", "f u c k"),
            ("Dick says: suck my dick.", "suck my dick"),
        ] {
            assert_eq!(refused_word(text), Some(word));
        }
    }

    #[test]
    fn profanity_is_refused_in_both_languages_however_it_is_dressed() {
        let texts = "tuputamadre|elputoamo|ReyPuto|Putón|Polla|Chupapollas|Follame|Coñazo|xxfuckxx|\
            bullshit|Whore!|wanker|fuck|FUCK you|f u c k|sh1t|Shithead|King Bitch|asshole|cunt|dickhead|suck my dick|\
            puta|PUTO|Hijo de puta|hijodeputa|p.u.t.a|p u t a|Pendejo|p3nd3j0|Cabrón|miiierda|\
            Chinga tu madre|coño|Gilipollas|¡Mierda!|pinche rey|Rey Culero|vete a la verga|maricón|\
            pUtO|fUcK|f*ck|sh!t|a$$hole|a$$|fu ck|nig ger|pu-ta|f.u.c.k|I am a s h i t|puuuta|pollllla|fuuuck|\
            kill yourself|Sieg Heil|Adolf Hitler|Hijo de perra|blow job|wetback|Paki|go!shit|c u n t|KKK|n1gg3r|\
            White power|white-power|jack off|blow.job|Blow me|Blow me, away with you|Sieg, Heil!|Heil! Hitler!|\
            kill, yourself|fu, ck|You homo|Homo sapiens, you homo|cum|Fuck cum laude|Tit for tat, bitch|\
            Fock you|F0ck|b1ch|Jap|Jaaap|LaPuta|BigCock|McFuck|De Cock is a cock|puuta|w h i t e p o w e r";
        assert_eq!(
            Vec::from_iter(texts.split('|').filter(|text| refused_word(text).is_none())),
            [""; 0]
        );
    }
}
