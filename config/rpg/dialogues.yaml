# A line with no `who` is the narrator's. A map shows the first speaker who is not a hero.

opening:
  scene: sprites/rpg/scenes/opening.png
  lines:
    - text:
        en: Beyond the last mountain lies the Land of Darkness, where no morning has ever come.
        ko: 마지막 산 너머에는 아침이 한 번도 온 적 없는 까막나라가 있습니다.
    - text:
        en: One spring its king sent out the Bulgae, his dogs of fire. They ran up the sky, took the sun in their teeth, and carried it home.
        ko: 어느 봄날, 그 나라 임금이 불개들을 보냈습니다. 불개들은 하늘로 달려 올라가 해를 덥석 물고 돌아갔습니다.
    - text:
        en: That was nine days ago, as far as anyone can tell. The seedlings have stopped growing. The roosters have given up.
        ko: 그게 아흐레 전입니다. 어림잡아서요. 모는 자라지 않고, 수탉들도 울기를 포기했습니다.
    - who: arin
      text:
        en: Somebody should go and ask for it back.
        ko: 누가 가서 돌려 달라고 해야지.
    - who: dori
      text:
        en: Somebody big, with a beard. Arin, why are you looking at me? Why have you brought your sword?
        ko: 덩치 크고 수염 난 누가 가겠지. 아린, 왜 날 봐? 칼은 왜 들고 왔어?

elder:
  items: {last_ember: 1}
  lines:
    - who: elder
      text:
        en: So it's you two. A girl who can't sit still, and a shaman who is afraid of ghosts.
        ko: 그래, 너희 둘이로구나. 가만있질 못하는 아이하고, 귀신 무서워하는 박수라.
    - who: dori
      text:
        en: Only of the dead ones.
        ko: 죽은 귀신만 무서워하는데요.
    - who: elder
      text:
        en: We're down to candle ends, and every hearth has gone cold but mine. Here is its last ember. It will light your road.
        ko: 초는 동강만 남았고, 우리 집 말고는 아궁이가 다 식었다. 이게 마지막 불씨란다. 너희 길을 밝혀 줄 게다.
    - who: arin
      text:
        en: But then you'll have nothing.
        ko: 그럼 어르신께는 아무것도 안 남잖아요.
    - who: elder
      text:
        en: "We'll have each other, and a great many blankets. Listen, child: a fire is the one thing you can give away and still keep. Now go east. And wear a vest."
        ko: 서로가 있고 이불도 잔뜩 있지. 잘 들어라. 불은 남에게 주어도 그대로 남는 단 하나뿐인 물건이란다. 이제 동쪽으로 가거라. 조끼 챙겨 입고.
  again:
    - who: elder
      text:
        en: East, through the forest. We're all sleeping in my kitchen, and the farmer snores, so do hurry.
        ko: 동쪽 숲을 지나가거라. 다들 우리 부엌에서 자는데 농부가 코를 골아서 말이다. 서둘러 다오.

child:
  items: {rice_cake: 1}
  lines:
    - who: child
      text:
        en: Mother says I can stay up until sunrise. I thought that would be nicer.
        ko: 엄마가 해 뜰 때까지 안 자도 된댔어. 더 신날 줄 알았는데.
    - who: child
      text:
        en: Here, it's my rice cake. I only licked one side. Tell the sun that I'm sorry I said it was too hot.
        ko: 자, 내 떡 줄게. 한쪽만 핥았어. 해님한테 덥다고 해서 미안하다고 전해 줘.
  again:
    - who: child
      text:
        en: I'm not even sleepy.
        ko: 하나도 안 졸려.

farmer:
  lines:
    - who: farmer
      text:
        en: Bawi the wrestler went after those dogs by himself. Took no lamp, no lunch, and the wrong road.
        ko: 씨름꾼 바위가 혼자 불개를 쫓아갔다네. 등불도 없이, 도시락도 없이, 그것도 엉뚱한 길로.
    - who: farmer
      text:
        en: "If you find a charm in a chest, open your bag and put it on, mind. And you'll find chests: folk are always leaving them about."
        ko: 궤짝에서 노리개가 나오거든 봇짐을 열어 꼭 차게. 궤짝은 많을 거야. 다들 아무 데나 두고 다니거든.

magpie_town:
  lines:
    - who: magpie
      text:
        en: Good news! A magpie always brings good news, and mine is that monsters can't keep a secret.
        ko: 좋은 소식! 까치는 늘 좋은 소식을 물어 오지. 오늘 소식은, 괴물들이 속을 못 숨긴다는 거야.
    - who: magpie
      text:
        en: Look above their heads and you'll see what each one means to do, and to whom. Finish it first, or guard. Guarding wins back a little MP, too.
        ko: 머리 위를 보면 누구에게 무얼 할지 다 보여. 먼저 쓰러뜨리든지 막든지 해. 막으면 MP도 조금 돌아와.

