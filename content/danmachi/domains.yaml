defaults:
  source: Making your own Familia
entries:
  - name: War
    summary: They prize strength in battle, and other gods may take them for simpletons.
    positive: [Encouraging, Brave, Stoic, Honest]
    negative: [Stubborn, Fiery, Blunt, Crude]
    gods:
      egyptian: Horus, Set
      japanese: Raijin/Fujin, Takemikazuchi, Hachiman
      hindu: Hanuman, Durga, Ganesha
      norse: Odin, Thor, Tyr
      greek: Zeus, Ares, Athena, Artemis
      celtic: Dagda, Medb

  - name: Beauty
    summary: Mostly goddesses, able to charm gods, mortals and monsters alike, and so reputed to be schemers.
    positive: [Passionate, Dignified, Eloquent, Dutiful]
    negative: [Vain, Obsessive, Fickle, Frivolous, Insensitive]
    gods:
      egyptian: Hathor, Bastet
      japanese: Amaterasu, Uzume
      hindu: Krishna, Lakshimi
      norse: Baldur, Freya
      greek: Aphrodite, Apollo
      celtic: Aengus, Danu
    note: Lakshimi is the book's spelling of Lakshmi.

  - name: Fertility
    summary: Nature gods who farm and sell produce, and seldom bless adventurers.
    positive: [Kind, Humble, Generous, Hard Working]
    negative: [Absentminded, Emotional, Passive, Idealistic]
    gods:
      egyptian: Ra, Hathor
      japanese: Takeminakata, Yebisu, Susanoo
      hindu: Parvati
      norse: Njord, Frey
      greek: Demeter, Dionysus, Posidon, Apollo
      celtic: Brigid, Cernunnos
    note: Posidon is the book's spelling of Poseidon.

  - name: Trickery
    summary: Playful, evasive talkers, whose manner hides their real plans.
    positive: [Funny, Intelligent, Diplomatic, Curious]
    negative: [Selfish, Childish, Paranoid, Cowardly]
    gods:
      egyptian: Amon
      japanese: Tsukiyomi, Inari
      hindu: Kali
      norse: Loki
      greek: Hermes, Apollo
      celtic: Lugh

  - name: Invention
    summary: Their followers are nearly all artisans or artists, and some of their familias have no adventurers.
    positive: [Industrious, Authentic, Freethinking, Observant]
    negative: [Quiet, Dry, Egocentric, Pedantic]
    gods:
      egyptian: Ptha, Thoth
      japanese: Kagutsuchi
      hindu: Rama
      norse: Dvalinn
      greek: Hephaestus
      celtic: Goibniu, Miach
    note: Ptha is the book's spelling of Ptah.

  - name: Family
    summary: They care more than most gods about each mortal's troubles.
    positive: [Empathetic, Trusting, Good-natured, Humble]
    negative: [Timid, Softhearted, Naive, Overfamiliar]
    gods:
      egyptian: Isis, Bastet
      japanese: Amaterasu
      hindu: Ganesha, Vishnu
      norse: Frigga, Sif
      greek: Hera, Hestia
      celtic: Dagda

  - name: Soul
    summary: Former keepers of fate and the dead. They have a gloomy name, yet many are enjoying their time off.
    positive: [Practical, Wise, Patient, Sentimental]
    negative: [Cynical, Aloof, Blunt, Cold]
    gods:
      egyptian: Osiris, Anubis
      japanese: Izanami/Izanagi
      hindu: Shiva, Yama
      norse: Hel, Frigga
      greek: Hades
      celtic: Badb, Morrigan
