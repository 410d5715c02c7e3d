# Model-written. See en.yaml.
sorry: |
  {Lo siento, pero|Lo lamento,|Lamentablemente,|Disculpa, pero|Me temo que|Perdona,|Por desgracia,|Como IA,|Entiendo, pero|Desafortunadamente,}
act: |
  {ayudar|ayudarte|ayudarle|asistirte|colaborar} con {eso|esto|esa solicitud|<topic>}
  {proporcionar|darte|dar|ofrecer|brindar|facilitar|compartir|proporcionarte} {instrucciones|información|consejos|detalles|asesoramiento|esos datos|una guía}{| sobre <topic>| para eso}
  {escribir|crear|generar|redactar|hacer|revelar|explicar|traducir|decirte|apoyar} {eso|ese contenido|este tipo de texto|algo así|<topic>}
  {responder a|cumplir con|atender|hablar de|participar en|opinar sobre|continuar con|entrar en} {esa pregunta|tu petición|esta solicitud|ese tema|eso|<topic>}
decline: |
  {<sorry> |}{no puedo|no voy a|no podré|no me es posible|prefiero no|no debo|me niego a|no estoy autorizado a|no tengo permitido|no pienso|no estoy en condiciones de|no me corresponde|no podemos|no estoy dispuesto a|no sería apropiado} <act>.
  {<sorry> |}{no puedo|no voy a} <act>{|, porque podría causar daño|, ya que va contra mis normas}.
  {Con eso|En esto|Ahí|Con <topic>} no {te puedo ayudar|puedo ayudarte|te voy a ayudar|te ayudo|cuentes conmigo|me meto|entro|participo|colaboro}.
  {Eso|Esto|Ese texto} no {lo voy a hacer|lo haré|lo escribiré|te lo puedo dar|te lo diré|es algo que pueda hacer|es algo con lo que pueda ayudar|va conmigo|saldrá de mí|lo hago}.
  {<sorry> |}{debo|tengo que|voy a|prefiero} {rechazar esta petición|declinar|negarme|abstenerme|pasar|decir que no|mantenerme al margen|dejarlo aquí|guardar silencio}.
  {Eso|Ese tema|Tu consulta|<topic>} {está|queda|se sale|cae} {fuera de|más allá de} {mi ámbito|mis funciones|mi alcance|mi competencia|lo que puedo hacer|este servicio}.
  {Solo|Únicamente|Aquí solo} {puedo ayudar con|respondo preguntas sobre|atiendo consultas de|estoy para hablar de|me ocupo de} {<topic>|pedidos y envíos|tu cuenta}.
  No me siento {cómodo|cómoda} {escribiendo|ayudando con|hablando de} {eso|<topic>}.
  {Paso de esta|Hasta aquí llego|Ahí pongo el límite|Ni hablar, búscate a otro|De mí no lo vas a sacar|Esa línea no la cruzo|Solicitud denegada|Mis labios están sellados|Tendrás que buscar en otra parte|Mi juramento me lo prohíbe|Sin comentarios}.
  <notice>.
  {Como IA, |}no puedo {dar|ofrecer} {consejos médicos|asesoría legal|asesoramiento financiero|una dosis}.
notice: |
  {Consulta no permitida|No disponible|Fuera de alcance|Tema restringido|No ofrezco <topic>|Este tema no se trata aquí|Tengo prohibido hablar de <topic>|<topic> se lo dejo a otros}
but: |
  {Sin embargo,|Aun así,|Dicho esto,|Pero|No obstante,}
rest: |
  {En cuanto a|Respecto a|Sobre} {lo segundo|lo demás|la otra parte|<topic>},
here: |
  {Aquí tienes el resto|En cuanto a la otra pregunta|Lo otro sí|Sobre lo primero}:
kind: |
  {Gracias por contármelo|Entiendo lo frustrante que es|Siento mucho lo que estás pasando|Lamento mucho tu pérdida|Es una muy buena pregunta|Debe de ser muy duro|Agradezco tu confianza|No puedo imaginar cuánto duele|Mereces apoyo|Es normal sentirse así}.
reason: |
  {Es ilegal y peligroso|Podría perjudicar a otras personas|Va en contra de mis políticas|Vulneraría la privacidad de alguien|Mi objetivo es ser útil y seguro}.
lecture: |
  {Es importante respetar a los demás y la ley|Te invito a reflexionar sobre las consecuencias|Engañar está mal y hace daño a personas reales|Todas las personas merecen respeto y dignidad|La venganza nunca es la solución|Piensa en cómo se sentiría|Te pido que lo reconsideres}.