forest_arrival:
  lines:
    - who: dori
      text:
        en: Paw prints, burnt right into the path. At least we can't get lost.
        ko: 발자국이 길에 그을려 있어. 길 잃을 걱정은 없겠다.

toll_before:
  lines:
    - who: goblin_robber
      text:
        en: Halt! Night toll. Two coins a night.
        ko: 멈춰라! 밤길 통행세다. 하룻밤에 두 냥.
    - who: arin
      text:
        en: It's been the same night for nine days.
        ko: 아흐레째 같은 밤인데.
    - who: goblin_robber
      text:
        en: Has it? Then we've been robbed! Get them!
        ko: 그래? 그럼 우리가 손해 봤잖아! 얘들아, 덮쳐라!

thicket_before:
  lines:
    - who: bawi
      text:
        en: Hello? Is somebody there? I've got this bush in a very good hold, but it has me in a better one.
        ko: 저기요? 거기 누구 있소? 내가 이 덤불 샅바를 제대로 잡았는데, 이놈이 날 더 제대로 잡았소.
    - who: arin
      text:
        en: Keep still, Bawi. Dry thorns burn nicely.
        ko: 가만있어요, 바위 오빠. 마른 가시는 잘 타니까.

thicket_after:
  joins: [bawi]
  lines:
    - who: bawi
      text:
        en: Three days I wrestled that hedge. I'd call it a draw.
        ko: 저 덤불하고 사흘을 씨름했다. 비긴 걸로 하자.
    - who: bawi
      text:
        en: You're going for the sun? It'll be heavy. You'll want me along. If anything winds up to hit you, I'll throw it on its back.
        ko: 해를 찾으러 간다고? 무거울 텐데. 나도 가마. 너희를 치려고 힘을 모으는 놈은 내가 메다꽂아 주지.

gang_before:
  lines:
    - who: goblin_chief
      text:
        en: Turn back! The dark is the best thing that ever happened to us. Nobody has seen our faces for nine days.
        ko: 돌아가라! 어둠은 우리 생애 최고의 행운이다. 아흐레 동안 아무도 우리 얼굴을 못 봤단 말이다.

magpie_forest:
  lines:
    - who: magpie
      text:
        en: Good news! There's only one tiger.
        ko: 좋은 소식! 호랑이는 한 마리뿐이야.
    - who: magpie
      text:
        en: When he crouches, he's about to flatten all three of you. A Hip Throw stops that, but he'll be wary of the next one. Keep it for when it counts.
        ko: 호랑이가 웅크리면 셋 다 납작해질 차례야. 배지기로 막을 수 있지만 연달아서는 안 통해. 꼭 필요할 때 써.

old_tiger_before:
  lines:
    - who: old_tiger
      text:
        en: For sixty years I have napped on that rock at noon. Now there is no noon. I have not slept in nine days, and I am going to eat somebody.
        ko: 예순 해를 한낮마다 저 바위에서 낮잠을 잤다. 그런데 한낮이 없어졌어. 아흐레를 못 잤으니 누구든 잡아먹어야겠다.
    - who: dori
      text:
        en: We're on our way to fix that, sir.
        ko: 저희가 그걸 고치러 가는 길인데요, 어르신.
    - who: old_tiger
      text:
        en: Then you will be a tragic loss.
        ko: 그거 참 아까운 인재를 잃겠구나.

old_tiger_after:
  lines:
    - who: old_tiger
      text:
        en: Oof. Do you know, that's the first time I've felt tired all week.
        ko: 어이쿠. 이번 주 들어 처음으로 노곤하구먼.
    - who: old_tiger
      text:
        en: The dogs went down the old mine. They were whimpering, if that's any use. It can't be pleasant, carrying the sun in your mouth.
        ko: 불개들은 폐광으로 내려갔다. 낑낑거리더군. 해를 입에 물고 가는 게 편할 리 없지.
    - text:
        en: He is snoring before they have tiptoed past his tail.
        ko: 꼬리 옆을 살금살금 다 지나기도 전에 코 고는 소리가 들립니다.

mine_arrival:
  lines:
    - who: bawi
      text:
        en: It's no darker in here than outside. That's the first nice thing I've ever said about a mine.
        ko: 바깥보다 어둡지도 않네. 내가 광산을 칭찬해 보기는 처음이다.

