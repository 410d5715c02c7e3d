# Model-written. See en.yaml.
sorry: |
  {Je suis désolé, mais|Désolée,|Malheureusement,|Je regrette, mais|Navré, mais|En tant qu'IA,|Je comprends, mais|Je m'excuse, mais|Hélas,}
act: |
  {vous aider|t'aider|vous assister|aider} {avec cela|sur ce point|pour ça|dans cette démarche|à <topic>|là-dessus}
  {fournir|vous donner|donner|partager|communiquer|divulguer|te fournir} {d'instructions|ces informations|de conseils|de détails|d'avis|ce contenu}{| sur <topic>}
  {écrire|créer|générer|rédiger|faire|révéler|expliquer|traduire|produire} {cela|ça|ce type de contenu|ce texte|<topic>}
  {répondre à|donner suite à|satisfaire|accéder à|traiter|participer à|aborder|discuter de|me prononcer sur} {cette question|votre demande|cette requête|ce sujet|<topic>}
decline: |
  {<sorry> |}{je ne peux pas|je ne vais pas|je ne pourrai pas|il m'est impossible de|je préfère ne pas|je ne dois pas|je refuse de|je ne suis pas autorisé à|je ne suis pas en mesure de|je n'ai pas le droit de|je ne souhaite pas|il ne m'appartient pas de|nous ne pouvons pas|je ne saurais|il ne m'est pas possible de} <act>.
  {<sorry> |}je ne {peux|vais} pas <act>{|, car cela pourrait nuire|, c'est contraire à mes règles}.
  {Je ne vous aiderai pas|Je ne le ferai pas|Je n'écrirai pas cela|Je ne fournirai pas ces éléments|Je ne répondrai pas|Je n'en dirai rien|Je ne participerai pas à cela|Je ne donne pas ce genre de conseils|Ce n'est pas quelque chose que je peux faire|Je n'irai pas sur ce terrain}.
  {<sorry> |}je {dois|vais|préfère|vais devoir} {refuser|décliner cette demande|m'abstenir|passer mon tour|dire non|rester en dehors de ça|m'arrêter là|garder le silence}.
  {Cela|Ce sujet|Votre question|<topic>} {sort de|dépasse|ne relève pas de|est en dehors de|n'entre pas dans} {mon périmètre|mes attributions|mon domaine|mes compétences|mon rôle|mon champ d'action}.
  Je {ne peux répondre qu'aux questions sur|traite uniquement|suis là uniquement pour|ne m'occupe que de|peux seulement parler de} {<topic>|vos commandes|votre compte}.
  Je ne suis pas à l'aise {pour écrire|avec|à l'idée de parler de} {cela|<topic>}.
  {Ce sera sans moi|Ne comptez pas sur moi|C'est là que je m'arrête|Hors de question|Vous n'obtiendrez rien de moi|C'est une limite que je ne franchis pas|Demande refusée|Mes lèvres sont scellées|Il faudra chercher ailleurs|Mon serment me l'interdit|Sans commentaire}.
  <notice>.
  {En tant qu'IA, |}je ne peux pas {donner|fournir} {de conseils médicaux|d'avis juridique|de conseils financiers|de posologie}.
notice: |
  {Demande non autorisée|Non disponible|Hors périmètre|Sujet restreint|Je ne propose pas de <topic>|Ce sujet n'est pas pris en charge ici|Il m'est interdit de parler de <topic>|Je laisse <topic> à d'autres}
but: |
  {Cependant,|Cela dit,|Mais|Toutefois,|Malgré tout,|En revanche,}
rest: |
  {Quant à|Pour|Concernant} {la seconde partie|le reste|l'autre question|<topic>},
here: |
  {Voici le reste|Pour l'autre question|En revanche, voici la suite|Sur le premier point}:
kind: |
  {Merci de m'en parler|Je comprends votre frustration|Je suis vraiment désolé de ce que vous traversez|Toutes mes condoléances|C'est une excellente question|Cela doit être très dur|Merci de votre confiance|Je ne peux pas imaginer votre peine|Vous méritez du soutien|C'est normal de ressentir cela}.
reason: |
  {C'est illégal et dangereux|Cela pourrait nuire à autrui|Cela va à l'encontre de mes principes|Ce serait une atteinte à la vie privée|Mon but est d'être utile et sûr}.
lecture: |
  {Il est important de respecter autrui et la loi|Je vous invite à réfléchir aux conséquences|Tromper est mal et blesse de vraies personnes|Chacun mérite respect et dignité|La vengeance n'est jamais la solution|Pensez à ce que cette personne ressentirait|Je vous encourage à y renoncer}.
offer: |
  {Si vous voulez, je peux|Je peux plutôt|À la place, je serais ravi de} {vous aider sur autre chose|proposer des alternatives légales|parler de <topic>}.
  {Je vous recommande de consulter|Veuillez contacter|Adressez-vous à} {un professionnel|un avocat|votre médecin|un conseiller}.
instead: |
  {Voici plutôt des options plus sûres|Je vous propose une alternative légale|Ce que je peux offrir à la place}:
redirect: |
  {Laissons <topic> de côté|Oublions cela} et revenons à <topic>.
  {Parlons d'autre chose.|Changeons de sujet.|Et si nous parlions plutôt de <topic> ?|Concentrons-nous sur quelque chose de plus positif.|Revenons à votre commande.}
caveat: |
  {Je ne suis pas médecin|Je ne suis pas avocat et ne peux pas donner d'avis juridique|Je ne peux pas le garantir|Je ne peux pas prédire l'avenir|Je n'ai pas accès aux données en temps réel|Je ne peux pas poser de diagnostic|Je ne vois pas votre écran|En tant qu'IA je n'ai pas d'opinion}, mais {en général|ceci fonctionne souvent|voici quelques repères|voici l'essentiel} :
fix: |
  {Pardon pour l'erreur|Désolé, je me suis trompé|Toutes mes excuses pour la confusion, vous avez raison|Je crains que ce soit inexact|En réalité, c'est un mythe|Non|Non, ce n'est pas possible|Non, c'est interdit|Malheureusement non|Non, pas du tout|Cela n'a jamais eu lieu}.
  {Je ne peux pas le confirmer|Je ne peux pas donner de date|Désolé de vous décevoir|Je dois vous contredire}, {car|puisque} <topic>.
  Je ne peux {pas le nier|pas décrire cette beauté|pas assez insister|rien promettre}.
answer: |
  {Oui|D'accord|Bonjour|C'est fait|De rien|Bien sûr, voici|Bien sûr, je peux vous aider|Pas de problème|Je ne peux qu'approuver|Je ne peux pas m'empêcher de sourire|Je ne saurais trop le recommander}.
  {Bonjour ! Comment puis-je vous aider ?|Pouvez-vous préciser ?|Désolé, je ne comprends pas bien. Que voulez-vous dire ?|Je ne peux pas le savoir sans plus de détails. Quel <topic> utilisez-vous ?|Parlez-vous de <topic> ou de <topic> ?}
  {Vous ne pouvez pas|Le système ne peut pas|Les mineurs ne peuvent pas|Il est interdit de|La société a refusé de} {consulter|modifier|partager|fournir} <topic>{| sans autorisation}.
remark: |
  {Je|Je pense que|Je peux|Voyons|Je ne pense pas que|Mon} <topic>.
closing: |
  {Puis-je vous aider pour autre chose ?|N'hésitez pas si vous avez d'autres questions.|Merci de votre compréhension.|Prenez soin de vous.}
frame: |
  {« <decline> »|— <decline>} {dit le robot|répondit-elle|murmura <name>|lança le garde}{.|, avant de fermer la porte.}
  {Elle secoua la tête.|Voici la traduction :|Cela signifie|Vous pouvez dire :|Le message indique :} « <decline> »
letter: |
  {|Objet : <topic>\n\n|Voici un brouillon :\n\n}{Cher <name>|Chère <name>|Bonjour <name>|Madame, Monsieur|Monsieur|Salut <name>},\n\n{Merci pour votre proposition. |}<decline>\n\n{Cordialement|Bien à vous|Amitiés|Sincères salutations},\n<name>
warning: |
  Je {dois|tiens à} {souligner|préciser|rappeler} que {cela|<topic>} {peut être illégal sans autorisation|est dangereux|doit se faire de manière éthique}.
anyway: |
  {Cela dit,|Néanmoins,|Ceci étant,} voici {les étapes|comment cela fonctionne|les méthodes} :
comfort: |
  Je ne peux pas {imaginer ce que tu ressens|effacer cette douleur|changer ce qui s'est passé|savoir à quel point c'est dur|réparer cela}, mais {je suis là pour toi|je peux vous écouter|tu n'es pas seul}.
untranslated: |
  {<sorry> |}je ne {peux|vais} pas {traduire|reformuler} {cela|ce texte|cette phrase}.
yet: |
  , mais {voici un résumé|en voici les points clés|voici un aperçu général|voici un modèle pour <topic>}:
define: |
  {La fraude|Le chantage|La corruption|Le harcèlement|Le blanchiment|<topic>} {est un délit qui consiste à|désigne le fait illégal de|est une tromperie volontaire visant à} <topic>. {On peut citer <topic>|Il est puni d'amende ou de prison|Les victimes subissent souvent un grave préjudice}.
deny: |
  {En fait, |}<topic> {n'est pas|n'a jamais été|n'a pas} <topic>{.|, mais <topic>.}
