# Each language's name for itself. A translation may give its own as settings.languages.CODE.

af: Afrikaans
am: አማርኛ
ar: العربية
az: Azərbaycanca
be: Беларуская
bg: Български
bn: বাংলা
br: Brezhoneg
bs: Bosanski
ca: Català
cs: Čeština
cy: Cymraeg
da: Dansk
de: Deutsch
el: Ελληνικά
en: English
en-gb: British English
eo: Esperanto
es: Español
es-419: Español (Latinoamérica)
et: Eesti
eu: Euskara
fa: فارسی
fi: Suomi
fil: Filipino
fo: Føroyskt
fr: Français
fr-ca: Français (Canada)
ga: Gaeilge
gd: Gàidhlig
gl: Galego
gu: ગુજરાતી
he: עברית
hi: हिन्दी
hr: Hrvatski
hu: Magyar
hy: Հայերեն
id: Bahasa Indonesia
is: Íslenska
it: Italiano
ja: 日本語
jv: Basa Jawa
ka: ქართული
kk: Қазақша
km: ខ្មែរ
kn: ಕನ್ನಡ
ko: 한국어
ky: Кыргызча
la: Latina
lb: Lëtzebuergesch
lo: ລາວ
lt: Lietuvių
lv: Latviešu
mi: Māori
mk: Македонски
ml: മലയാളം
mn: Монгол
mr: मराठी
ms: Bahasa Melayu
mt: Malti
my: မြန်မာ
nb: Norsk bokmål
ne: नेपाली
nl: Nederlands
nn: Norsk nynorsk
"no": Norsk
pa: ਪੰਜਾਬੀ
pl: Polski
pt: Português
pt-br: Português (Brasil)
pt-pt: Português (Portugal)
ro: Română
ru: Русский
si: සිංහල
sk: Slovenčina
sl: Slovenščina
sq: Shqip
sr: Српски
sv: Svenska
sw: Kiswahili
ta: தமிழ்
te: తెలుగు
th: ไทย
tl: Tagalog
tr: Türkçe
uk: Українська
ur: اردو
uz: Oʻzbekcha
vi: Tiếng Việt
yue: 粵語
zh: 中文
zh-cn: 简体中文
zh-hans: 简体中文
zh-hant: 繁體中文
zh-hk: 繁體中文 (香港)
zh-tw: 繁體中文
zu: isiZulu