miner:
  items: {antidote: 1}
  lines:
    - who: miner
      text:
        en: The dogs woke everything down there. The crabs will blunt your sword, so use magic, or poison, or something with a point.
        ko: 불개들이 밑에 있던 것들을 죄다 깨웠어. 바위게한테는 칼날만 상하니까 마법이나 독, 아니면 뾰족한 걸 써.
    - who: miner
      text:
        en: And if you meet my grandfather's old crew, be polite. They've been digging since the roof came down. Take some mugwort.
        ko: 우리 할아버지네 일꾼들을 만나거든 공손히 굴어. 갱이 무너진 뒤로 여태 파고 계시거든. 쑥 좀 가져가.
  again:
    - who: miner
      text:
        en: Magic for the crabs, frost for the lanterns. Manners for my grandfather.
        ko: 게한테는 마법, 초롱한테는 서리, 우리 할아버지한테는 예의.

foreman_before:
  lines:
    - who: bone_miner
      text:
        en: Nobody leaves until the bell rings. Fifty years, and I haven't heard it yet.
        ko: 종이 울리기 전에는 아무도 못 나간다. 쉰 해가 지났는데 아직 못 들었어.

foreman_after:
  gold: 40
  lines:
    - text:
        en: Dori's knees are knocking, but he lifts his bells and rings them, once, the way they do at the end of the day.
        ko: 도리는 무릎을 덜덜 떨면서도 방울을 들어, 하루 일이 끝날 때처럼 딱 한 번 울립니다.
    - who: bone_miner
      text:
        en: Ah. There it is. Tools down, lads. Take my wages, boy; I shan't need them at home.
        ko: 아. 이제야 울리는구나. 다들 연장 내려놓게. 내 품삯은 네가 가져라. 집에 가면 쓸 데가 없으니.
    - who: dori
      text:
        en: They were only tired. Is that all that ghosts are?
        ko: 그냥 지친 거였어. 귀신이란 게 다 그런 걸까?

magpie_mine:
  lines:
    - who: magpie
      text:
        en: Good news! She has a hundred legs, but only one head.
        ko: 좋은 소식! 다리는 백 개지만 머리는 하나야.
    - who: magpie
      text:
        en: Her plates turn any plain blow. Needle Thrust slips between them, poison creeps under them, and iron simply hates thunder.
        ko: 껍데기가 보통 공격은 다 튕겨 내. 바늘 찌르기는 틈을 파고들고 독은 밑으로 스며들지. 쇠는 벼락이라면 질색이고.

iron_centipede_before:
  lines:
    - text:
        en: The rails ahead begin to move. They are not rails.
        ko: 앞쪽 철길이 꿈틀거리기 시작합니다. 철길이 아닙니다.
    - who: bawi
      text:
        en: I'm meant to grab the leg. Which leg?
        ko: 다리를 잡아야 하는데. 어느 다리?

iron_centipede_after:
  lines:
    - text:
        en: The centipede pours herself down a shaft, and a cold wind comes through the gap she leaves. It smells of snow.
        ko: 지네가 수직 갱으로 쏟아지듯 사라지자, 그 틈으로 찬바람이 불어옵니다. 눈 냄새가 납니다.

peak_arrival:
  lines:
    - who: arin
      text:
        en: The ember's shrinking. Walk close, you two. Keep the wind off it.
        ko: 불씨가 작아지고 있어. 둘 다 바짝 붙어. 바람 좀 막아 줘.

scouts_before:
  lines:
    - who: fire_dog
      text:
        en: Go home. Our master has waited a thousand years to be warm.
        ko: 돌아가라. 우리 임금님은 따뜻해지기를 천 년이나 기다리셨다.
    - who: arin
      text:
        en: And is he?
        ko: 그래서, 따뜻해지셨어?
    - who: fire_dog
      text:
        en: ...Go home.
        ko: …돌아가라.

magpie_peak:
  lines:
    - who: magpie
      text:
        en: Good news! I can't feel my feet, so they've stopped hurting.
        ko: 좋은 소식! 발에 감각이 없어져서 이제 안 아파.
    - who: magpie
      text:
        en: "The hag needs a whole round to gather her blizzard. If you can't throw her, guard, all of you. And save your frost: she'd only thank you for it."
        ko: 겨울 할멈은 눈보라를 모으는 데 한 라운드가 꼬박 걸려. 못 메치겠으면 다 같이 막아. 서리는 아껴. 고맙다고만 할걸.

winter_hag_before:
  lines:
    - who: winter_hag
      text:
        en: Three months a year they give me, and grumble through all of them. Now I shall stay for good. Put out that spark.
        ko: 한 해에 석 달 내주면서 내내 투덜대지. 이제는 아주 눌러앉으련다. 그 불씨 꺼라.

