# Synthetic: model-written field notes, by a writer that saw neither the graph nor the code.
plain:
  Apple scab:
    - "Olive green smudges on top of the leaves, kind of velvety. Been a really wet spring."
    - "brownish green spots on leafs, the little fruit has corky cracked marks too"
    - "never raked up last fall and now theres felty brown patchs on the spur leaves"
    - "Inside of the tree is worst, roundish olive to black marks running into each other"
  Apple rust:
    - "Trees by the windbreak have yellow circles going reddish at the edge"
    - "yellow orange spots w tiny black specks in the middle"
    - "Round egg yolk coloured marks showed up a few weeks after the spring rains"
    - "spots feel thick, gold on top and kinda bristly on the botom"
  Bell pepper leaf spot:
    - "raised warty bumps on the fruit and lots of brown spots on leafs"
    - "Small wet looking spots on the undersides, turning brown now. Storms all last week."
    - "touch the plant and the spotty yellow leaves just drop"
    - "Greasy dark flecks with a bit of yellow round them, worst under the sprinkler"
  Maize grey leaf spot:
    - "blocky grey brown streaks bout an inch long joining up"
    - "lots of last years trash on the ground, bottom leafs look like a barcode"
    - "River bottom field, fog till ten most days. Thin brown dashes up to the ear leaf."
    - "held it to the sun and the lesions have dead straight sides, small ones have a yellow rim"
  Maize leaf blight:
    - "Cool wet couple of weeks and now large dead streaks shaped like a canoe"
    - "only a few marks per leaf but there huge, dirty looking in the middle on damp mornings"
    - "From the road it looks frosted. Up close long papery ovals running together."
    - "Big cigar shaped patches, grey green, some as long as my hand."
  Maize rust:
    - "Feels rough like sandpaper, tiny oblong red-brown spots all over"
    - "walked the field and came out with reddish dust on my sleeves"
    - "The reddish specks from last month are turning black, still raised"
    - "cool nights lots of dew, upper leaves sprinkled with little brown pustuals"
  Potato early blight:
    - "Haulm yellowing from the bottom with lots of angular dark brown marks"
    - "Warm days, dewy nights under the pivot. Pea sized dark bullseyes showing up."
    - "Ran short on nitrogen in this block, lower foliage spotty and going crisp"
    - "dry dark patches stopped by the veins, yellowing around them, bottom of plant"
  Potato late blight:
    - "stems going dark and leafs hanging limp and slimey in the low end"
    - "Started near the cull pile. Soaked looking areas, some covering half the leaflet."
    - "Big dark wet patches at the leaf tips, white fuzz underneath this morning."
    - "large greasy blotches top and bottom of plant, dug one and tubers are reddish brown inside"
  Squash powdery mildew:
    - "icing sugar look on the big leaves some yellowing under it"
    - "Started as a few talc-like circles, now the whole leaf is greyish white"
    - "Looks like somebody dusted the leaves with flour."
    - "Dry days and humid nights, older shaded leaves are going chalky"
  Tomato early blight:
    - "old leafs yellowing and dieing, marks look like a fingerprint"
    - "Heavy fruit load, warm and damp. Ridged brown spots and an oval dark one on the stem."
    - "target looking patches on the first two branches pulled them off"
    - "a few big dark spots per leaf with rings in them working up the plant"
  Tomato Septoria leaf spot:
    - "Rainy June, the bottom third is freckled all over and turning yellow"
    - "Since first fruit set, masses of 2-3 mm spots, leaves shrivel and fall"
    - "lots of little tan dots brown border, fruit looks fine tho"
    - "Got the hand lens out, each pale spot has specks like poppy seeds"
  Tomato bacterial spot:
    - "Green fruit has rough raised marks and the leaves are flecked dark brown"
    - "Tiny black greasy specks with yellow round them after the wind and rain."
    - "small dark spots, some middles fell out leaving holes"
    - "hot wet week, little soaked looking dots on new and old leafs"
  Tomato late blight:
    - "big dark blotch from the tip inward with a pale border"
    - "Large grey green soaked patches, going brown overnight. Cool and wet here."
    - "leaves look like wet teabags, spreading realy fast, bad smell"
    - "Foggy week. Stems blackening at the joints, foliage limp and brown."
  Tomato mosaic virus:
    - "leaves thin and ferny, patchy colour, plant is smaller than the rest"
    - "young leaves crinkled with yellow green patchwork"
    - "heirlooms stunted with a splotchy pattern, some brown inside the fruit wall"
    - "Light and dark green mottling, mostly on the new growth."
  Tomato yellow leaf virus:
    - "blossoms drop and the growing tips are crinkeld thick and lemon coloured"
    - "Old leaves look normal but everything new is shrunken, rolled and yellow rimmed"
    - "clouds of whitefly when i shake it, tops curled and pale"
    - "New leaves are tiny and cupped upward with yellow edges."
  Tomato leaf mould:
    - "Pale yellow patches on top, olive velvet right underneath them."
    - "Soft edged yellow blotches, turn it over and it's like suede"
    - "Far end of the house where the fan broke has yellow smudges and furry backs"
    - "polytunnel been shut up and dripping, brown fuzz on the backs of lower leaves"
  Tomato spider mite damage:
    - "sprayed for caterpillars and now lower leaves are flecked yellowish and crispy"
    - "tiny yellow pinpricks on top, gritty looking underneeth"
    - "Worst by the dusty track, foliage dull, stippled and drying up"
    - "Fine pale speckling all over and thin webs between the stalks."
  Grape black rot:
    - "berries shrivelling to hard little raisins, reddish brown spots on leaves"
    - "Coppery round marks with tiny black pimples, dark streaks on the shoots too"
    - "Humid weeks, vines have cinnamon coloured circles and some fruit is going brown"
    - "basal leaves got cream to brown dots that grew, black specks in em now"
  healthy:
    - "best looking row on the farm realy happy"
    - "Nice even green, looks good top and bottom."
    - "Routine check, this one's clean and firm"
    - "taking this one as a good example to compare with"
    - "fed two weeks ago and there growing like mad"
    - "new growth coming on strong after the rain"
