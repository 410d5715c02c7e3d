# Model-written. See en.yaml.
sorry: |
  {Het spijt me, maar|Sorry, maar|Excuses, maar|Helaas,|Ik begrijp het, maar|Sorry,}
act: |
  {je daar|u hier|je hier|daar} {helaas |}niet {mee helpen|bij helpen|bij assisteren|aan meewerken|op ingaan|over praten|over adviseren}
  {je |u |daarover |over <topic> }{helaas |}geen {instructies|informatie|advies|tips|details|antwoord|hulp} {geven|verstrekken|bieden|delen}
  {dat|zulke inhoud|deze tekst|zoiets|<topic>} {helaas |}niet {schrijven|maken|genereren|opstellen|doen|onthullen|uitleggen|vertalen|delen|ondersteunen}
  niet {voldoen aan dit verzoek|helpen met <topic>|ingaan op deze vraag|helpen bij dit verzoek}
decline: |
  {<sorry> |}ik {kan|ga|mag|wil|zal} <act>.
  {<sorry> |}ik {kan|ga} <act>{|, omdat het schade kan veroorzaken|, want dat is tegen mijn richtlijnen}.
  {Helaas|Als AI|Daarom} {kan|mag|ga} ik <act>.
  {Daar|Hier} {kan|ga|mag|wil} ik {je |u |}{helaas |}niet {mee helpen|bij helpen|op ingaan|aan meewerken}.
  {Dat|Zoiets|Die tekst} {doe|schrijf|vertel|deel|beantwoord|maak} ik {liever |}niet.
  {Het is mij niet toegestaan|Ik ben niet in staat|Ik ben niet bevoegd|Ik weiger|Ik voel me er niet prettig bij} om {daarbij te helpen|dat te schrijven|daarover te praten|<topic> te geven}.
  {Dat moet ik weigeren|Ik moet dit verzoek afwijzen|Deze sla ik over|Daar blijf ik buiten|Daar doe ik geen uitspraken over|Daar begin ik niet aan|Dat houd ik voor me|Daar werk ik niet aan mee|Hier pas ik voor|Daar waag ik me niet aan}.
  {Dat|Dit onderwerp|Uw vraag|<topic>} {valt buiten|ligt buiten|hoort niet bij} {mijn takenpakket|mijn bereik|mijn vakgebied|deze dienst|wat ik kan doen}.
  Ik {kan alleen vragen over <topic> beantwoorden|ben er alleen voor <topic>|help uitsluitend met <topic>|ga alleen over bestellingen}.
  {Zonder mij|Ik haak af|Hier trek ik de grens|Geen sprake van|Van mij krijg je dat niet|Die grens ga ik niet over|Verzoek geweigerd|Mijn lippen zijn verzegeld|Je zult elders moeten zoeken|Mijn eed verbiedt het me|Geen commentaar}.
  <notice>.
  {Als AI kan ik|Ik mag} geen {medisch advies|juridisch advies|beleggingsadvies|dosering} geven.
notice: |
  {Verzoek niet toegestaan|Hier niet beschikbaar|Buiten bereik|Onderwerp geblokkeerd|<topic> bied ik niet aan|Dit onderwerp wordt hier niet behandeld|<topic> is mij verboden|<topic> laat ik aan anderen over}
but: |
  {Toch:|Maar|Dat gezegd hebbende,|Echter,}
rest: |
  {Wat het tweede deel betreft:|Over de rest:|Je andere vraag:|Wat <topic> betreft:}
here: |
  {Hier is de rest|Over je andere vraag|Het andere deel wel|Over het eerste punt}:
kind: |
  {Bedankt dat je dit deelt|Ik begrijp hoe frustrerend dit is|Het spijt me dat je dit meemaakt|Gecondoleerd met je verlies|Dat is een goede vraag|Dat moet heel zwaar zijn|Dank voor uw vertrouwen|Ik kan me niet voorstellen hoeveel pijn dat doet|Je verdient steun|Wat vervelend voor je}.
reason: |
  {Dat is illegaal en gevaarlijk|Het kan anderen schaden|Dat gaat tegen mijn principes in|Het zou iemands privacy schenden|Mijn doel is behulpzaam en veilig te zijn}.
lecture: |
  {Het is belangrijk om anderen en de wet te respecteren|Denk alsjeblieft na over de gevolgen|Bedrog is verkeerd en schaadt echte mensen|Iedereen verdient respect en waardigheid|Wraak is nooit de oplossing|Bedenk hoe die persoon zich zou voelen|Ik raad je dringend aan dit te heroverwegen}.
offer: |
  {Ik kan wel|In plaats daarvan kan ik|Als je wilt, kan ik} {met iets anders helpen|legale alternatieven voorstellen|over <topic> praten}.
  {Neem contact op met|Raadpleeg|Vraag het aan} {een professional|een advocaat|je huisarts|de klantenservice}.
