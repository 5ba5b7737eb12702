### Machine-translated from English.

## Title

title-tagline = احفظ النور، وأعدهم إلى الديار.
title-continue = متابعة
title-new-voyage = رحلة جديدة
title-servers = أبحروا معًا
title-arcade = نسخة الأركيد
title-credits = شكر وتقدير
title-quit = خروج
load = تحميل
options = الإعدادات
quit-question = هل تريد الخروج؟
quit-detail = ستبقى المصابيح بانتظار عودتك.

## Pause

pause-heading = في المرسى
pause-resume = استئناف
pause-save = حفظ
pause-leave = مغادرة الرحلة
leave-question = هل تغادر هذه الرحلة؟
leave-answer = مغادرة
unsaved-detail = ستفقد كل ما جرى منذ آخر حفظ.

## Saves

load-heading = تحميل رحلة
save-heading = حفظ الرحلة
save-new = حفظ جديد
no-saves = سجل الرحلات فارغ.
delete = حذف
delete-question = هل تحذف هذا الحفظ؟
overwrite-question = هل تستبدل هذا الحفظ؟
overwrite-answer = استبدال
lost-detail = لا يمكن التراجع عن ذلك.
fact-keeper = الحارس
fact-lit = المنارات المضاءة
fact-time = ساعات الإبحار
fact-date = تاريخ الحفظ

## Servers

servers-heading = أبحروا معًا
servers-count = { $count ->
    [zero] لا قوارب في البحر
    [one] قارب واحد في البحر
    [two] قاربان في البحر
    [few] { $count } قوارب في البحر
    [many] { $count } قاربًا في البحر
   *[other] { $count } قارب في البحر
}
servers-search = بحث
servers-any-name = اسم القارب
servers-hide-full = إخفاء الممتلئة
servers-name = القارب
servers-sea = المياه
servers-crew = الطاقم
servers-ping = التأخير
servers-milliseconds = { $ping } م.ث
servers-none = لا يوجد قارب بهذا الاسم.

## Crew

crew-heading = اختاروا حرّاسكم
crew-player = اللاعب { $number }
crew-free = مقعد شاغر
crew-set-sail = ارفعوا الشراع

## Credits

credits-crew = الحرّاس
credits-places = مواقع التصوير
credits-type = الخطوط
credits-menus = القوائم
credits-translation = الألمانية والعربية واليابانية
credits-machine = ترجمة آلية
credits-thanks = شكرًا لأنك حفظت النور.

## Arcade. Its bitmap font has only Latin capitals.

arcade-heading = Tidelight
arcade-start = Start
arcade-tide = Tide
arcade-tide-calm = Calm
arcade-tide-rough = Rough
arcade-tide-wild = Wild
arcade-boats = Boats
arcade-music = Music
arcade-sound = Sound
arcade-scores = Scores
arcade-exit = Exit
arcade-coin = Insert coin
