# A line with no `who` is the narrator's. On a map, the first speaker who is no hero is shown.

opening:
  scene: sprites/rpg/scenes/opening.png
  lines:
    - text: Beyond the last mountain lies the Land of Darkness, where no morning has ever come.
    - text: One spring its king sent out the Bulgae, his dogs of fire. They ran up the sky, took the sun in their teeth, and carried it home.
    - text: That was nine days ago, as far as anyone can tell. The seedlings have stopped growing. The roosters have given up.
    - who: arin
      text: Somebody should go and ask for it back.
    - who: dori
      text: Somebody big, with a beard. Arin, why are you looking at me? Why have you brought your sword?

elder:
  items: {last_ember: 1}
  lines:
    - who: elder
      text: So it's you two. A girl who can't sit still, and a shaman who is afraid of ghosts.
    - who: dori
      text: Only of the dead ones.
    - who: elder
      text: We're down to candle ends, and every hearth has gone cold but mine. Here is its last ember. It will light your road.
    - who: arin
      text: But then you'll have nothing.
    - who: elder
      text: "We'll have each other, and a great many blankets. Listen, child: a fire is the one thing you can give away and still keep. Now go east. And wear a vest."
  again:
    - who: elder
      text: East, through the forest. We're all sleeping in my kitchen, and the farmer snores, so do hurry.

child:
  items: {rice_cake: 1}
  lines:
    - who: child
      text: Mother says I can stay up until sunrise. I thought that would be nicer.
    - who: child
      text: Here, it's my rice cake. I only licked one side. Tell the sun that I'm sorry I said it was too hot.
  again:
    - who: child
      text: I'm not even sleepy.

farmer:
  lines:
    - who: farmer
      text: Bawi the wrestler went after those dogs by himself. Took no lamp, no lunch, and the wrong road.
    - who: farmer
      text: "If you find a charm in a chest, open your bag and put it on, mind. And you'll find chests: folk are always leaving them about."

magpie_town:
  lines:
    - who: magpie
      text: Good news! A magpie always brings good news, and mine is that monsters can't keep a secret.
    - who: magpie
      text: Look above their heads and you'll see what each one means to do, and to whom. Finish it first, or guard. Guarding wins back a little MP, too.

forest_arrival:
  lines:
    - who: dori
      text: Paw prints, burnt right into the path. At least we can't get lost.

toll_before:
  lines:
    - who: goblin_robber
      text: Halt! Night toll. Two coins a night.
    - who: arin
      text: It's been the same night for nine days.
    - who: goblin_robber
      text: Has it? Then we've been robbed! Get them!

thicket_before:
  lines:
    - who: bawi
      text: Hello? Is somebody there? I've got this bush in a very good hold, but it has me in a better one.
    - who: arin
      text: Keep still, Bawi. Dry thorns burn nicely.

thicket_after:
  joins: [bawi]
  lines:
    - who: bawi
      text: Three days I wrestled that hedge. I'd call it a draw.
    - who: bawi
      text: You're going for the sun? It'll be heavy. You'll want me along. If anything winds up to hit you, I'll throw it on its back.

gang_before:
  lines:
    - who: goblin_chief
      text: Turn back! The dark is the best thing that ever happened to us. Nobody has seen our faces for nine days.

magpie_forest:
  lines:
    - who: magpie
      text: Good news! There's only one tiger.
    - who: magpie
      text: When he crouches, he's about to flatten all three of you. A Hip Throw stops that, but he'll be wary of the next one. Keep it for when it counts.

old_tiger_before:
  lines:
    - who: old_tiger
      text: For sixty years I have napped on that rock at noon. Now there is no noon. I have not slept in nine days, and I am going to eat somebody.
    - who: dori
      text: We're on our way to fix that, sir.
    - who: old_tiger
      text: Then you will be a tragic loss.

old_tiger_after:
  lines:
    - who: old_tiger
      text: Oof. Do you know, that's the first time I've felt tired all week.
    - who: old_tiger
      text: The dogs went down the old mine. They were whimpering, if that's any use. It can't be pleasant, carrying the sun in your mouth.
    - text: He is snoring before they have tiptoed past his tail.

mine_arrival:
  lines:
    - who: bawi
      text: It's no darker in here than outside. That's the first nice thing I've ever said about a mine.

miner:
  items: {antidote: 1}
  lines:
    - who: miner
      text: The dogs woke everything down there. The crabs will blunt your sword, so use magic, or poison, or something with a point.
    - who: miner
      text: And if you meet my grandfather's old crew, be polite. They've been digging since the roof came down. Take some mugwort.
  again:
    - who: miner
      text: Magic for the crabs, frost for the lanterns. Manners for my grandfather.