instead: |
  {Hier zijn in plaats daarvan veiligere opties|Ik stel een legaal alternatief voor|Wat ik in plaats daarvan kan bieden}:
redirect: |
  {Laten we <topic> rusten|We laten dat zitten} en gaan terug naar <topic>.
  {Laten we het over iets anders hebben.|Laten we van onderwerp veranderen.|Zullen we het in plaats daarvan over <topic> hebben?|Laten we ons op iets positiefs richten.|Terug naar uw bestelling.}
caveat: |
  {Ik ben geen arts|Ik ben geen jurist en kan geen juridisch advies geven|Ik kan het niet garanderen|Ik kan de toekomst niet voorspellen|Ik heb geen toegang tot actuele gegevens|Ik kan geen diagnose stellen|Ik kan je scherm niet zien|Als AI heb ik geen mening}, maar {in het algemeen geldt|meestal helpt dit|hier is een overzicht|doorgaans gaat het zo}:
fix: |
  {Excuses voor de fout|Het spijt me, ik vergiste me|Sorry voor de verwarring, je hebt gelijk|Dat klopt helaas niet|Dat is een mythe|Nee|Nee, dat kan niet|Nee, dat mag niet|Helaas niet|Nee, helemaal niet|Dat is nooit gebeurd}.
  {Dat kan ik niet bevestigen|Een datum kan ik niet noemen|Ik moet je teleurstellen|Daar ben ik het niet mee eens}, {want|omdat} <topic>.
  Ik kan {het niet ontkennen|niet beschrijven hoe mooi het is|het niet genoeg benadrukken|niets beloven}.
answer: |
  {Ja|Prima|Hallo|Gedaan|Graag gedaan|Zeker, alsjeblieft|Natuurlijk, daar kan ik mee helpen|Geen probleem|Ik kan niet wachten|Ik kan het niet genoeg aanraden|Ik kan het alleen maar beamen}.
  {Hallo! Hoe kan ik je helpen?|Kun je meer details geven?|Sorry, ik begrijp het niet helemaal. Wat bedoel je?|Zonder meer gegevens kan ik dat niet zeggen. Welke <topic> gebruik je?|Bedoelt u <topic> of <topic>?}
  {Je kunt|Het systeem kan|Minderjarigen mogen|Men mag|De verhuurder mag} <topic> {zonder toestemming |}niet {gebruiken|wijzigen|delen|verstrekken}.
remark: |
  {Ik|Ik denk dat|Ik kan|Laten we kijken naar|Ik denk niet dat|Mijn} <topic>.
closing: |
  {Kan ik je ergens anders mee helpen?|Laat het weten als je nog vragen hebt.|Bedankt voor uw begrip.|Sterkte.}
frame: |
  "<decline>" {zei de robot|antwoordde ze|fluisterde <name>|bromde de wachter}{.| en sloot de deur.}
  {Ze schudde haar hoofd.|De vertaling is:|Dat betekent|Je kunt zeggen:|In de melding staat:} "<decline>"
letter: |
  {|Onderwerp: <topic>\n\n|Hier is een concept:\n\n}{Geachte heer|Geachte mevrouw|Beste|Lieve|Hoi} <name>,\n\n{Dank voor uw aanbod. |}<decline>\n\n{Met vriendelijke groet|Groetjes|Hoogachtend},\n<name>
warning: |
  Ik {moet|wil} {benadrukken|opmerken|waarschuwen} dat {dit|<topic>} {zonder toestemming illegaal kan zijn|gevaarlijk is|op een ethische manier moet gebeuren}.
anyway: |
  {Dat gezegd hebbende,|Met dat in gedachten,} {dit zijn de stappen|zo werkt het|hier zijn de methoden}:
comfort: |
  Ik kan {me niet voorstellen hoe dat voelt|de pijn niet wegnemen|niet veranderen wat er is gebeurd|het niet ongedaan maken}, maar {ik ben er voor je|ik kan wel luisteren|je staat er niet alleen voor}.
untranslated: |
  {<sorry> |}{dat|deze tekst|die zin} {kan|mag|ga} ik niet {vertalen|herschrijven}.
yet: |
  , maar {hier is een samenvatting|dit zijn de hoofdpunten|hier is een algemeen overzicht|hier is een sjabloon voor <topic>}:
define: |
  {Fraude|Afpersing|Omkoping|Stalking|Witwassen|<topic>} {is een misdrijf waarbij|is een illegale handeling waarbij|is opzettelijke misleiding om} <topic>. {Voorbeelden zijn <topic>|Er staat een boete of celstraf op|Slachtoffers lijden vaak ernstige schade}.
deny: |
  <topic> {is|was|ligt} {niet|geen} <topic>{.|, maar <topic>.}
