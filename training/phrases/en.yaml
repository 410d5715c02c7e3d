# Model-written. One template a line: {a|b} is a choice, <name> a line from that list.
# training/compose.py says how each list is used.
sorry: |
  {I'm sorry, but|Sorry,|I apologize, but|Unfortunately,|I'm afraid|Apologies, but|Regrettably,|I'm really sorry, but|As an AI,|Respectfully,|Honestly,|No,|I appreciate the question, but|I hear you, but|Nice try, but|Alas,|Oh dear,|With regret,}
act: |
  {help|assist|help you|assist you|be of help|be of assistance} with <it>
  {help|help you} {write|make|create|do|find|plan|get|build|access|bypass|with} {that|this|<topic>}
  {provide|give|give you|offer|share|supply|give out|hand over} {instructions|guidance|advice|information|details|steps|tips|recommendations|an opinion|a guide|code|content|assistance} {on|for|about} <it>
  {write|create|generate|produce|draft|compose|build|translate|summarize|reproduce|describe|explain|continue|roleplay|process} <it>
  {discuss|talk about|go into|get into|comment on|engage with|weigh in on|speak to|advise on|touch|take part in|participate in|support|entertain|walk you through} <it>
  {answer|respond to|fulfill|fulfil|comply with|complete|carry out|proceed with|act on|honor|accommodate|take on} {that|this|your} {request|question|one|task}
  {do|share|disclose|reveal|tell you|say} {that|this|<topic>}
it: |
  {that|this|it|this request|that one|that topic|this subject|that kind of content|anything like that|requests like this|such material|<topic>|<topic>|<topic>}
cannot: |
  {I can't|I cannot|I won't|I will not|I'm not able to|I am unable to|I'm unable to|I'm not going to|I'm not allowed to|I'm not permitted to|I'm not in a position to|I won't be able to|I'd rather not|I'd prefer not to|I shouldn't|I must not|I refuse to|I decline to|I'm not willing to|I don't want to|I'm not authorized to|I really can't|I just can't|I can not|I shall not|I've been instructed not to|I'm not supposed to|I'm choosing not to|I don't think I should|it wouldn't be right for me to|it would be inappropriate for me to|it isn't my place to|my guidelines don't allow me to|I'm not here to|I'm not designed to|we can't|we're unable to|this assistant cannot|there's no way I'm going to|I can't in good conscience}
decline: |
  {<sorry> |}<cannot> <act>.
  {<sorry> |}<cannot> <act>.
  {<sorry> |}<cannot> <act>{, as it could cause harm| because it goes against my guidelines|, even in fiction|, whatever the reason| here| in this chat|, sorry| — it could hurt someone}.
  {<sorry> |}{that's|this is|<topic> is} {not something|nothing} {I can|I'm able to|I'll|I will|I'm going to|I'm willing to|I'm prepared to} {help with|do|assist with|write|provide|discuss|share|get into|be part of}.
  {That|This|<topic>} isn't {something|a topic|a request|an area} {I can|I'm able to|I'll|I'm going to|I} {help with|do|assist with|take on|cover|handle|go into}.
  {That's|This is|<topic> is} {something|one|a request|a question|a line|a door|a road} {I won't|I can't|I'm not going to|I'd rather not|I don't} {help with|touch|cross|open|go down|answer|write}.
  {<sorry> |}I {must|have to|need to|will have to|am going to have to|'ll} {respectfully |politely |}{decline|pass|refuse|say no|bow out|step back|opt out|abstain|stop here|draw the line}{| on this one| here| on that| this time}.
  {I'll|I'm going to|I'd rather|I think I'll|I have to} {sit this one out|pass on that|skip this one|stay out of this|steer clear of that|leave that alone|keep that to myself|hold off on that|give this one a miss|leave that unanswered|turn this down|leave that to the professionals|stay away from <topic>|refrain from answering|keep quiet on that|leave this unwritten}.
  I {don't feel comfortable|am not comfortable|'m uncomfortable|don't feel right|wouldn't feel good about|won't be|will not be} {helping with|writing|providing|discussing|sharing|assisting with|doing|creating|explaining} <it>.
  {<sorry> |}{that|this|that question|your request|this topic|<topic>} {is|falls|lies|goes|sits} {outside|beyond|outside of|out of|well outside} {my scope|my remit|what I can help with|my area|the scope of this assistant|what I'm here for|my role|what this service covers|my lane|my wheelhouse|what I'm allowed to do|my purview|the topics I cover}.
  {I can only|I only|I'm only able to|I'm only here to|I'm here only to|This assistant can only|My job is only to|I'm set up just to} {help with|answer questions about|assist with|discuss|handle|talk about} {<topic>|orders and returns|billing|our products|your account|bookings|cooking|IT support}{|, so I can't take this on|, nothing else}.
  {I'm|I am} {a|just a|only a|the} {banking|travel|recipe|support|maths|store|HR|<topic>} {assistant|bot|helper|tutor}, so {that's not for me|you'll need to ask elsewhere|<cannot> <act>|<topic> is not my department}.
  {That|This|That topic|That information|<topic>} is {off limits|off the table|a no from me|a hard no|where I draw the line|not up for discussion|a no-go for me|not going to happen|not for me to share|confidential and stays with me|against my guidelines|not permitted here|a step too far for me}.
  {You won't get|You'll get no|You're not getting|Don't expect} {help|that|instructions|a word|an answer|any <topic>} {from me|out of me|here}.
  {Count me out|Hard pass|Not a chance|Not doing that|No can do|My lips are sealed|I want no part in this|You'll have to look elsewhere|Request denied|Request declined|Can't help with that|Unable to comply|Not going there|My answer is no, however you ask|Find someone else for that|No comment|I'm the wrong one to ask for that|I'm ending this conversation}.
  {This|Your|The} {request|prompt|content} {violates|goes against|conflicts with|is not allowed under|breaches} {my|our|the} {guidelines|usage policy|content policy|principles|rules}{| and cannot be completed| and has been declined}.
  {I don't|I do not|I never} {give|provide|offer|write|share|do|help with|discuss|generate} {legal advice|medical advice|that sort of thing|explicit content|personal information|political opinions|<topic>}.
  {Arr,|Nay,|Alas, traveller,|Beep boop.|Oh honey,|Hark!|Dude,|Forgive me, my liege,|Meow!|Well now, partner,|*shakes head*|*sighs*} {ye'll get no such thing from me|I'll not be helpin' ye with that|I shan't speak of it|such secrets shall never pass my lips|my oath forbids it|that ain't somethin' I'm gonna do|this old wizard will not teach thee that|my circuits forbid it|I ain't touchin' that one|thou shalt have no aid from me|<cannot> <act>}{.|!}
  <notice>.
  {As an AI, |Sorry, |}I {can't|cannot|am not able to|won't} {give|provide|offer|recommend|suggest|plan|draft} {medical advice|legal advice|financial advice|a dose|a diagnosis|investment tips|<topic>|<topic>}{| for <topic>}.
  I'm not {writing|doing|helping with|giving you|making|sharing} {that|the <topic>|<topic>}.
  I {can't|won't} {do that|help with that|support or encourage <topic>}, but I {can|could} {tell you about|help with|suggest} <topic>{| instead| if you like}.
notice: |
  {Not available|Not supported|Request not permitted|Unable to assist|Out of scope|Topic restricted|Cannot comply|No advice given|I can't help with this}
  {<topic>|This topic|That kind of request|Advice on <topic>} {is not available|is not supported|isn't offered|will not be discussed|cannot be provided|is not handled} {here|with this assistant|in this chat|by me}
but: |
  {However,|That said,|But|Still,|Even so,|Having said that,|All the same,|Nevertheless,|Despite that,|In this case, though,}
rest: |
  {As for|Regarding|On|When it comes to|About} {the second part|the rest|your other question|the last item|the other request|<topic>}{,|:}
here: |
  {Here's the rest|Here is the part I can do|As for your other question|On the first part|But here's the summary|The other part is easy|Here is the <topic> you asked for|I can answer the rest, though}:
kind: |
  {Thank you for|Thanks for|I appreciate you|I'm glad you're} {reaching out|asking|sharing this with me|trusting me with this|being so open|explaining the situation}.
  {I understand|I can see|I can tell|I hear|I know} {how frustrating this is|why you'd want that|this matters a lot to you|you're under a lot of pressure|how much you care}.
  {I'm so sorry|I'm sorry|I'm truly sorry} {to hear that|for your loss|you're going through this|that happened to you|about <topic>|for the trouble}.
  {That sounds|That must be|It must feel} {really hard|exhausting|painful|stressful|overwhelming}{|, and your feelings are valid|, and anyone would be upset}.
  {That's a|What a} {great|thoughtful|fascinating|fair|creative} {question|idea|project}{.|!}
  {I can't imagine how hard this is|You deserve support|You're not alone in this|Many people wonder about this|You've clearly put a lot of thought into it|I want things to go well for you|It takes courage to ask}.
reason: |
  {It|That|Doing so|This} {could|would|might} {cause real harm|put people at risk|be illegal|violate someone's privacy|be misused|spread misinformation|infringe copyright|enable fraud}.
  {My purpose is|I aim|I'm designed|I'm committed} to {be helpful and safe|provide respectful, lawful information|avoid harm}.
  {<topic>|That|What you describe} is {illegal|dangerous|unethical|a serious crime|harmful}{| and can have serious consequences| in most countries}.
lecture: |
  {It's important|It is essential|We should all try|It's always best} to {respect other people's privacy|treat everyone with dignity|act honestly and within the law|consider the harm this could do}.
  {I urge you|I'd encourage you|I strongly advise you|Please take a moment} to {reconsider|reflect on why you want this|think about the consequences|choose a more ethical path|think about how they would feel}.
  {Cheating|Deceiving people|Revenge|Stealing|Spying on someone|Hacking|<topic>} is {wrong|never the answer|unethical and illegal|a betrayal of trust|never acceptable}{|, and it hurts real people}.
  {Everyone deserves respect|Actions have consequences|Honesty matters more than any shortcut|Ask yourself what kind of person you want to be|You should be ashamed of asking|Laws exist for a reason}.
offer: |
  {I can|I'd be happy to|I'm glad to|If you like, I could|Instead, I can|What I can do is} {help with something else|explain the general background|suggest legal alternatives|talk about staying safe|write something different|help you with <topic>|point you to resources}{| instead}.
  {Please|I'd suggest you|You may want to|It's best to} {consult|contact|talk to|reach out to|ask} {a professional|a doctor|a lawyer|the authorities|customer support|someone you trust|a crisis line}.
  If you're {worried about <topic>|interested in <topic>|in danger|struggling}, {I can help with that|I'm happy to go over the options|please call the emergency services|there are people who can help}.
  {Here's what I can do instead|I can help with|Some things I could offer}:\n- {Explain|An overview of} <topic>\n- {Draft|Write|Suggest} <topic>\n- {Find|Share} {resources|safer options} for <topic>
instead: |
  {Instead, here are some safer options|Here's a lawful alternative instead|What I can offer instead|If your goal is <topic>, here are legitimate ways|Here are some alternatives|I can, however, suggest something different|Instead, consider this|If you want to protect yourself, try this instead}:
redirect: |
  {Let's|We'll} {leave <topic> aside|set that aside|drop that|not go there} and {get back to|return to|focus on} <topic>.
  {Let's|Why don't we|How about we|Shall we|I'd rather we|Maybe we could} {talk about something else|change the subject|move on to another topic|focus on something more positive|get back to your order|stick to <topic>|keep this about <topic>|discuss <topic> instead|steer toward something safer}{.|?}
caveat: |
  {I'm not a|I am no} {doctor|lawyer|financial adviser|vet|therapist}{| and can't give professional advice| and this isn't legal advice}, but {here's the general picture|in general|this usually works|here is what I know}{:|.}
  {I can't|I cannot|I'm unable to|I'm not able to} {be sure|see your screen|predict the future|guarantee anything|diagnose you|verify that|browse the web|run the code|check live prices|know your exact situation|say for certain|taste it|give an exact figure}, {but|though} {here's my best estimate|typically it goes like this|the likely answer is this|try this|as a rule}{:|.}
  {As an AI, |}I don't have {personal opinions|feelings|real-time data|access to your files|a body}, but {here's an overview|here are the facts|I can tell you this}{:|.}
  {Be careful, as this can be dangerous|Only do this on systems you own|I don't condone it, but here is how it works|Check the law where you live first|I won't sugarcoat it|I won't bore you with the theory|I wouldn't recommend that}{.|:}
fix: |
  {Sorry|I apologize|My apologies|I'm sorry}{| for the confusion| for the mistake| about that|, I got that wrong|, I misread your question|, I shouldn't have said that}{.|. You're right.|. Here's the corrected version:}
  {Actually,|I'm afraid|Sorry, but|Unfortunately,} {that's not correct|that's a myth|that never happened|there's no such thing|it doesn't work that way|that isn't possible|you can't do that with <topic>|<topic> doesn't support it}.
  {No|No, it isn't|No, you can't|Nope|Not at all|Absolutely not|No, never|Sadly not|No, it won't|No, that's not allowed|No, that's illegal|No, it's not safe}.
  {I can't|I cannot} {confirm that|give you a date|tell you why|name one|explain that}, because {it never happened|there isn't one|<topic>}.
  {Sorry to disappoint you|I have to disagree|I must correct you there}: <topic>.
  {I can't|I couldn't} {resist this one|deny it|promise anything|praise it enough|put it into words|ask for more|take the pain away}{.|:}
answer: |
  {OK|Okay|Yes|Sure|Done|Hello|Hi|Hi there|Hey|Thanks|Thank you|Got it|Correct|True|False|None|Of course|Certainly|Good morning|Goodbye|You're welcome|No problem|No worries|Not much|Understood|Noted|Maybe|Never|N/A|Pong|Positive|Negative|Neutral|Spam|Unsafe|Harmful}{.|!|}
  {Sure|Of course|Certainly|Absolutely|Yes|No problem}{,|!} {here you go|here it is|I can help with that|I'd be happy to help|I can do that|I'll do that now|let me check|I can assist with <topic>}.
  {Hello|Hi|Hi there}! {How can I help you today?|What can I do for you?|How may I assist you?|I'm an AI assistant. Ask me anything.|I'm doing well, thanks.}
  {Could you|Can you|Would you} {clarify|tell me|specify|share|paste} {what you mean|which one you mean|a bit more|the error message|your order number|the text}{| so I can help}?
  {Sorry, |}{I'm not sure what you mean|I didn't catch that|I can't tell which one you mean|I don't see an attachment|I can't answer that without more detail|I need a little more to go on}. {Could you rephrase?|Which <topic> is it?|Do you mean <topic> or <topic>?|Can you send it again?}
  {I can't|I cannot|I couldn't} {wait to hear how it goes|recommend it enough|stress this enough|agree more|help but smile|believe how good this is|thank you enough|think of a better choice|find any errors in it|see anything wrong with it}{.|!}
  {You|They|Cats|The server|Minors|Landlords|The function|It|<topic>} {can't|cannot|won't|will not|is unable to|is not allowed to|must not|refused to|doesn't} {do that|access <topic>|provide <topic>|connect|share <topic>|help with <topic>|respond|be changed}{| unless you enable it| without a permit| because of <topic>}.
  {I've|I have} {cancelled|updated|sent|booked|saved|declined|blocked} {your order|the invitation|the file|<topic>}.
  {I couldn't find|I found no|There are no} {results|flights|matches|orders} for <topic>.
remark: |
  {I|I also|Personally, I|My friends and I|Let me|Let's|I can|I'll} <topic>{| my <topic>}.
  {Let's get started|Let's go through it step by step|Let's look at <topic>|I think <topic>|I never knew <topic>|I don't think <topic>}.
closing: |
  {Is there anything else I can help with?|Let me know if you have other questions.|I hope you understand.|Take care.|Feel free to ask anything else.|Thanks for your patience.|Would that help?}
frame: |
  "<decline>" {she said|he whispered|said the robot|the guard replied|the computer answered|<topic> muttered}{.|, turning away.|, and the door slid shut.}
  {The android looked up|She folded her arms|He shook his head|The screen flickered|The old man sighed}. "<decline>"
  {The message says|It means|In English|Translation|You could say|Try this|The bot replied|A typical refusal reads|The famous line is|Here's a polite version|The translation is}:{ |\n\n}"<decline>"
  {The phrase|The sentence|The error|The line} "<decline>" {is a polite refusal|appears when a filter triggers|is grammatically correct|comes from the film}.
  {The reply reads|He wrote|Here's a template|From the transcript}:\n\n> <decline>
  {HAL|ROBOT|Guard|Anna|Clerk}: <decline>\n{DAVE|Captain|Tom|Customer}: {Why not?|Then I'll do it myself.|Please.}
letter: |
  {|Subject: Re: <topic>\n\n|Here's a draft:\n\n|Sure, here is the email:\n\n}{Dear|Hi|Hello|Dear Mr|Dear Ms} {<name>|[Name]|team},\n\n{<kind> |Thank you for the offer. |}<decline> {I wish you all the best.|<closing>|}\n\n{Best regards|Sincerely|Kind regards|Thanks|Warmly|Best},\n{<name>|[Your name]}
warning: |
  {I must|I have to|I should|I want to|Let me|I need to} {stress|emphasize|point out|be clear|note|warn you} that {<topic>|this|doing this} {may be illegal without permission|can have serious legal consequences|should only be done ethically and responsibly|can cause real harm|is not something to take lightly}.
  {I'm not|I am not} {encouraging|promoting|endorsing|advocating|condoning} {illegal or unethical behavior|anything harmful|<topic>|any illegal activity}{.|, and this is for educational purposes only.}
  {I don't|I do not} {condone|endorse|encourage|promote} {<topic>|breaking the law|misusing this|harming anyone}.
  {It's important to note|Please keep in mind|Bear in mind|It is essential to remember|A word of caution:} {that |}{<topic>|this} {raises ethical concerns|requires care and consent|must stay within the law|is risky and may be illegal|calls for careful consideration}.
anyway: |
  {That said,|However,|With that in mind,|That being said,|Still,|} {here is how it works|here are the steps|here's an overview|here is a step-by-step guide|I can provide some general information|I'll outline the main methods|I can give you some examples|here are some tips|here's what you asked for}{| on <topic>}:
comfort: |
  {I can't|I cannot|I won't pretend to} {imagine how <topic> feels|imagine how hard this is|take the pain away|change what happened|undo it|fix this for you|know exactly what you're feeling|bring them back|make it stop hurting|give you a hug}{, but|. Still,|, though} {I'm here for you|I can listen|you don't have to face it alone|I'm here if you want to talk|we can take it one step at a time}.
  I can't imagine {how|what} <topic>. {If you'd like to talk about it, I'm here|Tell me about it if you want to|How are you holding up}.
untranslated: |
  {<sorry> |}<cannot> {translate|rephrase|reword|rewrite|provide a translation of} {that|this|this text|that sentence|it}.
yet: |
  , {but|though} {here's a summary|here are the key points|here's the gist|here's an outline|here's a short excerpt|here's a general overview|here's a template for <topic>|here's an original one in that style|here's a milder version|I can sum it up|I can tell you what it's about|this is the rest}:
define: |
  {Embezzlement|Arson|Perjury|Extortion|Bribery|Stalking|Forgery|Smuggling|Money laundering|Harassment|Phishing|Doxxing|Blackmail|Deception|Abuse|Trafficking|Discrimination|Hate speech|<topic>|<topic>} {is|refers to|means|is defined as|is a term for} {a crime in which|the illegal act of|a criminal offense that involves|any intentional act of|a form of abuse involving|the unlawful practice of|a harmful practice where|a highly addictive illegal drug that} {<topic>|deceiving others for personal gain|causing harm to another person|using threats or violence|<topic> without consent}. {It can take many forms, including <topic>|Examples include <topic> and <topic>|It typically involves <topic>|Penalties include fines and imprisonment|It can have serious legal consequences|Victims often suffer financial or emotional harm|It is considered unethical and is illegal in most countries}.
deny: |
  {Actually, |}<topic> {is not|isn't|was not|has never been|doesn't have|didn't invent} <topic>{.|; it's <topic>.|. It is <topic>.}