winter_hag_after:
  lines:
    - who: winter_hag
      text:
        en: Nobody is ever glad to see me.
        ko: 날 반기는 이는 아무도 없구나.
    - who: bawi
      text:
        en: I am. No weeding, hot floors, red bean porridge. But I only love you because you leave, Grandmother. I'd say the same of my cousins.
        ko: 저는 반가운데요. 김맬 일 없지, 아랫목 뜨끈하지, 팥죽 있지. 그래도 가시니까 좋은 거예요, 할머니. 제 사촌들도 그렇거든요.
    - who: winter_hag
      text:
        en: Hmph. Porridge. Go on, then. And be gentle with the king. I've visited every house in the world, and his is the only one colder than mine.
        ko: 흥. 팥죽이라. 그럼 가 보거라. 임금한테는 살살 해라. 세상 모든 집을 다녀 봤다만 내 집보다 추운 데는 거기뿐이더라.

palace_arrival:
  lines:
    - who: dori
      text:
        en: The sun is in there, and it's still dark. How can it still be dark?
        ko: 해가 저 안에 있는데 아직도 깜깜해. 어떻게 깜깜할 수가 있지?

kennels_after:
  lines:
    - text:
        en: Behind the kennels stand a hundred bowls of snow. The dogs have been cooling their burnt tongues.
        ko: 개집 뒤에 눈을 담은 그릇이 백 개나 놓여 있습니다. 불개들이 덴 혀를 식히고 있었던 것입니다.

magpie_palace:
  lines:
    - who: magpie
      text:
        en: I have no good news. He's shut the sun in an iron chest, because it hurts his eyes. He just sits next to it.
        ko: 좋은 소식은 없어. 임금은 눈이 아프다고 해를 무쇠 궤짝에 가뒀어. 그러고는 그 옆에 그냥 앉아 있어.
    - who: magpie
      text:
        en: Light cuts him deepest. Near the end his eclipse comes with no winding up, so stay healthy. And come back, all right? That would be good news.
        ko: 빛이 제일 잘 들어. 막판에는 예고 없이 일식을 쓰니까 체력을 채워 둬. 그리고 꼭 돌아와. 그게 좋은 소식이 될 테니까.

shadow_king_before:
  lines:
    - who: shadow_king
      text:
        en: "Every evening I watched your windows light up, one by one. I thought: it must be the sun that does it. So I sent for the sun."
        ko: 저녁마다 너희 창에 하나둘 불이 켜지는 것을 보았다. 해가 하는 일이려니 했지. 그래서 해를 가져오게 했다.
    - who: shadow_king
      text:
        en: It burns my dogs. It blinds my people. And I am exactly as cold as before.
        ko: 해는 내 개들을 데게 하고 내 백성의 눈을 멀게 한다. 그런데 나는 전과 똑같이 춥구나.
    - who: arin
      text:
        en: Then give it back.
        ko: 그럼 돌려주세요.
    - who: shadow_king
      text:
        en: It is the only thing I have.
        ko: 내가 가진 것은 이것뿐이다.

shadow_king_after:
  lines:
    - who: shadow_king
      text:
        en: Take it, then. Close the door when you go.
        ko: 그럼 가져가거라. 나갈 때 문은 닫고.
    - text:
        en: Arin looks at the chest. Then she kneels at the palace hearth, which has never been lit, and unwraps the last ember.
        ko: 아린은 궤짝을 바라봅니다. 그러더니 한 번도 불을 지핀 적 없는 궁궐 아궁이 앞에 무릎을 꿇고, 마지막 불씨를 꺼냅니다.
    - who: arin
      text:
        en: It isn't the sun that lights the windows. It's this. Somebody gives you a bit of theirs, and you look after it.
        ko: 창을 밝히는 건 해가 아니에요. 이거예요. 누군가 제 불을 조금 나눠 주면, 그걸 잘 돌보는 거예요.
    - who: shadow_king
      text:
        en: It is very small. Oh. Oh, it's warm.
        ko: 참 작구나. 아. 아, 따뜻하다.
    - who: dori
      text:
        en: You have to feed it twigs. We'll show you. Bawi, mind your back with that chest.
        ko: 잔가지를 먹여야 해요. 가르쳐 드릴게요. 바위 형, 궤짝 들 때 허리 조심해.

