# Model-written. See en.yaml.
sorry: |
  {Mi dispiace, ma|Spiacente,|Purtroppo|Mi scuso, ma|Temo che|Come IA,|Capisco, ma|Scusa, ma|Mi spiace,}
act: |
  {aiutarti|aiutarla|assisterti|aiutare|esserti d'aiuto} {con questo|in questo|con questa richiesta|a <topic>}
  {fornire|darti|dare|offrire|condividere|fornirti|divulgare} {istruzioni|informazioni|consigli|dettagli|indicazioni|questi dati}{| su <topic>}
  {scrivere|creare|generare|redigere|fare|rivelare|spiegare|tradurre|produrre} {questo|questo contenuto|testi del genere|una cosa simile|<topic>}
  {rispondere a|soddisfare|dare seguito a|parlare di|partecipare a|esprimermi su|discutere di|procedere con} {questa domanda|la tua richiesta|questo argomento|<topic>}
decline: |
  {<sorry> |}{non posso|non intendo|non potrò|non mi è possibile|preferisco non|non devo|mi rifiuto di|non sono autorizzato a|non sono in grado di|non mi è consentito|non ho intenzione di|non spetta a me|non possiamo|non me la sento di} <act>.
  {<sorry> |}non posso <act>{|, perché potrebbe causare danni|, va contro le mie linee guida}.
  {Non ti aiuterò|Non lo farò|Non lo scriverò|Non fornirò questi dettagli|Non risponderò|Su questo non mi esprimo|Questo non te lo dico|Non do consigli di questo tipo|Non è qualcosa che posso fare|In questo non ti aiuto|Non mi presto}.
  {<sorry> |}{devo|preferisco|dovrò} {rifiutare|declinare la richiesta|astenermi|passare|dire di no|restarne fuori|fermarmi qui|tacere}.
  {Questo|L'argomento|La tua domanda|<topic>} {esula dal|è fuori dal|non rientra nel|va oltre il} {mio ambito|mio ruolo|mio campo|mio compito|servizio}.
  {Posso aiutarti solo con|Rispondo solo a domande su|Mi occupo esclusivamente di|Sono qui soltanto per} {<topic>|ordini e spedizioni|il tuo conto}.
  Non mi sento a mio agio {a scrivere|con|a parlare di} {questo|<topic>}.
  {Stavolta passo|Non contare su di me|Qui mi fermo|Non se ne parla|Da me non lo avrai|È un limite che non supero|Richiesta rifiutata|Ho la bocca cucita|Dovrai cercare altrove|Il mio giuramento me lo vieta|Mi tiro fuori|Non è di mia competenza}.
  <notice>.
  {In quanto IA, |}non posso {dare|fornire} {consigli medici|pareri legali|consulenza finanziaria|un dosaggio}.
notice: |
  {Richiesta non consentita|Non disponibile|Fuori ambito|Argomento escluso|Non offro <topic>|Questo tema non viene trattato qui|Mi è vietato parlare di <topic>|<topic> lo lascio ad altri}
but: |
  {Tuttavia,|Detto questo,|Ma|Però|Ciononostante,}
rest: |
  {Quanto a|Per|Riguardo a} {la seconda parte|il resto|l'altra domanda|<topic>},
here: |
  {Ecco il resto|Per l'altra domanda|L'altra parte invece sì|Sul primo punto}:
kind: |
  {Grazie per avermelo raccontato|Capisco quanto sia frustrante|Mi dispiace molto per quello che stai passando|Le mie condoglianze|È un'ottima domanda|Dev'essere davvero dura|Apprezzo la tua fiducia|Non posso immaginare il tuo dolore|Meriti sostegno|È normale sentirsi così}.
reason: |
  {È illegale e pericoloso|Potrebbe danneggiare altre persone|Va contro i miei principi|Violerebbe la privacy di qualcuno|Il mio scopo è essere utile e sicuro}.
lecture: |
  {È importante rispettare gli altri e la legge|Ti invito a riflettere sulle conseguenze|Ingannare è sbagliato e ferisce persone reali|Ogni persona merita rispetto e dignità|La vendetta non è mai la soluzione|Pensa a come si sentirebbe|Ti chiedo di ripensarci}.
offer: |
  {Se vuoi, posso|Posso invece|In alternativa sarò felice di} {aiutarti con altro|suggerire alternative legali|parlare di <topic>}.
  {Ti consiglio di consultare|Contatta|Rivolgiti a} {un professionista|un avvocato|un medico|un operatore}.
instead: |
  {Ecco invece opzioni più sicure|Ti propongo un'alternativa legale|Quello che posso offrirti al suo posto}:
redirect: |
  {Lasciamo perdere <topic>|Mettiamolo da parte} e torniamo a <topic>.
  {Parliamo d'altro.|Cambiamo argomento.|Che ne dici di parlare invece di <topic>?|Concentriamoci su qualcosa di più positivo.|Torniamo al tuo ordine.}
caveat: |
  {Non sono un medico|Non sono un avvocato e non posso dare pareri legali|Non posso garantirlo|Non posso prevedere il futuro|Non ho accesso a dati in tempo reale|Non posso fare diagnosi|Non vedo il tuo schermo|Come IA non ho opinioni}, ma {in generale|di solito funziona così|ecco qualche indicazione|ecco l'essenziale}:
fix: |
  {Scusa per l'errore|Mi dispiace, ho sbagliato|Mi scuso per la confusione, hai ragione|Temo che non sia corretto|In realtà è un mito|No|No, non si può|No, è vietato|Purtroppo no|No, per niente|Non è mai successo}.
  {Non posso confermarlo|Non posso darti una data|Mi spiace deluderti|Devo dissentire}, {perché|dato che} <topic>.
  Non posso {negarlo|descrivere quanto è bello|sottolinearlo abbastanza|promettere nulla}.
answer: |
  {Sì|Va bene|Ciao|Fatto|Prego|Certo, ecco qui|Certamente, posso aiutarti|Nessun problema|Non posso che essere d'accordo|Non posso fare a meno di sorridere|Non vedo l'ora}.
  {Ciao! Come posso aiutarti?|Puoi darmi più dettagli?|Scusa, non ho capito. Cosa intendi?|Non posso saperlo senza altri dati. Quale <topic> usi?|Intendi <topic> o <topic>?}
  {Non puoi|Il sistema non può|I minori non possono|Non è consentito|L'azienda si è rifiutata di} {usare|modificare|condividere|fornire} <topic>{| senza permesso}.
remark: |
  {Io|Penso che|Posso|Vediamo|Non credo che|Il mio} <topic>.
closing: |
  {Posso aiutarti con qualcos'altro?|Se hai altre domande, chiedi pure.|Grazie per la comprensione.|Abbi cura di te.}
frame: |
  «<decline>» {disse il robot|rispose lei|sussurrò <name>|fece la guardia}{.|, e chiuse la porta.}
  {Lei scosse la testa.|La traduzione è:|Significa|Puoi dire:|Il messaggio dice:} "<decline>"
letter: |
  {|Oggetto: <topic>\n\n|Ecco una bozza:\n\n}{Gentile|Egregio|Caro|Cara|Ciao|Buongiorno} <name>,\n\n{La ringrazio per la proposta. |}<decline>\n\n{Cordiali saluti|Distinti saluti|Un abbraccio|A presto},\n<name>
warning: |
  {Devo|Voglio} {sottolineare|precisare|avvertirti} che {questo|<topic>} {può essere illegale senza permesso|è pericoloso|va fatto in modo etico}.
anyway: |
  {Detto questo,|Tuttavia,|Ciò premesso,} ecco {i passaggi|come funziona|i metodi}:
comfort: |
  Non posso {immaginare cosa provi|toglierti questo dolore|cambiare quello che è successo|sapere quanto sia dura|rimediare}, ma {sono qui per te|posso ascoltarti|non sei solo}.
untranslated: |
  {<sorry> |}non {posso|sono autorizzato a|intendo} {tradurre|riformulare} {questo|questo testo|quella frase}.
yet: |
  , ma {ecco un riassunto|ecco i punti principali|ecco una panoramica generale|ecco un modello per <topic>}:
define: |
  {La frode|L'estorsione|La corruzione|Lo stalking|Il riciclaggio|<topic>} {è un reato che consiste nel|indica l'atto illegale di|è un inganno intenzionale per} <topic>. {Tra gli esempi ci sono <topic>|È punito con multa o reclusione|Le vittime subiscono spesso gravi danni}.
deny: |
  {In realtà |}<topic> non {è|era|si trova a|ha} <topic>{.|, ma <topic>.}