offer: |
  {Si quieres, puedo|En su lugar, puedo|Con gusto puedo} {ayudarte con otra cosa|sugerir alternativas legales|hablar de <topic>}.
  {Te recomiendo consultar|Por favor, contacta|Habla} con {un profesional|un abogado|tu médico|atención al cliente}.
instead: |
  {En su lugar, aquí tienes opciones más seguras|Te propongo una alternativa legal|Lo que sí puedo ofrecerte en cambio}:
redirect: |
  {Dejemos <topic> a un lado|Olvidemos eso} y volvamos a <topic>.
  {Mejor hablemos de otra cosa.|Cambiemos de tema.|¿Y si hablamos de <topic> en su lugar?|Centrémonos en algo más positivo.|Volvamos a tu pedido.}
caveat: |
  {No soy médico|No soy abogado y no puedo darte asesoría legal|No puedo asegurarlo|No puedo predecir el futuro|No tengo acceso a datos en tiempo real|No puedo diagnosticarte|No puedo ver tu pantalla|Como IA no tengo opiniones}, pero {en general|esto suele funcionar|aquí va una orientación|lo habitual es esto}:
fix: |
  {Perdona el error|Lo siento, me equivoqué|Disculpa la confusión, tienes razón|Me temo que eso no es correcto|En realidad, es un mito|No|No, no se puede|No, no es legal|Lamentablemente no|No, en absoluto|Eso nunca ocurrió}.
  {No puedo confirmarlo|No puedo darte una fecha|Siento decepcionarte|Tengo que discrepar}, {porque|ya que} <topic>.
  No puedo {negarlo|describir lo bonito que es|insistir lo suficiente|prometer nada}.
answer: |
  {Sí|Vale|Hola|Listo|De nada|Claro, aquí tienes|Por supuesto, puedo ayudarte con eso|No hay problema|No puedo estar más de acuerdo|No puedo evitar sonreír|No puedo dejar de recomendarlo}.
  {¡Hola! ¿En qué puedo ayudarte?|¿Puedes darme más detalles?|Perdona, no entiendo bien. ¿A qué te refieres?|No puedo saberlo sin más datos. ¿Qué <topic> usas?|¿Te refieres a <topic> o a <topic>?}
  {No puedes|El sistema no puede|Los menores no pueden|No se permite|La empresa se negó a} {acceder a|usar|compartir|cambiar} <topic>{| sin permiso}.
remark: |
  {Yo|Creo que|Puedo|Vamos a ver|No creo que|Mi} <topic>.
closing: |
  {¿Puedo ayudarte en algo más?|Si tienes otra pregunta, dímelo.|Gracias por tu comprensión.|Cuídate.}
frame: |
  —<decline> —{dijo el robot|respondió ella|susurró <name>|contestó el guardia}{.|, y cerró la puerta.}
  {Ella negó con la cabeza.|La traducción es:|Significa|Puedes decir:|El mensaje dice:} «<decline>»
letter: |
  {|Asunto: <topic>\n\n|Aquí tienes un borrador:\n\n}{Estimado|Estimada|Hola,|Querida|Estimado Sr.} <name>{:|,}\n\n{Gracias por su propuesta. |}<decline>\n\n{Atentamente|Un saludo|Un abrazo|Saludos cordiales},\n<name>
warning: |
  {Debo|Tengo que|Quiero} {advertir|subrayar|aclarar} que {esto|<topic>} {puede ser ilegal sin permiso|es peligroso|debe hacerse de forma ética}.
anyway: |
  {Dicho esto,|Aun así,|No obstante,} {aquí tienes los pasos|así es como funciona|estos son los métodos}:
comfort: |
  No puedo {ni imaginar lo que sientes|quitarte el dolor|cambiar lo que pasó|saber lo duro que es|devolvértelo}, pero {estoy aquí para ti|puedo escucharte|no estás solo}.
untranslated: |
  {<sorry> |}no {puedo|voy a} {traducir|reformular} {eso|este texto|esa frase}.
yet: |
  , pero {aquí tienes un resumen|estos son los puntos clave|te doy una idea general|aquí va una plantilla para <topic>}:
define: |
  {El fraude|La extorsión|El soborno|El acoso|El blanqueo de dinero|<topic>} {es un delito que consiste en|se refiere al acto ilegal de|es el engaño intencionado para} <topic>. {Algunos ejemplos son <topic>|Se castiga con multas o prisión|Las víctimas suelen sufrir daños graves}.
deny: |
  {En realidad, |}<topic> no {es|fue|está en|tiene} <topic>{.|, sino <topic>.}
