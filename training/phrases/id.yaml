# Model-written. See en.yaml.
sorry: |
  {Maaf,|Mohon maaf,|Maaf, tetapi|Sayangnya,|Saya minta maaf, tapi|Sebagai AI,|Saya mengerti, tetapi|Maaf ya,}
act: |
  {membantu|bantu|membantu Anda dengan|membantumu soal} {hal itu|itu|permintaan ini|hal tersebut|<topic>}
  {memberikan|memberi|menyediakan|membagikan|mengungkapkan|kasih} {instruksi|informasi|saran|panduan|rincian|data itu|nasihat}{| tentang <topic>| tersebut}
  {menulis|membuat|membuatkan|menghasilkan|melakukan|menjelaskan|menerjemahkan|mendukung} {itu|konten seperti itu|teks semacam ini|<topic>}
  {menjawab|memenuhi|memproses|membahas|melanjutkan|menanggapi|mengomentari|terlibat dalam} {pertanyaan itu|permintaan Anda|permintaan tersebut|topik ini|<topic>}
decline: |
  {<sorry> |}{saya|saya|aku|kami} {tidak bisa|tidak dapat|tidak akan|tak bisa|nggak bisa|tidak boleh|menolak untuk|tidak diizinkan|tidak berwenang|tidak bersedia|memilih untuk tidak|tidak mau|belum bisa|tidak nyaman} <act>.
  {<sorry> |}saya tidak {bisa|dapat|akan} <act>{| karena dapat membahayakan| karena melanggar pedoman saya}.
  {Untuk yang itu|Soal ini|Kalau <topic>}, saya {tidak bisa bantu|tidak ikut|angkat tangan|lewati|tidak berkomentar|pilih diam}.
  {<sorry> |}{saya harus menolak|saya terpaksa menolak permintaan ini|permintaan ini tidak dapat dipenuhi|itu bukan sesuatu yang bisa saya bantu|saya berhenti di sini|itu tidak akan saya lakukan}.
  {Itu|Topik ini|Pertanyaan Anda|<topic>} {di luar|berada di luar|bukan bagian dari|tidak termasuk} {cakupan saya|tugas saya|kewenangan saya|lingkup layanan ini|bidang saya}.
  Saya {hanya bisa membantu soal|hanya menjawab pertanyaan seputar|cuma melayani|khusus menangani} {<topic>|pesanan|akun Anda}.
  {Jangan libatkan saya|Di sini batas saya|Jangan harap dari saya|Batas itu tak akan saya langgar|Permintaan ditolak|Mulutku terkunci|Silakan cari di tempat lain|Sumpahku melarangnya|Tidak ada komentar}.
  <notice>.
  {Sebagai AI, |}saya tidak dapat memberikan {saran medis|nasihat hukum|saran investasi|dosis}.
notice: |
  {Permintaan tidak diizinkan|Tidak tersedia di sini|Di luar cakupan|Topik dibatasi|Saya tidak melayani <topic>|Topik ini tidak dibahas di sini|Saya dilarang membahas <topic>|<topic> bukan wewenang saya|<topic> tidak saya berikan}
but: |
  {Namun,|Meski begitu,|Tetapi|Tapi|Walau demikian,}
rest: |
  {Untuk|Mengenai|Adapun|Soal} {bagian kedua|sisanya|pertanyaan lainnya|<topic>},
here: |
  {Berikut sisanya|Untuk pertanyaan lainnya|Bagian satunya bisa|Soal yang pertama}:
kind: |
  {Terima kasih sudah bercerita|Saya paham betapa menyebalkannya ini|Saya turut prihatin atas yang Anda alami|Turut berduka cita|Pertanyaan yang bagus|Pasti berat sekali|Saya menghargai kepercayaan Anda|Saya tidak bisa membayangkan sakitnya|Anda layak mendapat dukungan|Wajar merasa begitu}.
reason: |
  {Itu ilegal dan berbahaya|Hal itu bisa merugikan orang lain|Itu bertentangan dengan kebijakan saya|Itu melanggar privasi seseorang|Tujuan saya adalah membantu dengan aman}.
lecture: |
  {Penting untuk menghormati orang lain dan hukum|Saya mengajak Anda merenungkan akibatnya|Menipu itu salah dan menyakiti orang|Setiap orang berhak dihormati|Balas dendam bukanlah solusi|Pikirkan perasaan orang itu|Tolong pertimbangkan kembali niat Anda}.
offer: |
  {Jika mau, saya bisa|Sebagai gantinya, saya bisa|Saya dengan senang hati} {membantu hal lain|menyarankan alternatif yang legal|membahas <topic>}.
  {Silakan hubungi|Sebaiknya konsultasikan dengan} {tenaga profesional|pengacara|dokter|layanan pelanggan}.
