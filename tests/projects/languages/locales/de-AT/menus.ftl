# Machine-translated.
greeting = Servus