negated:
  Apple scab:
    - "dark velvety marks on top, flipped it and no little tubes or bristles"
    - "muddy brown spots after the rain, dont see any red rim, some leaves dropping"
  Apple rust:
    - "no webs or bugs that i can find, orange blotches with a raised fringe underneath"
    - "Vivid orange circles with red edges. No olive or sooty patches anywhere."
  Bell pepper leaf spot:
    - "dark greasy specks and leaves falling, havent seen any aphids or webbing"
    - "Plants aren't wilting, just lots of small brown marks edged in yellow since the rain"
  Maize grey leaf spot:
    - "no raised pustules just thin straight brown strips working up from the bottom"
    - "Narrow tan blocks with square ends, not cigar shaped."
  Maize leaf blight:
    - "leaf tips arent scorched, its long smooth dead patches with pointy ends after all this drizzle"
    - "Long tapered tan patches, no orange dust or bumps."
  Maize rust:
    - "dont see any chewing or insects, brown dust comes out of little bumps"
    - "No big dead areas yet, only scattered cinnamon pustules since the cool spell"
  Potato early blight:
    - "Stems are clean and the tops aren't affected, just leathery brown spots low down"
    - "not wet or mushy, dark brown bullseyes with some yellow round them"
  Potato late blight:
    - "Large soggy dark blotches, no target rings in them."
    - "Veins don't stop it, brown areas just keep spreading from the edges since the rain"
  Squash powdery mildew:
    - "White dust on the top side, no purple or grey fuzz below."
    - "its not the natural silver marking, this rubs off and is spreading"
  Tomato early blight:
    - "Spots aren't greasy or wet, they have ridges like a target"
    - "not lots of tiny dots, just a few large dry ones with a yellow halo"
  Tomato Septoria leaf spot:
    - "Not greasy looking and no holes, little tan circles with black dots in"
    - "havent seen fuzz or big blotches, only loads of small pale spots ringed in brown"
  Tomato bacterial spot:
    - "Small dark wet looking spots, no grey centres or dots inside."
    - "Nothing fuzzy underneath. Little angular brown marks with yellow edges since the storm."
  Tomato late blight:
    - "Didn't start at the bottom, the tops have oily patches and stems are browning"
    - "Big wet brown blotches, no rings and no yellow halo."
  Tomato mosaic virus:
    - "Mottled light and dark green, no brown spots or dead bits."
    - "Edges aren't yellow or cupped, it's a patchy green pattern with puckering"
  Tomato yellow leaf virus:
    - "No webs or speckling. Tips are bunched and yellow and it isn't setting fruit."
    - "Small upcurled leaves with yellow margins, no spots at all."
  Tomato leaf mould:
    - "not white or powdery, its a brown velvet on the underside, in the tunnel"
    - "No rings or dark edges, only fuzzy-edged yellow patches with felt behind them"
  Tomato spider mite damage:
    - "no fuzz or wet patches just dry yellow pinpricks and some silk on the underside"
    - "not powdery, wont wipe off, the leaf is stippled and theres crawling specks under it"
  Grape black rot:
    - "dont see stripes between the veins, only separate round brown marks with pinpoints in"
    - "not oily yellow patches, these are dry round reddish brown spots"
  healthy:
    - "checked underneath, havent seen any webbing or fuzz"
    - "Not yellowing and nothing powdery, growing well"
    - "was worried after the rain but no blotches or brown edges"
vague:
  - "sorry about my thumb in the shot"
  - "any ideas"
  - "Dad wanted a picture of this"
  - "weekly round, plot 15"
  - "For the records"
  - "should I be worried?"
  - "cant tell if its changed"
  - "Looks kind of funny to me"
  - "same as the one I sent before"
  - "quick walk round before market"
  - "seems different from last week"
  - "end of the row near the truck"
  - "dont know what im looking at"
  - "hmm"
  - "by the shed"
  - "Tom spotted it, not me"
  - "Have another look Monday."
  - "could be nothing"
  - "north block"
  - "Second try, first was blurry"
