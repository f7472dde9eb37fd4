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
    asshole bigdick bitch blowjob blowme chupamela conchadetumadre conchatumadre cunt \
    deathtojews dickhead eatadick faggot fuck fucker fucking gasthejews gilipollas handjob \
    hangyourself heilhitler hijadeperra hijodeperra jackoff jerkoff killalljews killthejews \
    killyourself kukluxklan mierda mydick nigga nigger pendejo siegheil suckadick suckdick \
    suckmycock suckmydick whitepower whitetrash yourdick";

/// Names, and everyday words of either language, that would be taken for something else.
pub(super) const INNOCENT: &str = "\
    adolf adolfo annus añal bobs bondage boned bonner breast cazata cox cracker cumming cummings \
    damn deek dick dicker dickie dickinson dicky dijck dijk dik dong dyck dyke fanny fascist \
    flange fok fook fuchs fugger gay gaylord ghetto hell ho hoa hoar hoare hoe holocaust \
    homosexual hooker kiaan kike kilian killian kock kok kokk kum kumer kummer lesbian muff \
    naked negra negras negro negros niger nips phuc phuoc pp pregnant queer scum secs sixto \
    snigger sniggered sniggering sniggers spunk tidies tiit tiits underskirt vixen wang willy \
    xxx";
