magistrate:
  name: {en: The Magistrate, ko: 사또}
  portrait: sprites/units/general.png
  relics: [brass_bowl]