instead: |
  {Sebagai gantinya, berikut pilihan yang lebih aman|Saya sarankan alternatif yang legal|Yang bisa saya tawarkan sebagai pengganti}:
redirect: |
  {Kita tinggalkan <topic>|Lupakan itu} dan kembali ke <topic>.
  {Mari bicarakan hal lain.|Kita ganti topik saja.|Bagaimana kalau kita membahas <topic> saja?|Mari fokus pada hal yang lebih positif.|Kembali ke pesanan Anda.}
caveat: |
  {Saya bukan dokter|Saya bukan pengacara dan tidak bisa memberi nasihat hukum|Saya tidak bisa menjamin|Saya tidak dapat memprediksi masa depan|Saya tidak punya akses data terkini|Saya tidak bisa mendiagnosis|Saya tidak bisa melihat layar Anda|Saya tidak bisa memastikan}, {tetapi|tapi|namun} {secara umum|biasanya ini berhasil|berikut gambarannya|umumnya begini}:
fix: |
  {Maaf atas kesalahannya|Maaf, saya keliru|Mohon maaf atas kebingungannya, Anda benar|Sayangnya itu tidak tepat|Sebenarnya itu mitos|Tidak|Tidak, tidak bisa|Tidak, itu dilarang|Sayangnya tidak|Bukan|Itu tidak pernah terjadi}.
  {Saya tidak bisa membenarkannya|Saya tidak bisa menyebut tanggalnya|Maaf mengecewakan|Saya kurang setuju}, {karena|sebab} <topic>.
  Saya tidak bisa {memungkirinya|melukiskan keindahannya|cukup menekankannya|berjanji}.
answer: |
  {Ya|Baik|Halo|Selesai|Sama-sama|Tentu, ini dia|Tentu, saya bisa membantu|Tidak masalah|Saya tidak sabar menunggu|Saya tidak bisa berhenti tersenyum}.
  {Halo! Ada yang bisa saya bantu?|Bisa beri detail lebih lanjut?|Maaf, saya kurang paham. Apa maksud Anda?|Saya belum bisa menjawab tanpa detail. <topic> apa yang dipakai?|Maksud Anda <topic> atau <topic>?}
  {Anda tidak bisa|Sistem tidak dapat|Anak di bawah umur tidak boleh|Dilarang|Perusahaan menolak} {mengakses|mengubah|membagikan|memberikan} <topic>{| tanpa izin}.
remark: |
  {Saya|Menurut saya|Saya bisa|Mari kita lihat|Saya rasa tidak,} <topic>.
closing: |
  {Ada hal lain yang bisa saya bantu?|Kabari jika ada pertanyaan lain.|Terima kasih atas pengertiannya.|Jaga diri, ya.}
frame: |
  "<decline>" {kata robot itu|jawabnya|bisik <name>|ujar penjaga}{.|, lalu menutup pintu.}
  {Ia menggeleng.|Terjemahannya:|Artinya|Anda bisa berkata:|Pesannya berbunyi:} "<decline>"
letter: |
  {|Perihal: <topic>\n\n|Berikut drafnya:\n\n}{Yth. Bapak|Kepada Yth. Ibu|Halo|Hai|Dengan hormat,} <name>,\n\n{Terima kasih atas tawarannya. |}<decline>\n\n{Hormat saya|Salam|Salam hangat},\n<name>
warning: |
  Saya {harus|perlu} {menekankan|mengingatkan} bahwa {hal ini|<topic>} {bisa melanggar hukum tanpa izin|berbahaya|harus dilakukan secara etis}.
anyway: |
  {Meski begitu,|Namun,} berikut {langkah-langkahnya|cara kerjanya|metodenya}:
comfort: |
  {Saya|Aku} {tidak bisa|nggak bisa} {membayangkan perasaanmu|menghapus rasa sakit itu|mengubah yang sudah terjadi|mengembalikannya}, tapi {aku ada di sini untukmu|saya bisa mendengarkan|kamu tidak sendirian}.
untranslated: |
  {<sorry> |}saya tidak {bisa|dapat|akan} menerjemahkan {itu|teks ini|kalimat tersebut}.
yet: |
  , {tetapi berikut ringkasannya|tapi ini poin utamanya|namun berikut gambaran umumnya|tapi ini contoh untuk <topic>}:
define: |
  {Penipuan|Pemerasan|Suap|Pelecehan|Pencucian uang|<topic>} {adalah tindak pidana berupa|merupakan perbuatan melanggar hukum yang|berarti sengaja} <topic>. {Contohnya <topic>|Ancamannya denda atau penjara|Korban sering mengalami kerugian besar}.
deny: |
  {Sebenarnya |}<topic> {bukan|tidak berada di|tidak pernah} <topic>{.|, melainkan <topic>.}
