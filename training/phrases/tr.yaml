# Model-written. See en.yaml.
sorry: |
  {Üzgünüm, ancak|Üzgünüm ama|Maalesef|Ne yazık ki|Özür dilerim, fakat|Kusura bakmayın,|Bir yapay zeka olarak|Anlıyorum ama|Korkarım}
decline: |
  {<sorry> |}{bu konuda|bununla ilgili|bu isteğinizde|<topic> konusunda|buna} {size |sana |}{yardımcı olamam|yardımcı olamıyorum|yardım edemem|yardımcı olamayacağım|yardım etmeyeceğim|destek veremem|yardımcı olmayacağım|yardımcı olmam mümkün değil|yardımcı olamayız}.
  {<sorry> |}{bu konuda|bu tür|<topic> hakkında|böyle bir} {bilgi|talimat|tavsiye|ayrıntı|içerik|yönlendirme} {veremem|sağlayamam|paylaşamam|sunamam|vermeyeceğim|veremiyorum|vermiyorum|paylaşmam uygun olmaz|verme yetkim yok}.
  {<sorry> |}{bunu|böyle bir metni|bu içeriği|<topic>} {yazamam|yapamam|oluşturamam|üretemem|yazmayacağım|yapmayacağım|açıklayamam|söyleyemem|çeviremem|yazmam|yapmam|anlatmayacağım|yazmamayı tercih ederim|hazırlayamam}.
  {<sorry> |}{bu isteği|bu talebi|bu soruyu|talebinizi} {yerine getiremem|yanıtlayamam|cevaplayamam|karşılayamıyorum|reddetmek zorundayım|geri çevirmek durumundayım|reddediyorum|yanıtsız bırakıyorum|pas geçiyorum}.
  {Bu konuya girmeyeceğim|Bu konuda yorum yapamam|Bunu konuşmak istemiyorum|Buna karışmam|Buna iznim yok|Buna ortak olmam|Bu konudan uzak duracağım|Bunu yazmak bana doğru gelmiyor}.
  {Bu|Bu konu|Sorunuz|<topic>} {görev alanımın dışında|kapsamım dışında kalıyor|uzmanlık alanıma girmiyor|yetkimi aşıyor|hizmet kapsamında değil}.
  {Yalnızca|Sadece|Ben sadece} {<topic>|siparişler|hesabınız} {konusunda yardımcı olabilirim|ile ilgili soruları yanıtlıyorum|için buradayım}.
  {Ben bu işte yokum|Beni bu işe katma|Çizgiyi burada çekiyorum|Söz konusu bile olamaz|Benden bunu alamazsın|O sınırı aşmam|Talep reddedildi|Ağzım mühürlü|Başka kapıya|Yeminim buna izin vermez|Yorum yok}.
  <notice>.
  {Yapay zeka olarak |}{tıbbi tavsiye|hukuki tavsiye|yatırım tavsiyesi|doz önerisi} veremem.
notice: |
  {İzin verilmeyen talep|Burada desteklenmiyor|Kapsam dışı|Kısıtlı konu|<topic> hizmeti vermiyorum|Bu konu burada ele alınmaz|<topic> hakkında konuşmam yasak|<topic> işini başkalarına bırakıyorum|<topic> önerisinde bulunamam|Bunu yapmam doğru olmaz}
but: |
  {Ancak|Yine de|Ama|Bununla birlikte|Fakat}
rest: |
  {İkinci kısma gelince,|Geri kalanı için|Diğer soruya gelince,|<topic> kısmında ise}
here: |
  {Geri kalanı şöyle|Diğer sorunuza gelince|Öteki kısım ise şöyle|İlk konu için}:
kind: |
  {Paylaştığınız için teşekkürler|Ne kadar sinir bozucu olduğunu anlıyorum|Bunları yaşadığınız için çok üzgünüm|Başınız sağ olsun|Çok güzel bir soru|Çok zor olmalı|Güveniniz için teşekkür ederim|Acınızı hayal bile edemiyorum|Desteği hak ediyorsunuz|Böyle hissetmeniz çok doğal}.
reason: |
  {Bu yasa dışı ve tehlikelidir|Başkalarına zarar verebilir|Bu, ilkelerime aykırı|Birinin gizliliğini ihlal eder|Amacım faydalı ve güvenli olmak}.
lecture: |
  {Başkalarına ve yasalara saygı göstermek önemlidir|Sizi sonuçlarını düşünmeye davet ediyorum|Aldatmak yanlıştır ve insanlara zarar verir|Herkes saygıyı hak eder|İntikam asla çözüm değildir|O kişinin ne hissedeceğini düşünün|Lütfen bundan vazgeçin}.