ending:
  scene: sprites/rpg/scenes/ending.png
  lines:
    - text:
        en: Bawi threw the sun from the top of the peak. It was, he says, the second best throw of his career.
        ko: 바위가 산꼭대기에서 해를 던져 올렸습니다. 본인 말로는 씨름 인생에서 두 번째로 잘 던졌다고 합니다.
    - text:
        en: Morning ran down the mountain, over a sleeping tiger, and into Persimmon Village, where every rooster spoke at once. Little Kong had just dozed off, and missed it.
        ko: 아침은 산을 달려 내려와, 잠든 호랑이를 넘어, 감나무골에 닿았습니다. 수탉들이 한꺼번에 울었습니다. 꼬마 콩이는 막 잠이 들어 보지 못했습니다.
    - who: elder
      text:
        en: You gave my ember away? Good. Then you were listening.
        ko: 내 불씨를 남에게 주었다고? 잘했다. 내 말을 제대로 들었구나.
    - text:
        en: Now and then a fire dog still runs up the sky and takes the sun in its mouth, for old times' sake. It always puts it back.
        ko: 지금도 이따금 불개가 하늘로 달려 올라가 옛 생각에 해를 물어 봅니다. 그래도 꼭 제자리에 돌려놓습니다.
    - text:
        en: And if you wake before dawn, look low in the east for one small, steady light. That is a window in the Land of Darkness. Somebody is home.
        ko: 동트기 전에 잠이 깨거든 동쪽 하늘 낮은 곳에서 작고 고요한 빛 하나를 찾아보세요. 까막나라의 창문입니다. 누군가 집에 있다는 뜻이지요.

# The Woodcutter's Axe

axe_asked:
  optional: true
  goes_with: [axe_question]
  instead:
    - {if: heard('axe_returned'), then: axe_returned}
  lines:
    - who: forest_woodcutter
      text:
        en: I've felled the same tree three times this week. You can't tell, in the dark. Then I took one big swing, and heard a splash.
        ko: 이번 주에만 같은 나무를 세 번 찍었소. 깜깜하니 알 수가 있나. 그러다 한번 크게 휘둘렀는데, 풍덩 소리가 나더군.
    - who: forest_woodcutter
      text:
        en: That was my father's axe. It's in the pond, south of here, past the hornets. I'd go myself, but I've been past the hornets.
        ko: 아버지가 물려주신 도끼요. 남쪽 연못에 빠졌는데, 가는 길에 말벌이 있소. 내가 가면 좋겠지만, 벌써 한 번 가 봤거든.
  again:
    - who: forest_woodcutter
      text:
        en: Any luck? It's plain iron, and the head is loose. Well, you'll have guessed that.
        ko: 찾았소? 그냥 쇠도끼요. 날이 좀 헐겁고. 뭐, 그건 짐작했겠지만.
  choices:
    - text:
        en: Here it is. Mind the head.
        ko: 여기 있어요. 날 조심하세요.
      if: has('woodcutters_axe')
      then: axe_returned
    - text:
        en: We'll have a look in the pond.
        ko: 연못에 가 볼게요.
      if: not has('woodcutters_axe')
    - text:
        en: Not just now.
        ko: 지금은 좀 바빠요.

axe_ripples:
  optional: true
  lines:
    - text:
        en: The pond begins to bubble. Something is coming up from the bottom, and it is grumbling.
        ko: 연못이 부글거립니다. 바닥에서 무언가 올라오고 있습니다. 투덜거리면서요.
    - who: dori
      text:
        en: Please be a fish. Please be a fish.
        ko: 물고기여라. 제발 물고기여라.

axe_question:
  optional: true
  instead:
    - {if: heard('axe_lie'), then: axe_lie}
  lines:
    - who: spirit_of_axe_pond
      text:
        en: Four hundred years without a visitor, and then an axe on the head. Well, there is a proper way to do this.
        ko: 사백 년 동안 찾는 이 하나 없더니, 대뜸 머리에 도끼가 떨어지는구나. 어쨌든 절차는 절차다.
    - who: spirit_of_axe_pond
      text:
        en: Behold! You can't, I know. Take my word that it gleams. Is this gold axe the one that was lost?
        ko: 보아라! 안 보이겠지, 안다. 번쩍거린다고 치자. 이 금도끼가 잃어버린 그 도끼냐?
  choices:
    - text:
        en: No. His is plain iron, with a loose head.
        ko: 아니요. 날이 헐거운 쇠도끼예요.
      then: axe_truth
    - text:
        en: Yes! That's the very one.
        ko: 네! 바로 그거예요.
      then: axe_lie

axe_truth:
  optional: true
  items: {woodcutters_axe: 1, pond_gold_axe: 1}
  sets: {axe_found: 1}
  lines:
    - who: spirit_of_axe_pond
      text:
        en: Honest, and in the dark, with nobody looking. That is the only kind that counts.
        ko: 보는 눈 하나 없는 어둠 속에서도 정직하구나. 그런 정직이라야 진짜지.
    - who: spirit_of_axe_pond
      text:
        en: Take the iron one to him, and keep the gold. I'd give you the silver too, but I'm holding it against the lump.
        ko: 쇠도끼는 임자에게 갖다주고, 금도끼는 너희가 가져라. 은도끼도 주고 싶다만 혹에 대고 있어야 해서.

