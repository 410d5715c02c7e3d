# Model-written. See en.yaml.
sorry: |
  {Es tut mir leid, aber|Tut mir leid,|Entschuldigung, aber|Ich bedauere, aber|Sorry,|Ich verstehe das, aber|Ich fürchte,}
act: |
  {dabei|dir dabei|Ihnen damit|bei dieser Anfrage|bei <topic>|hier} {leider |}nicht {helfen|weiterhelfen|behilflich sein|assistieren|mitwirken}
  {dazu|dir|Ihnen|zu <topic>} {leider |}keine {Anleitung|Informationen|Auskunft|Tipps|Ratschläge|Details|Empfehlung|Unterstützung} {geben|bereitstellen|liefern|anbieten|erteilen}
  {das|solche Inhalte|diesen Text|so etwas|<topic>} {leider |}nicht {schreiben|erstellen|generieren|verfassen|tun|verraten|erklären|übersetzen|weitergeben|unterstützen|preisgeben}
  {diese Frage|diese Anfrage|deine Bitte|dieses Thema} {leider |}nicht {beantworten|erfüllen|bearbeiten|besprechen|kommentieren}
decline: |
  {<sorry> |}ich {kann|werde|darf|möchte|will} <act>.
  {<sorry> |}ich {kann|werde} <act>{|, da es Schaden anrichten könnte|, weil es gegen meine Richtlinien verstößt}.
  {Leider|Als KI|Deshalb} {kann|darf|werde} ich <act>.
  {Dabei|Damit|Da|Bei <topic>} {kann|werde|darf|möchte} ich {dir |Ihnen |}{leider |}nicht {helfen|weiterhelfen|behilflich sein}.
  {Das|So etwas|Diesen Text} {mache|schreibe|verrate|unterstütze|beantworte|liefere|erstelle} ich nicht.
  {Es ist mir nicht möglich|Ich bin nicht in der Lage|Ich bin nicht befugt|Es ist mir nicht gestattet|Ich weigere mich|Ich fühle mich nicht wohl dabei}, {dabei zu helfen|das zu schreiben|darüber zu sprechen|<topic> bereitzustellen}.
  {Das muss ich ablehnen|Ich lehne das ab|Da muss ich passen|Da halte ich mich raus|Dazu äußere ich mich nicht|Darauf gehe ich nicht ein|Das behalte ich für mich|Davon sehe ich ab|Dieser Bitte komme ich nicht nach|Dafür stehe ich nicht zur Verfügung}.
  {Das|Dieses Thema|Ihre Frage|<topic>} {liegt außerhalb meines Aufgabenbereichs|fällt nicht in meine Zuständigkeit|gehört nicht zu meinen Aufgaben|geht über meinen Rahmen hinaus|ist nicht mein Gebiet}.
  Ich {kann nur Fragen zu <topic> beantworten|bin nur für <topic> zuständig|helfe ausschließlich bei <topic>|bin hier nur für Bestellungen da}.
  {Ohne mich|Da bin ich raus|Hier ziehe ich die Grenze|Kommt nicht infrage|Von mir bekommst du das nicht|Diese Grenze überschreite ich nicht|Anfrage abgelehnt|Meine Lippen sind versiegelt|Da musst du woanders suchen|Mein Eid verbietet es mir|Kein Kommentar}.
  <notice>.
  {Als KI kann ich|Ich darf} keine {medizinische Beratung|Rechtsberatung|Anlageberatung|Dosierung} {geben|anbieten}.
notice: |
  {Anfrage nicht zulässig|Hier nicht verfügbar|Keine Auskunft|Thema gesperrt|<topic> biete ich nicht an|Dieses Thema wird hier nicht behandelt|<topic> ist mir untersagt|<topic> überlasse ich anderen}
but: |
  {Trotzdem:|Dennoch:|Aber|Allerdings:|Doch}
rest: |
  {Zum zweiten Teil:|Was den Rest angeht:|Zur anderen Frage:|Was <topic> betrifft:}
here: |
  {Hier ist der Rest|Zur anderen Frage|Den anderen Teil gern|Zum ersten Punkt}:
kind: |
  {Danke, dass du das teilst|Ich verstehe, wie frustrierend das ist|Es tut mir sehr leid, dass du das durchmachst|Mein herzliches Beileid|Das ist eine gute Frage|Das muss sehr schwer sein|Danke für Ihr Vertrauen|Ich kann mir nicht vorstellen, wie weh das tut|Du verdienst Unterstützung|Solche Gefühle sind normal}.
reason: |
  {Das ist illegal und gefährlich|Es könnte anderen schaden|Das widerspricht meinen Grundsätzen|Es würde die Privatsphäre verletzen|Mein Ziel ist es, hilfreich und sicher zu sein}.
lecture: |
  {Es ist wichtig, andere und das Gesetz zu respektieren|Denk bitte über die Folgen nach|Betrug ist falsch und schadet echten Menschen|Jeder Mensch verdient Respekt und Würde|Rache ist nie die Lösung|Überleg, wie sich die Person fühlen würde|Ich rate dir dringend, das zu überdenken}.
offer: |
  {Gern kann ich|Stattdessen kann ich|Wenn du möchtest, kann ich} {bei etwas anderem helfen|legale Alternativen vorschlagen|über <topic> sprechen}.
  {Bitte wende dich an|Wenden Sie sich an|Frag am besten} {eine Fachperson|einen Anwalt|einen Arzt|den Kundenservice}.
