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