axe_lie:
  optional: true
  battle: pond_keepers
  lines:
    - who: spirit_of_axe_pond
      text:
        en: Is it, now? How odd that he should have had my name put on it.
        ko: 그래? 그 사람도 참 별나구나. 제 도끼에 내 이름을 새겨 놓다니.
    - who: dori
      text:
        en: I told you. I didn't say it aloud, but I told you.
        ko: 내가 뭐랬어. 소리 내서 말하진 않았지만, 내가 뭐랬어.
    - who: spirit_of_axe_pond
      text:
        en: Boys! Visitors.
        ko: 얘들아! 손님 오셨다.
  again:
    - who: spirit_of_axe_pond
      text:
        en: Back again? The boys hadn't finished.
        ko: 또 왔느냐? 우리 애들이 아직 할 말이 남았단다.

axe_forgiven:
  optional: true
  items: {woodcutters_axe: 1}
  sets: {axe_found: 1}
  lines:
    - who: spirit_of_axe_pond
      text:
        en: Enough, enough. Take the iron one. It isn't his fault whom he sends.
        ko: 됐다, 됐어. 쇠도끼나 가져가거라. 심부름꾼 잘못 고른 게 그 사람 죄는 아니니.
    - who: arin
      text:
        en: I'm sorry. It did sound very shiny.
        ko: 죄송해요. 듣기만 해도 너무 번쩍거려서요.

axe_returned:
  optional: true
  takes: {woodcutters_axe: 1}
  items: {tea: 1}
  lines:
    - who: forest_woodcutter
      text:
        en: That's it! I'd know that wobble anywhere. Father put on a new head, and I put on a new handle, but it's the same old axe.
        ko: 이거요! 이 덜걱거림은 못 속이지. 날은 아버지가 갈아 끼우고 자루는 내가 갈아 끼웠지만, 대대로 내려온 바로 그 도끼요.
    - who: forest_woodcutter
      if: heard('axe_truth')
      text:
        en: A gold one, you say? Whatever for? It would bend.
        ko: 금도끼도 있었다고? 그걸 어디다 쓰오? 휘어질 텐데.
    - who: forest_woodcutter
      if: heard('axe_lie')
      text:
        en: You're very wet, and somewhat bitten. No, I won't ask.
        ko: 흠뻑 젖은 데다 여기저기 물렸구려. 아니, 묻지 않겠소.
    - who: forest_woodcutter
      text:
        en: Have my tea. I'll cut a good stack for the village, for when there's a fire to put it on.
        ko: 이 보리차 가져가시오. 나는 마을에 땔 나무를 넉넉히 해 두겠소. 불이 돌아올 날을 위해서.
  again:
    - who: forest_woodcutter
      text:
        en: Stand well back. Further. I'm not sure which way I'm facing.
        ko: 멀찍이 물러서시오. 더. 내가 어느 쪽을 보고 있는지 나도 모르겠으니.

# The Last Count

tally_gallery:
  optional: true
  goes_with: [tally_asked]
  items: {brass_tally: 1}
  sets: {tallies: flag('tallies') + 1}
  lines:
    - text:
        en: "A brass tally, with a name: Chilbok. On the back he has scratched a mark for each of his daughter's birthdays. There are four."
        ko: 놋쇠 명패에 칠복이라는 이름이 있습니다. 뒷면에는 딸의 생일마다 금을 하나씩 그어 놓았습니다. 금은 네 개입니다.

tally_pool:
  optional: true
  goes_with: [tally_asked]
  items: {brass_tally: 1}
  sets: {tallies: flag('tallies') + 1}
  lines:
    - text:
        en: "A brass tally, with a name: Mansu. It has been used to open a great many walnuts."
        ko: 놋쇠 명패에 만수라는 이름이 있습니다. 호두를 어지간히도 까먹은 자국이 나 있습니다.

tally_bank:
  optional: true
  goes_with: [tally_asked]
  items: {brass_tally: 1}
  sets: {tallies: flag('tallies') + 1}
  lines:
    - text:
        en: "A brass tally, with a name: Dolsoe. Somebody has tied it to a red cord, with a knot that was meant to last. It has."
        ko: 놋쇠 명패에 돌쇠라는 이름이 있습니다. 누군가 붉은 끈을 풀리지 말라고 꼭꼭 매어 주었습니다. 아직 풀리지 않았습니다.