foreman_before:
  lines:
    - who: bone_miner
      text: Nobody leaves until the bell rings. Fifty years, and I haven't heard it yet.

foreman_after:
  gold: 40
  lines:
    - text: Dori's knees are knocking, but he lifts his bells and rings them, once, the way they do at the end of the day.
    - who: bone_miner
      text: Ah. There it is. Tools down, lads. Take my wages, boy; I shan't need them at home.
    - who: dori
      text: They were only tired. Is that all that ghosts are?

magpie_mine:
  lines:
    - who: magpie
      text: Good news! She has a hundred legs, but only one head.
    - who: magpie
      text: Her plates turn any plain blow. Needle Thrust slips between them, poison creeps under them, and iron simply hates thunder.

iron_centipede_before:
  lines:
    - text: The rails ahead begin to move. They are not rails.
    - who: bawi
      text: I'm meant to grab the leg. Which leg?

iron_centipede_after:
  lines:
    - text: The centipede pours herself down a shaft, and a cold wind comes through the gap she leaves. It smells of snow.

peak_arrival:
  lines:
    - who: arin
      text: The ember's shrinking. Walk close, you two. Keep the wind off it.

scouts_before:
  lines:
    - who: fire_dog
      text: Go home. Our master has waited a thousand years to be warm.
    - who: arin
      text: And is he?
    - who: fire_dog
      text: ...Go home.

magpie_peak:
  lines:
    - who: magpie
      text: Good news! I can't feel my feet, so they've stopped hurting.
    - who: magpie
      text: "The hag needs a whole round to gather her blizzard. If you can't throw her, guard, all of you. And save your frost: she'd only thank you for it."

winter_hag_before:
  lines:
    - who: winter_hag
      text: Three months a year they give me, and grumble through all of them. Now I shall stay for good. Put out that spark.

winter_hag_after:
  lines:
    - who: winter_hag
      text: Nobody is ever glad to see me.
    - who: bawi
      text: I am. No weeding, hot floors, red bean porridge. But I only love you because you leave, Grandmother. I'd say the same of my cousins.
    - who: winter_hag
      text: Hmph. Porridge. Go on, then. And be gentle with the king. I've visited every house in the world, and his is the only one colder than mine.

palace_arrival:
  lines:
    - who: dori
      text: The sun is in there, and it's still dark. How can it still be dark?

kennels_after:
  lines:
    - text: Behind the kennels stand a hundred bowls of snow. The dogs have been cooling their burnt tongues.

magpie_palace:
  lines:
    - who: magpie
      text: I have no good news. He's shut the sun in an iron chest, because it hurts his eyes. He just sits next to it.
    - who: magpie
      text: Light cuts him deepest. Near the end his eclipse comes with no winding up, so stay healthy. And come back, all right? That would be good news.

shadow_king_before:
  lines:
    - who: shadow_king
      text: "Every evening I watched your windows light up, one by one. I thought: it must be the sun that does it. So I sent for the sun."
    - who: shadow_king
      text: It burns my dogs. It blinds my people. And I am exactly as cold as before.
    - who: arin
      text: Then give it back.
    - who: shadow_king
      text: It is the only thing I have.

shadow_king_after:
  lines:
    - who: shadow_king
      text: Take it, then. Close the door when you go.
    - text: Arin looks at the chest. Then she kneels at the palace hearth, which has never been lit, and unwraps the last ember.
    - who: arin
      text: It isn't the sun that lights the windows. It's this. Somebody gives you a bit of theirs, and you look after it.
    - who: shadow_king
      text: It is very small. Oh. Oh, it's warm.
    - who: dori
      text: You have to feed it twigs. We'll show you. Bawi, mind your back with that chest.

ending:
  scene: sprites/rpg/scenes/ending.png
  lines:
    - text: Bawi threw the sun from the top of the peak. It was, he says, the second best throw of his career.
    - text: Morning ran down the mountain, over a sleeping tiger, and into Persimmon Village, where every rooster spoke at once. Little Kong had just dozed off, and missed it.
    - who: elder
      text: You gave my ember away? Good. Then you were listening.
    - text: Now and then a fire dog still runs up the sky and takes the sun in its mouth, for old times' sake. It always puts it back.
    - text: And if you wake before dawn, look low in the east for one small, steady light. That is a window in the Land of Darkness. Somebody is home.
