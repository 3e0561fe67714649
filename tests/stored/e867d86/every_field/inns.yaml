old_village_inn:
  name: {en: The Persimmon Inn, ko: 감나무 주막}
  keeper: innkeeper
  greeting: {en: 'I charge by the night, so this one has been terrible for business.', ko: '하룻밤에 얼마씩 받는
      장사라, 이번 밤은 아주 망했다오.'}
  price: 3