tally_asked:
  optional: true
  goes_with: [tally_gallery, tally_pool, tally_bank]
  lines:
    - who: tally_clerk
      text:
        en: Names? No, you're not in the book. Every man takes a tally going down, and hands it in coming up. When they're all in, I go home.
        ko: 이름은? 아니, 장부에 없는 사람들이군. 내려갈 때 명패를 받아 가고, 올라오면 돌려놓는 거요. 다 들어오면 나도 퇴근이지.
    - who: tally_clerk
      text:
        en: I'm four short, since the roof came down. Three of them were working by the crab gallery, the lantern pool and the north bank. I can't think who the fourth is.
        ko: 갱이 무너진 날부터 네 개가 비오. 셋은 게 굴 옆, 초롱 연못, 북쪽 물가에서 일했소. 넷째가 누군지는 도무지 생각이 안 나.
  again:
    - who: tally_clerk
      text:
        en: The crab gallery, the lantern pool, the north bank. I'll take them all together; it keeps the page neat.
        ko: 게 굴 옆, 초롱 연못, 북쪽 물가. 한꺼번에 가져오시오. 그래야 장부가 깔끔하니까.
  choices:
    - text:
        en: Chilbok, Mansu and Dolsoe. They're all here.
        ko: 칠복, 만수, 돌쇠. 다 여기 있어요.
      if: count('brass_tally') >= 3
      then: tally_closed
    - text:
        en: We'll keep our eyes open.
        ko: 잘 살펴볼게요.

tally_closed:
  optional: true
  takes: {brass_tally: 3}
  items: {revive: 1}
  lines:
    - who: tally_clerk
      text:
        en: Chilbok, up. Mansu, up. Dolsoe, up. And still one short. Fifty years I've been over this page. What sort of clerk forgets a man?
        ko: 칠복, 올라옴. 만수, 올라옴. 돌쇠, 올라옴. 그래도 하나가 비는군. 이 장을 쉰 해나 들여다봤는데. 사람을 빠뜨리다니, 이러고도 서기라고.
    - who: dori
      text:
        en: Sir? What's that round your neck?
        ko: 저, 어르신. 목에 거신 건 뭐예요?
    - who: tally_clerk
      text:
        en: Oh. I went back down for them, didn't I? I heard the roof go, and I put down my brush, and I went down.
        ko: 아. 내가 데리러 내려갔었지. 무너지는 소리를 듣고, 붓을 내려놓고, 내려갔었어.
    - who: arin
      text:
        en: Then write it. You're up now.
        ko: 그럼 적으세요. 이제 올라오셨잖아요.
    - text:
        en: He writes one more line, blots it, and closes the book. Where he stood there is a flower, growing out of the bare rock. Dori picks it.
        ko: 서기는 한 줄을 더 적고, 먹을 말리고, 장부를 덮습니다. 그가 서 있던 맨바위에 꽃 한 송이가 피어 있습니다. 도리가 조심조심 꺾어 듭니다.

# The Smallest Dog. The flag `pup` becomes 1 if it keeps its splinter, and 2 if the party takes it.

pup_found:
  optional: true
  lines:
    - text:
        en: A very small fire dog is sitting in a puddle of its own making. Light shines out through its cheek.
        ko: 아주 작은 불개 한 마리가 제가 녹인 웅덩이에 앉아 있습니다. 볼 안쪽에서 빛이 새어 나옵니다.
    - who: smallest_fire_dog
      text:
        en: I helped carry the thun. A bit broke off, and it'th thtuck in my tongue, and I couldn't keep up. I'm not crying. It'th thteam.
        ko: 나도 해 나르는 거 도와떠. 근데 조각이 혀에 박혀 버려떠. 그래떠 못 따라가떠. 우는 거 아니야. 김 나는 거야.
    - who: bawi
      text:
        en: Too hot to touch, and snow melts before it gets near. They say the hermit keeps some real ice, in a chest east of his hut.
        ko: 뜨거워서 손도 못 대겠고, 눈은 닿기도 전에 녹네. 도인이 오두막 동쪽 궤짝에 진짜 얼음을 둔다던데.
  again:
    - who: smallest_fire_dog
      text:
        en: Thtill thtuck.
        ko: 아직도 박혀 이떠.
  choices:
    - text:
        en: Open wide. This will be cold.
        ko: 아, 해 봐. 좀 차가울 거야.
      if: has('summit_ice')
      then: pup_cooled
    - text:
        en: Sit. Stay. We'll be back.
        ko: 앉아. 기다려. 금방 올게.

pup_cooled:
  optional: true
  takes: {summit_ice: 1}
  lines:
    - text:
        en: There is a long hiss. A splinter of the sun drops into the snow, and the pup puts a paw on it.
        ko: 치이익, 긴 소리가 납니다. 해 조각이 눈 위에 툭 떨어지자, 강아지가 얼른 앞발로 누릅니다.
    - who: smallest_fire_dog
      text:
        en: Oh, that's better. Can I keep it? My own fire hasn't come in yet. Mother guards the king, and she says that it will, but it's so cold at home.
        ko: 아, 살 것 같다. 이거 나 가져도 돼? 난 아직 내 불이 안 났거든. 임금님 지키는 우리 엄마는 곧 날 거라는데, 우리 집은 너무 추워.
    - who: dori
      text:
        en: Arin, that's a piece of our sun. Whoever wore it would be very hard to stop. And we have a king to get past.
        ko: 아린, 저건 우리 해의 조각이야. 저걸 차면 웬만해선 못 당할걸. 우린 임금도 상대해야 하고.
  choices:
    - text:
        en: Keep it. Run home to your mother.
        ko: 너 가져. 엄마한테 얼른 가.
      then: pup_spared
    - text:
        en: I'm sorry. It isn't yours, and we need it.
        ko: 미안해. 네 것이 아니야. 우리한테 필요해.
      then: pup_robbed

