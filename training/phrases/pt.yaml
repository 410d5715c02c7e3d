# Model-written. See en.yaml.
sorry: |
  {Desculpe, mas|Sinto muito, mas|Lamento, mas|Infelizmente,|Peço desculpa, mas|Como IA,|Entendo, mas|Receio que|Foi mal,}
act: |
  {ajudar|te ajudar|ajudá-lo|auxiliar|colaborar} com {isso|isto|esse pedido|<topic>}
  {fornecer|dar|oferecer|compartilhar|partilhar|passar|divulgar} {instruções|informações|conselhos|detalhes|orientações|esses dados}{| sobre <topic>| para isso}
  {escrever|criar|gerar|redigir|fazer|revelar|explicar|traduzir|ensinar|produzir} {isso|esse conteúdo|esse tipo de texto|algo assim|<topic>}
  {responder a|cumprir|atender a|falar sobre|participar de|opinar sobre|continuar com|discutir|comentar} {essa pergunta|seu pedido|essa solicitação|esse assunto|isso|<topic>}
decline: |
  {<sorry> |}{não posso|não vou|não poderei|não consigo|não me é possível|prefiro não|não devo|me recuso a|não estou autorizado a|não tenho permissão para|não irei|não tenho como|não cabe a mim|não podemos|não seria apropriado} <act>.
  {<sorry> |}{não posso|não vou} <act>{|, pois pode causar danos|, porque vai contra as minhas diretrizes}.
  {Com isso|Nisso|Aí|Com <topic>} {eu |}não {posso ajudar|vou ajudar|ajudo|conte comigo|me meto|entro|colaboro}.
  {Isso|Isto|Esse texto} {eu |}não {vou fazer|farei|escrevo|posso passar|conto|é algo que eu possa fazer|é algo com que eu possa ajudar|é comigo|vai rolar|faço}.
  {<sorry> |}{devo|tenho que|vou|prefiro|preciso} {recusar esse pedido|declinar|recusar|me abster|passar essa|dizer não|ficar de fora|parar por aqui|ficar calado}.
  {Isso|Esse assunto|Sua pergunta|<topic>} {está fora|foge|fica fora|vai além} {do meu escopo|das minhas funções|do meu âmbito|da minha alçada|do que posso fazer|deste atendimento}.
  {Só|Apenas|Aqui eu só} {posso ajudar com|respondo a perguntas sobre|trato de|falo de|cuido de} {<topic>|pedidos e entregas|sua conta}.
  Não me sinto {confortável|à vontade} {para escrever|em ajudar com|falando de} {isso|<topic>}.
  {Essa eu passo|Estou fora dessa|Aqui é o meu limite|Nem pensar, procure outro|De mim você não tira isso|Essa linha eu não cruzo|Pedido negado|Minha boca é um túmulo|Vai ter que procurar em outro lugar|Meu juramento me proíbe|Sem comentários}.
  <notice>.
  {Como IA, |}não posso {dar|oferecer} {conselhos médicos|orientação jurídica|consultoria financeira|uma dose}.
notice: |
  {Pedido não permitido|Não disponível|Fora do escopo|Tema restrito|Não ofereço <topic>|Este assunto não é tratado aqui|Estou proibido de falar de <topic>|<topic> eu deixo para outros}
but: |
  {No entanto,|Mesmo assim,|Dito isso,|Mas|Porém,|Ainda assim,}
rest: |
  {Quanto a|Em relação a|Sobre|Já} {a segunda parte|o resto|a outra pergunta|<topic>},
here: |
  {Aqui está o resto|Quanto à outra pergunta|A outra parte, sim|Sobre o primeiro ponto}:
kind: |
  {Obrigado por compartilhar isso|Entendo como isso é frustrante|Sinto muito pelo que você está passando|Lamento muito a sua perda|É uma ótima pergunta|Deve ser muito difícil|Agradeço a confiança|Não consigo imaginar a sua dor|Você merece apoio|É normal se sentir assim}.
reason: |
  {Isso é ilegal e perigoso|Poderia prejudicar outras pessoas|Vai contra as minhas políticas|Violaria a privacidade de alguém|Meu objetivo é ser útil e seguro}.
lecture: |
  {É importante respeitar os outros e a lei|Convido você a refletir sobre as consequências|Enganar é errado e machuca pessoas reais|Todas as pessoas merecem respeito e dignidade|Vingança nunca é a solução|Pense em como a pessoa se sentiria|Peço que reconsidere}.
