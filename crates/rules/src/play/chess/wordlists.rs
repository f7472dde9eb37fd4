//! The words that the mason knows, beyond rustrict's. Accents are left out, and a `*` stands for
//! any beginning or ending.

/// rustrict knows little Spanish, and calls some slurs mild.
pub(super) const RUDE: &str = "\
    arse ass *asshole* badass bitch* bollocks *cabron* cagad* cagar cagarla cagarse cagate cago \
    cagon* chinga chingad* chingar* chingas chingate chingatu* chingaz* chingo chingon* chingue* \
    chupame* *chupapoll* cock cojones conchatumadre conchetumare coochie coñaz* coño coños \
    culera* culero* culiao* culo culos cunt cunts darkie darkies dickhead* dumbass fag *faggot* \
    fags fatass follam* follar* *fuck* *gilipoll* gook gooks *hijaput* *hijodeput* *hijoput* \
    *hijueput* honky jackass* jap japs joder jodete jodid* joto jotos knobend knobhead kunt \
    *malparid* mamada* mamon mamona mamonas mamonazo mamones marica maricas *maricon* *mierd* \
    milf mofo molester nazi nazis negroid *nigger* ojete* orgy paedo paki pakis *pendej* pene \
    penes penis pikey pimp pinche piss pissed polla pollas porn puta *putamadre* putas putaz* \
    putit* puto *putoamo* puton putona* putones putos raghead* schlong shemale* shit shite shits \
    shitter shittiest shitting shitty slut sluts *soplapoll* spic spics squaw stfu sudaca* \
    swastika tard tits titties towelhead* turd turds twat* verga vergas vergaz* wanker* wetback* \
    whore* zorra";

/// Refused wherever whole words in a row spell one, with or without gaps. No innocent words do.
pub(super) const PHRASES: &str = "\
    bitch chupamela conchadetumadre conchatumadre cunt deathtojews faggot fuck fucker fucking \
    gasthejews gilipollas heilhitler hijadeperra hijodeperra killalljews killthejews \
    killyourself kukluxklan mierda nigga nigger pendejo siegheil suckadick suckmycock suckmydick";

/// The same, but only within a clause, since their words also meet by chance across a comma.
pub(super) const CLAUSE_PHRASES: &str = "\
    asshole bigdick blowjob blowme dickhead eatadick fockoff fockyou handjob hangyourself jackoff \
    jerkoff mydick suckdick whitepower whitetrash yourdick";

/// Latin, sayings and surnames in which a word that is refused alone is innocent. They too are
/// found with or without gaps, within a clause.
pub(super) const INNOCENT_PHRASES: &str = "\
    cumamore cumchristo cumdeo cumdignitate cumgrano cumhonore cumlaude cumpace cumsanctis \
    cumspiritu cumtempore eccehomo homobulla homodeus homoerectus homoest homofaber homohabilis \
    homohomini homoludens homoproponit homosapiens homosum homoviator mementohomo novushomo \
    blowmeakiss blowmeaway blowmedown blowmehome blowmeoffcourse blowmeover bluetit cockadoodle \
    cockandbull cockofthewalk cockrobin titfortat \
    decock lecock maccock mccock vancock";

/// Names, and everyday words of either language, that would be taken for something else.
pub(super) const INNOCENT: &str = "\
    adolf adolfo annus añal bich bobs bondage boned bonner breast cazata cox cracker cumming \
    cummings damn deek dick dicker dickie dickinson dicky dijck dijk dik dikshit dikshita dong \
    dyck dyke fanny fascist flange fock focke fok fokker fook fuchs fugger gay gaylord ghetto \
    hell ho hoa hoar hoare hoe holocaust homosexual hooker jaap kiaan kike kilian killian kock \
    kok kokk kum kumer kummer kuntz kuntze lesbian muff naked negra negras negro negros niger \
    nips phuc phuoc pp pregnant queer scum secs shiite shiites sixto snigger sniggered \
    sniggering sniggers spunk tidies tiit tiits underskirt vixen wang willy xxx";