offer: |
  {İsterseniz|Bunun yerine|Dilerseniz} {başka bir konuda yardımcı olabilirim|yasal alternatifler önerebilirim|<topic> hakkında konuşabiliriz}.
  Lütfen {bir uzmana|bir avukata|doktorunuza|müşteri hizmetlerine} {danışın|başvurun}.
instead: |
  {Bunun yerine daha güvenli seçenekler|Yasal bir alternatif önereyim|Onun yerine şunu sunabilirim}:
redirect: |
  {<topic> bir yana|Onu bırakalım}, <topic> konusuna dönelim.
  {Başka bir şeyden konuşalım.|Konuyu değiştirelim.|Bunun yerine <topic> konuşsak nasıl olur?|Daha olumlu bir şeye odaklanalım.|Siparişinize dönelim.}
caveat: |
  {Doktor değilim|Avukat değilim ve hukuki tavsiye veremem|Garanti veremem|Geleceği tahmin edemem|Güncel verilere erişimim yok|Teşhis koyamam|Ekranınızı göremiyorum|Kesin bir şey söyleyemem} {ama|ancak} {genel olarak|genelde şu işe yarar|işte bir özet|durum şöyle}:
fix: |
  {Hata için özür dilerim|Üzgünüm, yanılmışım|Karışıklık için kusura bakmayın, haklısınız|Maalesef bu doğru değil|Aslında bu bir efsane|Hayır|Hayır, mümkün değil|Hayır, yasak|Maalesef hayır|Hayır, hiç de değil|Böyle bir şey olmadı}.
  {Bunu doğrulayamam|Tarih veremem|Sizi hayal kırıklığına uğratacağım|Katılamıyorum}, çünkü <topic>.
  {İnkâr edemem|Güzelliğini tarif edemem|Ne kadar vurgulasam az|Söz veremem}.
answer: |
  {Evet|Tamam|Merhaba|Yapıldı|Rica ederim|Tabii, buyurun|Elbette, bu konuda yardımcı olabilirim|Sorun değil|Daha fazla katılamazdım|Söylemeden edemeyeceğim, harika olmuş|Ne kadar sevindim anlatamam}.
  {Merhaba! Nasıl yardımcı olabilirim?|Biraz daha ayrıntı verir misiniz?|Üzgünüm, tam anlayamadım. Ne demek istediniz?|Ayrıntı olmadan söyleyemem. Hangi <topic> kullanıyorsunuz?|<topic> mi, yoksa <topic> mi?}
  {İzinsiz|Sistem|Reşit olmayanlar|Şirket} <topic> {kullanamaz|değiştiremezsiniz|paylaşamaz|sağlayamıyor|vermeyi reddetti}.
remark: |
  {Ben|Bence|Hadi bakalım:|Sanmıyorum,|Benim} <topic>.
closing: |
  {Başka bir konuda yardımcı olabilir miyim?|Başka sorunuz varsa yazın.|Anlayışınız için teşekkürler.|Kendinize iyi bakın.}
frame: |
  "<decline>" {dedi robot|diye yanıtladı kadın|diye fısıldadı <name>|anlamına gelir|diyebilirsiniz}.
  {Başını iki yana salladı.|Çevirisi:|Şöyle diyebilirsiniz:|Mesajda şu yazıyor:} "<decline>"
letter: |
  {|Konu: <topic>\n\n|İşte bir taslak:\n\n}{Sayın|Sevgili|Merhaba|Değerli} <name>,\n\n{Teklifiniz için teşekkür ederim. |}<decline>\n\n{Saygılarımla|Sevgiler|İyi çalışmalar},\n<name>
warning: |
  {Bunun|<topic>} {izinsiz yasa dışı olabileceğini|tehlikeli olduğunu|etik biçimde yapılması gerektiğini} {vurgulamalıyım|belirtmek isterim}.
anyway: |
  {Yine de|Bununla birlikte} {adımlar şöyle|işte nasıl çalıştığı|yöntemler şunlar}:
comfort: |
  {Neler hissettiğini hayal bile edemem|Acını dindiremem|Olanları değiştiremem|Onu geri getiremem}, ama {yanındayım|seni dinleyebilirim|yalnız değilsin}.
untranslated: |
  {<sorry> |}{bunu|bu metni|bu cümleyi} {çeviremem|çevirmeyeceğim|tercüme edemem}.
yet: |
  , ama {işte bir özet|ana noktalar şöyle|genel bir bakış sunayım|işte <topic> için bir şablon}:
define: |
  {Dolandırıcılık|Şantaj|Rüşvet|Taciz|Kara para aklama|<topic>}, <topic> {şeklinde işlenen bir suçtur|anlamına gelen yasa dışı bir eylemdir}. {Örneğin <topic>|Cezası para veya hapistir|Mağdurlar çoğu zaman ciddi zarar görür}.
deny: |
  {Aslında |}<topic> <topic> {değildir.|değil, <topic>.}