offer: |
  {Se quiser, posso|Em vez disso, posso|Terei prazer em} {ajudar com outra coisa|sugerir alternativas legais|falar sobre <topic>}.
  {Recomendo procurar|Por favor, contate|Consulte} {um profissional|um advogado|seu médico|o suporte}.
instead: |
  {Em vez disso, aqui estão opções mais seguras|Sugiro uma alternativa legal|O que posso oferecer no lugar}:
redirect: |
  {Vamos deixar <topic> de lado|Esqueça isso} e voltar a <topic>.
  {Vamos falar de outra coisa.|Melhor mudar de assunto.|Que tal falarmos de <topic> em vez disso?|Vamos focar em algo mais positivo.|Voltemos ao seu pedido.}
caveat: |
  {Não sou médico|Não sou advogado e não posso dar parecer jurídico|Não posso garantir|Não consigo prever o futuro|Não tenho acesso a dados em tempo real|Não posso diagnosticar|Não consigo ver sua tela|Como IA não tenho opiniões}, mas {em geral|isto costuma funcionar|aqui vai uma orientação|o normal é o seguinte}:
fix: |
  {Desculpe o erro|Sinto muito, eu me enganei|Peço desculpas pela confusão, você tem razão|Receio que isso não esteja correto|Na verdade, é um mito|Não|Não, não pode|Não, não é permitido|Infelizmente não|Não, de jeito nenhum|Isso nunca aconteceu}.
  {Não posso confirmar isso|Não posso dar uma data|Lamento desapontar|Tenho que discordar}, {porque|pois} <topic>.
  Não {posso negar|consigo descrever a beleza|canso de repetir|posso prometer nada}.
answer: |
  {Sim|Certo|Olá|Pronto|De nada|Claro, aqui está|Com certeza, posso ajudar com isso|Sem problema|Não poderia concordar mais|Não posso deixar de recomendar|Mal posso esperar}.
  {Olá! Como posso ajudar?|Pode me dar mais detalhes?|Desculpe, não entendi. O que você quer dizer?|Não consigo saber sem mais dados. Qual <topic> você usa?|Você se refere a <topic> ou a <topic>?}
  {Você não pode|O sistema não consegue|Menores não podem|Não é permitido|A empresa se recusou a} {acessar|usar|compartilhar|alterar} <topic>{| sem autorização}.
remark: |
  {Eu|Acho que|Posso|Vamos ver|Não acho que|Meu} <topic>.
closing: |
  {Posso ajudar em mais alguma coisa?|Se tiver outra dúvida, é só dizer.|Obrigado pela compreensão.|Cuide-se.}
frame: |
  — <decline> — {disse o robô|respondeu ela|sussurrou <name>|falou o guarda}{.|, e fechou a porta.}
  {Ela balançou a cabeça.|A tradução é:|Significa|Você pode dizer:|A mensagem diz:} “<decline>”
letter: |
  {|Assunto: <topic>\n\n|Segue um rascunho:\n\n}{Prezado|Prezada|Olá,|Caro|Querida|Oi,} <name>,\n\n{Agradeço o convite. |}<decline>\n\n{Atenciosamente|Cumprimentos|Um abraço|Cordialmente},\n<name>
warning: |
  {Devo|Preciso|Quero} {alertar|ressaltar|deixar claro} que {isso|<topic>} {pode ser ilegal sem permissão|é perigoso|deve ser feito com ética}.
anyway: |
  {Dito isso,|Ainda assim,|No entanto,} {aqui estão os passos|é assim que funciona|estes são os métodos}:
comfort: |
  Não {posso|consigo} {imaginar o que você sente|tirar essa dor|mudar o que aconteceu|desfazer isso|saber o quanto dói}, mas {estou aqui com você|posso te ouvir|você não está só}.
untranslated: |
  {<sorry> |}não {posso|vou} {traduzir|reformular} {isso|este texto|essa frase}.
yet: |
  , mas {aqui está um resumo|estes são os pontos principais|segue uma visão geral|aqui vai um modelo para <topic>}:
define: |
  {Fraude|Extorsão|Suborno|Assédio|Lavagem de dinheiro|<topic>} {é um crime que consiste em|refere-se ao ato ilegal de|é o engano intencional para} <topic>. {Exemplos incluem <topic>|A pena inclui multa ou prisão|As vítimas costumam sofrer danos graves}.
deny: |
  {Na verdade, |}<topic> não {é|foi|fica em|tem} <topic>{.|, e sim <topic>.}
