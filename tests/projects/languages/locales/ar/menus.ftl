# Machine-translated.
greeting = مرحبا