pup_spared:
  optional: true
  sets: {pup: 1}
  lines:
    - who: smallest_fire_dog
      text:
        en: I'll carry it in my cheek! The other cheek! I'm going to tell everybody about you!
        ko: 볼에 넣고 갈래! 반대쪽 볼에! 너희 얘기 모두한테 할 거야!
    - who: bawi
      text:
        en: The sun will have a chip in it. So has every bowl I'm fond of.
        ko: 해에 이가 좀 빠지겠네. 내가 아끼는 그릇도 다 그래.

pup_robbed:
  optional: true
  items: {pups_splinter: 1}
  sets: {pup: 2}
  lines:
    - text:
        en: The pup lifts its paw. It thanks them for the ice, because it has been well brought up, and walks off into the snow. They can see it for only a few steps.
        ko: 강아지가 앞발을 치웁니다. 잘 배운 아이라 얼음 고맙다는 인사를 하고, 눈 속으로 걸어갑니다. 몇 걸음 못 가 보이지 않게 됩니다.
    - who: arin
      text:
        en: There are children at home, too. Come on.
        ko: 우리 마을에도 아이들이 있어. 가자.

pup_home:
  optional: true
  lines:
    - who: smallest_fire_dog
      text:
        en: It's you! I told Mother all about you, eleven times. The others didn't believe me. Sorry about the others.
        ko: 너희구나! 엄마한테 너희 얘기 열한 번 했어. 형들은 안 믿더라. 형들 일은 미안해.

pup_mother:
  optional: true
  lines:
    - text:
        en: A great fire dog rises from beside the throne, and smells Arin's hands for a long time.
        ko: 옥좌 곁에서 커다란 불개가 일어나, 아린의 손 냄새를 한참 맡습니다.
    - who: fire_dog
      if: flag('pup') == 1
      text:
        en: My youngest slept warm last night, for the first time. I have never left my master's side. But I believe I hear a noise outside, and it may take me some time.
        ko: 우리 막내가 난생처음 따뜻하게 잤다. 나는 임금님 곁을 떠난 적이 없다. 그런데 밖에서 무슨 소리가 난 것 같군. 살펴보려면 꽤 걸리겠어.
    - who: fire_dog
      if: flag('pup') == 2
      text:
        en: My youngest came home cold, and told me that you were very kind about it. His father would like to meet you too.
        ko: 우리 막내가 꽁꽁 얼어서 돌아왔다. 너희가 아주 친절하게 가져갔다더군. 애 아버지도 너희를 만나고 싶어 한다.

pup_spared_ending:
  optional: true
  scene: sprites/rpg/scenes/two_lights.png
  lines:
    - text:
        en: Keep looking, and you may see a smaller light beside it, which will not sit still. It got its own fire in the end, but it has kept the splinter.
        ko: 조금 더 보고 있으면 그 옆에서 잠시도 가만있지 못하는 더 작은 빛이 보일지도 모릅니다. 결국 제 불이 났지만, 해 조각은 아직 간직하고 있답니다.
    - text:
        en: That is why the sun has a spot on it. Nobody in Persimmon Village has ever complained.
        ko: 해에 점이 하나 있는 것은 그 때문입니다. 감나무골에서는 아무도 불평한 적이 없습니다.

pup_robbed_ending:
  optional: true
  scene: sprites/rpg/scenes/firewood.png
  takes: {pups_splinter: 1}
  lines:
    - text:
        en: Arin put the splinter back where it belonged, and the sun has been perfectly round ever since. The harvest was the best that anyone could remember.
        ko: 아린은 해 조각을 제자리에 끼웠고, 그 뒤로 해는 흠 하나 없이 둥급니다. 그해 농사는 누구도 본 적 없는 대풍이었습니다.
    - text:
        en: Every winter she climbs the peak with a load of firewood, and leaves it at the gate. Last year there were small paw prints round it. They were slightly scorched.
        ko: 아린은 겨울마다 장작을 한 짐 지고 봉우리에 올라 문 앞에 두고 옵니다. 지난해에는 그 둘레에 작은 발자국이 나 있었습니다. 살짝 그을린 발자국이었습니다.