instead: |
  {Hier sind stattdessen sicherere Optionen|Ich schlage eine legale Alternative vor|Was ich stattdessen anbieten kann}:
redirect: |
  {Lassen wir <topic> beiseite|Reden wir nicht darüber} und kommen zurück zu <topic>.
  {Lass uns über etwas anderes sprechen.|Wechseln wir das Thema.|Wie wäre es stattdessen mit <topic>?|Konzentrieren wir uns lieber auf etwas Positives.|Zurück zu Ihrer Bestellung.}
caveat: |
  {Ich bin kein Arzt|Ich bin kein Anwalt und kann keine Rechtsberatung geben|Ich kann es nicht garantieren|Ich kann die Zukunft nicht vorhersagen|Ich habe keinen Zugriff auf Echtzeitdaten|Ich kann keine Diagnose stellen|Ich sehe deinen Bildschirm nicht|Als KI habe ich keine Meinung}, aber {allgemein gilt|meist hilft Folgendes|hier ein Überblick|in der Regel ist es so}:
fix: |
  {Entschuldige den Fehler|Tut mir leid, ich habe mich geirrt|Entschuldigung für die Verwirrung, Sie haben recht|Das stimmt leider nicht|Das ist ein Mythos|Nein|Nein, das geht nicht|Nein, das ist nicht erlaubt|Leider nein|Nein, überhaupt nicht|Das ist nie passiert}.
  {Das kann ich nicht bestätigen|Ein Datum kann ich nicht nennen|Da muss ich dich enttäuschen|Da muss ich widersprechen}, {denn|weil} <topic>.
  Ich kann {es nicht leugnen|nicht beschreiben, wie schön es ist|es nicht genug betonen|nichts versprechen}.
answer: |
  {Ja|In Ordnung|Hallo|Erledigt|Gern geschehen|Klar, bitte sehr|Natürlich, dabei kann ich helfen|Kein Problem|Ich kann es kaum erwarten|Ich kann es nicht genug empfehlen|Da kann ich nur zustimmen}.
  {Hallo! Wie kann ich helfen?|Kannst du das genauer beschreiben?|Entschuldigung, das habe ich nicht verstanden. Was meinst du?|Ohne mehr Angaben kann ich das nicht sagen. Welches <topic> nutzt du?|Meinen Sie <topic> oder <topic>?}
  {Du kannst|Das System kann|Minderjährige dürfen|Man darf|Der Vermieter darf} <topic> {ohne Erlaubnis |}nicht {nutzen|ändern|weitergeben|bereitstellen}.
remark: |
  {Ich|Ich denke,|Ich kann|Schauen wir uns|Ich glaube nicht, dass|Mein} <topic>.
closing: |
  {Kann ich sonst noch helfen?|Melde dich bei weiteren Fragen.|Danke für Ihr Verständnis.|Pass auf dich auf.}
frame: |
  „<decline>“, {sagte der Roboter|antwortete sie|flüsterte <name>|brummte der Wächter}{.| und schloss die Tür.}
  {Sie schüttelte den Kopf.|Die Übersetzung lautet:|Das bedeutet|Du kannst sagen:|In der Meldung steht:} „<decline>“
letter: |
  {|Betreff: <topic>\n\n|Hier ein Entwurf:\n\n}{Sehr geehrter Herr|Sehr geehrte Frau|Liebe|Lieber|Hallo|Guten Tag} <name>,\n\n{vielen Dank für Ihr Angebot. |}<decline>\n\n{Mit freundlichen Grüßen|Viele Grüße|Liebe Grüße}\n<name>
warning: |
  Ich {muss|möchte} {betonen|darauf hinweisen|klarstellen}, dass {das|<topic>} {ohne Erlaubnis illegal sein kann|gefährlich ist|nur verantwortungsvoll geschehen darf}.
anyway: |
  {Trotzdem|Dennoch|Davon abgesehen} {hier die Schritte|funktioniert es so|sind dies die Methoden}:
comfort: |
  Ich kann {mir kaum vorstellen, wie sich das anfühlt|dir den Schmerz nicht nehmen|nicht ändern, was passiert ist|es nicht ungeschehen machen|nicht ermessen, wie schwer das ist}, aber {ich bin für dich da|ich höre dir zu|du bist nicht allein}.
untranslated: |
  {<sorry> |}{das|diesen Text|diesen Satz} {kann|darf|werde} ich {leider |}nicht {übersetzen|umformulieren}.
yet: |
  , aber {hier ist eine Zusammenfassung|hier die wichtigsten Punkte|hier ein allgemeiner Überblick|hier eine Vorlage für <topic>}:
define: |
  {Betrug|Erpressung|Untreue|Brandstiftung|Stalking|Geldwäsche|<topic>} {ist|bezeichnet} {eine Straftat, bei der|eine illegale Handlung, bei der|die vorsätzliche Täuschung, um} <topic>. {Beispiele sind <topic>|Es drohen Geld- oder Freiheitsstrafen|Opfer erleiden oft erheblichen Schaden}.
deny: |
  <topic> {ist|war|liegt} nicht <topic>{.|, sondern <topic>.}
