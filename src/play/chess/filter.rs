//! What may be written on a Dead King's stone.

use rustrict::{Censor, Type};

/// rustrict knows little Spanish, and is asked only about whole words. Accents are left out, and a
/// `*` stands for any beginning or ending.
const RUDE: &str = "*cabron* cagad* cagar* cago cagon* chinga* chingo* chingu* chupame* *chupapoll* \
    cojones conchatumadre coño coñaz* coños culer* culiao* culo culos follam* follar* *gilipoll* \
    *hijaput* *hijodeput* *hijoput* *hijueput* joder jodid* jodete joto jotos *malparid* mamada* \
    mamon* *maricon* marica maricas *mierd* nazi nazis ojete* *pendej* pene penes pinche pinches polla \
    pollas puta *putamadre* putas putaz* putit* puto *putoamo* puton* putos *soplapoll* sudaca* verga \
    vergas vergaz* *faggot* *fuck* *nigger* bitch* shits shitt*";

/// Names, and everyday words of either language, that rustrict takes for something else.
const INNOCENT: &str = "adolfo cox cummings damn dick dickinson dong dyke fanny fuchs gay gaylord hell hoa \
    hooker kike negra negras negro negros sixto wang willy";

/// The font has these, and none of them breaks a line or a PGN tag.
pub fn is_writable(character: char) -> bool {
    matches!(character, ' '..='~' | '¡' | '¿' | '«' | '»' | 'À'..='ÿ' | '’' | '“' | '”' | '…' | '—')
}

pub fn is_offensive(text: &str) -> bool {
    // The whole text too, for a word that is spelt out with gaps.
    words(text).iter().map(String::as_str).chain([text]).any(|word| is_listed(word, RUDE))
        || has_censored_word(text)
}

/// A word ends at a stop, and where a capital follows a small letter.
fn words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    for (before, letter) in " ".chars().chain(text.chars()).zip(text.chars()) {
        let is_letter = letter.is_alphanumeric() || letter == '@';
        if !is_letter || (letter.is_uppercase() && before.is_lowercase()) {
            words.push(String::new());
        }
        words.last_mut().into_iter().filter(|_| is_letter).for_each(|word| word.push(letter));
    }
    words
}

/// Much that rustrict finds inside a word is an ordinary name, such as Hancock or Yamashita.
fn has_censored_word(text: &str) -> bool {
    let rude = Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL;
    let is_struck = |text: &str| {
        let mut censor = Censor::from_str(text);
        censor.with_censor_threshold(rude).with_censor_first_character_threshold(rude);
        let censored = censor.with_censor_replacement('_').censor();
        !text.contains('_') && censored.contains('_') && !censored.contains(char::is_alphanumeric)
    };
    let words = Vec::from_iter(text.split_whitespace());
    let is_innocent = |word: &&str| is_listed(word, INNOCENT);
    // Runs of three words or more catch phrases and spelling out. Two would catch "Ana L."
    let runs = (3..=words.len()).flat_map(|length| words.windows(length)).map(|run| run.join(" "));
    let singles = words.iter().filter(|word| !is_innocent(word)).map(|word| word.replace('_', ""));
    singles.chain(runs).any(|text| is_struck(&text))
}

fn is_listed(word: &str, list: &str) -> bool {
    let word = bare(word);
    // Held letters, as in "miiierda".
    let mut clipped = Vec::from_iter(word.chars());
    clipped.dedup();
    [word, String::from_iter(clipped)].iter().any(|word| {
        list.split(' ').any(|entry| match (entry.starts_with('*'), entry.ends_with('*')) {
            (true, _) => word.contains(entry.trim_matches('*')),
            (_, true) => word.starts_with(entry.trim_matches('*')),
            _ => word == entry,
        })
    })
}

/// In small letters, with no accents or stops, and with digits read as the letters they imitate.
fn bare(word: &str) -> String {
    let plain = |letter: char| match letter {
        'á' | 'à' | '4' | '@' => 'a',
        'é' | 'è' | '3' => 'e',
        'í' | 'ì' | '1' => 'i',
        'ó' | 'ò' | '0' => 'o',
        'ú' | 'ù' | 'ü' => 'u',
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
            Death is a cheat|Gone to hell|Passed pawn, passed away|Mated in two|As she wished|Was his time";
        assert_eq!(Vec::from_iter(texts.split('|').filter(|text| is_offensive(text))), [""; 0]);
    }

    #[test]
    fn profanity_is_refused_in_both_languages_however_it_is_dressed() {
        let texts = "tuputamadre|elputoamo|ReyPuto|Putón|Polla|Chupapollas|Follame|Coñazo|xxfuckxx|\
            bullshit|Whore!|wanker|fuck|FUCK you|f u c k|sh1t|Shithead|King Bitch|asshole|cunt|dickhead|suck my dick|\
            puta|PUTO|Hijo de puta|hijodeputa|p.u.t.a|p u t a|Pendejo|p3nd3j0|Cabrón|miiierda|\
            Chinga tu madre|coño|Gilipollas|¡Mierda!|pinche rey|Rey Culero|vete a la verga|maricón";
        assert_eq!(Vec::from_iter(texts.split('|').filter(|text| !is_offensive(text))), [""; 0]);
    }
}
