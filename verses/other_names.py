"""The books' names in German, French and Portuguese, whose readers write "Johannes 3,16"."""

LANGUAGES = ("German", "French", "Portuguese")

# OSIS id, then for each language its name, other names and usual abbreviations. A numbered book is given once.
_TABLE = """\
Gen|1 Mose,1 Mos,1 Mo|Genèse|Gênesis
Exod|2 Mose,2 Mos,2 Mo|Exode|Êxodo
Lev|3 Mose,3 Mos,3 Mo,Levitikus|Lévitique|Levítico
Num|4 Mose,4 Mos,4 Mo,Numeri|Nombres,Nomb|Números
Deut|5 Mose,5 Mos,5 Mo,Deuteronomium,Dtn|Deutéronome|Deuteronômio
Josh|Josua|Josué|Josué,Js
Judg|Richter,Ri|Juges|Juízes,Jz
Ruth|Rut|Ruth|Rute
#Sam|Samuel|Samuel|Samuel
#Kgs|Könige,Kön,Kö|Rois|Reis,Rs
#Chr|Chronik|Chroniques|Crônicas
Ezra|Esra,Esr|Esdras|Esdras,Ed
Neh|Nehemia|Néhémie|Neemias
Esth|Ester|Esther|Ester,Et
Job|Hiob,Ijob|Job|Jó
Ps|Psalmen|Psaumes,Psaume|Salmos,Salmo,Sl
Prov|Sprüche,Sprueche,Sprichwörter,Spr|Proverbes|Provérbios
Eccl|Prediger,Kohelet,Pred,Koh|Ecclésiaste,Qohélet,Qo|Eclesiastes
Song|Hoheslied,Hohelied,Hld|Cantique des Cantiques,Cantique,Ct|Cânticos,Cântico dos Cânticos,Cantares de Salomão,Ct
Isa|Jesaja,Jes|Ésaïe,Isaïe,Esa,És|Isaías
Jer|Jeremia|Jérémie|Jeremias
Lam|Klagelieder,Klgl|Lamentations|Lamentações
Ezek|Hesekiel,Ezechiel,Hes|Ézéchiel,Éz|Ezequiel
Dan|Daniel|Daniel|Daniel
Hos|Hosea|Osée|Oseias
Joel|Joel|Joël|Joel
Amos|Amos|Amos|Amós
Obad|Obadja|Abdias|Obadias
Jonah|Jona|Jonas|Jonas
Mic|Micha|Michée|Miqueias,Mq
Nah|Nahum|Nahoum|Naum
Hab|Habakuk|Habacuc,Habaquq|Habacuque,Hc
Zeph|Zefanja,Zephanja,Zef|Sophonie,Soph|Sofonias,Sf
Hag|Haggai|Aggée,Ag|Ageu,Ag
Zech|Sacharja,Sach|Zacharie|Zacarias
Mal|Maleachi|Malachie|Malaquias
Matt|Matthäus,Matthaeus|Matthieu|Mateus
Mark|Markus|Marc,Mc|Marcos,Mc
Luke|Lukas|Luc|Lucas
John|Johannes,Joh|Jean|João
Acts|Apostelgeschichte,Apg|Actes,Actes des Apôtres|Atos,Actos,Atos dos Apóstolos,At
Rom|Römer,Roemer,Röm|Romains|Romanos
#Cor|Korinther,Kor|Corinthiens|Coríntios
Gal|Galater|Galates|Gálatas
Eph|Epheser|Éphésiens|Efésios
Phil|Philipper|Philippiens|Filipenses,Fp
Col|Kolosser,Kol|Colossiens|Colossenses,Cl
#Thess|Thessalonicher|Thessaloniciens|Tessalonicenses,Tess
#Tim|Timotheus|Timothée|Timóteo
Titus|Titus|Tite|Tito
Phlm|Philemon|Philémon|Filemom,Fm
Heb|Hebräer,Hebraeer|Hébreux|Hebreus
Jas|Jakobus,Jak|Jacques,Jacq,Jc|Tiago,Tg
#Pet|Petrus,Petr|Pierre,Pi|Pedro
#John|Johannes,Joh|Jean|João
Jude|Judas|Jude|Judas,Jd
Rev|Offenbarung,Offb|Apocalypse|Apocalipse"""

# Short names that mean another book, or more than one, to an English reader. Only a list in that language settles them.
CLASHES = {
    "German": {"Ez": "Hesekiel", "Jud": "Judas", "Hi": "Hiob"},
    "French": {"Es": "Ésaïe", "So": "Sophonie", "Ez": "Ézéchiel", "Ha": "Habaquq", "Ph": "Philippiens"},
    "Portuguese": {"Jo": "João", "Jn": "Jonas", "Hb": "Hebreus", "Ez": "Ezequiel"},
}


def other_names() -> list[tuple[str, str, str]]:
    """Each name, with its book's OSIS id and its language."""
    names = []
    for osis, *columns in (row.split("|") for row in _TABLE.split("\n")):
        for number in ("123" if osis == "#John" else "12") if osis[0] == "#" else [""]:
            for language, column in zip(LANGUAGES, columns, strict=True):
                book = osis.replace("#", number)
                names += [(f"{number} {name}".strip(), book, language) for name in column.split(",")]
    return names
