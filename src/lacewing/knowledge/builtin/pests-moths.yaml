# Moths and butterflies. Model-compiled.

Lepidoptera:
  common: [moth, butterfly, caterpillar]
  shows symptom:
    - chewed or tunnelled plant parts with pellets of droppings, and often silk, close by
  managed by:
    monitoring:
      - Check plants across the field weekly for eggs, droppings and fresh feeding, opening damaged parts to find the caterpillar
      - Confirm that live caterpillars are still present and note their size, since damage stays visible after they have gone
    biological:
      - Spare parasitoid wasps and predators by avoiding broad-spectrum sprays and keeping flowering plants along field edges

Rice stem borer:
  role: pest
  common: [rice stem borer, paddy stem borer, rice stalk borer]
  shows symptom:
    - dead central shoot on a young tiller that pulls out easily and is chewed at the base, a dead heart
    - upright white panicles with empty grains among green ones, pulling out easily (whitehead)
    - tiny holes in the stem, with droppings and a caterpillar or pupa inside
  favoured by: [excess nitrogen, continuous cropping, crop residue]
  managed by:
    monitoring:
      - Pull deadhearts and whiteheads and split the stems, since a tunnel with droppings separates borers from neck blast and rats
      - Follow moth flights with pheromone or light traps, then search leaves and sheaths for egg masses from the nursery onwards
    cultural:
      - Cut rice at ground level, then plough in and flood the stubble to kill the larvae and pupae left in it
      - Plant at the same time as neighbours, choose a tolerant variety and split nitrogen into moderate dressings
    physical:
      - Pick egg masses from the rice nursery and clip seedling leaf tips before transplanting
    biological:
      - Conserve egg parasitoids and spiders with flowering bunds, and release Trichogramma wasps during moth flights

Rice leaf roller:
  role: pest
  common: [rice leaf roller, leaf folder]
  shows symptom:
    - leaf blade folded lengthwise into a tube and stitched with silk, with a green caterpillar and droppings inside
    - long white see-through streaks where the green tissue has been scraped from the blade
    - patches of the field looking whitish and scorched as scraped leaves dry
  favoured by: [excess nitrogen, high humidity, shade, dense canopy]
  managed by:
    monitoring:
      - Open folded leaves on hills across the field to see whether live caterpillars are still inside
      - Watch the flag leaves closely from booting onwards, since plants usually outgrow damage done at early tillering
    cultural:
      - Split nitrogen into moderate dressings and avoid close planting, as lush crops draw egg-laying moths
      - Clear grassy weeds from the field and bunds, and plough in stubble rather than leaving a ratoon crop
    biological:
      - Avoid early-season sprays so that spiders, predatory crickets and parasitoid wasps can build up
      - Release Trichogramma wasps when moths start to fly up from the crop as you walk through it

Leaf webber moth:
  role: pest
  common: [leaf webber moth, leaf webber]
  shows symptom:
    - leaves or shoot tips drawn together with silk, with caterpillars and dark droppings inside
    - webbed leaves scraped to papery windows or eaten down to the veins, then drying
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Pull apart webbed leaves and growing tips each week to check for live caterpillars
      - Watch for small moths flying up from disturbed plants, then check leaf undersides for eggs and young caterpillars
    cultural:
      - Clear crop remains straight after harvest and remove related weeds that carry the caterpillars between crops
    physical:
      - Pick off and destroy webbed leaves with the caterpillars inside before they spread
      - Cover nurseries and beds of leafy vegetables with insect mesh from sowing, sealing the edges
    biological:
      - Conserve the parasitoid wasps and spiders that reach caterpillars inside their webs

Fruit-piercing moth:
  role: pest
  inherits: no
  common: [fruit-piercing moth, fruit-sucking moth]
  shows symptom:
    - neat round pinhole in ripening fruit that leaks juice when squeezed, with no maggot inside
    - soft, dry or spongy flesh under a puncture, followed by a spreading rot and early fruit drop
    - large stout moths sitting on ripe fruit after dark
  managed by:
    monitoring:
      - Walk the orchard edges with a torch in the first hours after dusk as fruit ripens, looking for the moths' glowing eyes
      - Cut open punctured fruit, since spongy flesh without maggots points to piercing moths rather than fruit flies
    cultural:
      - Pick fruit as soon as it is mature and clear away fallen and rotting fruit, whose smell attracts the moths
      - Find and remove the wild vines and weeds near the orchard on which the caterpillars grow, as only adults harm fruit
    physical:
      - Net the trees or bag the fruit before it starts to ripen, keeping the cover clear of the fruit skin
      - In small orchards, catch feeding moths with a hand net and torch after dusk

Eudocima:
  role: pest
  inherits: no
  common: [orange-underwing fruit-piercing moth]
  synonyms: [Othreis]
  belongs to: [Fruit-piercing moth]
  shows symptom:
    - large moths with leaf-like forewings and orange and black hindwings piercing fruit at night
    - neat round pinhole in ripening fruit that leaks juice when squeezed, with no maggot inside
  managed by:
    monitoring:
      - Walk the orchard edges with a torch in the first hours after dusk as fruit ripens, looking for the moths' glowing eyes
      - Check nearby moonseed vines such as Tinospora for large caterpillars with eyespots, which warn of a coming flight
    cultural:
      - Pick fruit as soon as it is mature and clear away fallen and rotting fruit, whose smell attracts the moths
    physical:
      - Net the trees or bag the fruit before it starts to ripen, keeping the cover clear of the fruit skin
    biological:
      - Conserve the Telenomus and Ooencyrtus wasps that attack the eggs on wild host plants

Helicoverpa:
  role: pest
  common: [earworm, heliothis]
  shows symptom:
    - round holes bored into fruit, pods or bolls, with moist droppings at the entrance
    - striped green, brown or pinkish caterpillar with sparse bristles, feeding with its head inside a fruit or pod
    - hollowed buds and flowers that drop, or chewed silks and kernels at the ear tip
  favoured by: [warm weather, broad-spectrum sprays]
  managed by:
    monitoring:
      - Hang pheromone traps before flowering and, once moths are caught, search upper leaves, buds and silks for single round eggs
      - Check buds and flowers twice a week, or shake plants over a sheet, to find caterpillars before they bore in
    cultural:
      - Cultivate the soil after harvest to destroy the pupae and their exit tunnels
      - Sow on time and avoid staggered plantings side by side, which give the moths flowering crops for months
    physical:
      - In small plots, pick off caterpillars and destroy bored fruit and pods, since one caterpillar moves on to spoil several
    biological:
      - Release Trichogramma wasps while eggs are being laid, and conserve pirate bugs, lacewings and ants

Armyworm:
  role: pest

Spodoptera:
  role: pest
  belongs to: [Armyworm]
  shows symptom:
    - egg masses on leaves, covered with a felt of pale hairs
    - papery windows scraped in leaves by groups of tiny caterpillars, later large ragged holes
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Set pheromone traps for the local species to learn when moths arrive
      - Search leaves for felted egg masses and fresh windows twice a week while the crop is young
    cultural:
      - Clear host weeds well before planting and cultivate after harvest to expose the pupae
    physical:
      - Crush egg masses and remove leaves bearing clusters of young caterpillars before they scatter
    biological:
      - Conserve or release Telenomus and Trichogramma egg parasitoids

Agrotis:
  role: pest
  common: [cutworm]
  shows symptom:
    - seedlings cut off at soil level overnight and left lying beside the stump
    - plump grey-brown caterpillar curled into a C in the soil next to a damaged plant
  favoured by: [weeds]
  managed by:
    monitoring:
      - Walk the rows in the morning after emergence and dig around freshly cut plants to find the caterpillars
      - Use pheromone traps to learn when moths are laying and when young caterpillars are due
    cultural:
      - Clear weeds and green cover a few weeks before planting so that caterpillars already there starve
      - Cultivate before planting to expose caterpillars and pupae to birds
    physical:
      - Push a stiff collar into the soil around each transplant
    biological:
      - Conserve ground beetles, or water Steinernema nematodes into moist soil

Pieris:
  role: pest
  common: [cabbage white, white butterfly, cabbage caterpillar]
  shows symptom:
    - large ragged holes in leaves, sometimes leaving only the thick veins
    - wet dark green droppings lodged between leaves and in the head
    - white butterflies with black wing tips fluttering over the crop by day
  managed by:
    monitoring:
      - Once white butterflies are flying, turn over leaves weekly for upright yellow ribbed eggs, single or in batches
      - Follow fresh droppings to find caterpillars along the midribs and in the heart, above all as heads begin to form
    cultural:
      - Destroy brassica stumps and leaves after harvest and remove related weeds
    physical:
      - Cover plants with insect netting from planting, sealed at the edges and held clear of the leaves so eggs cannot be laid through it
      - In small plots, rub off eggs and pick off caterpillars every few days
    biological:
      - Leave clusters of small yellow or white cocoons in place, since they hold Cotesia wasps that kill the caterpillars

Plutella:
  role: pest
  common: [Plutella moth]
  shows symptom:
    - many small windows in leaves, eaten from below with the upper skin left intact, later tearing into holes
    - small pale green caterpillars, tapered at both ends, that wriggle backwards and drop on a thread when touched
    - lacy open-mesh cocoons on the underside of leaves
  favoured by: [warm weather, dry weather, continuous cropping, broad-spectrum sprays]
  managed by:
    monitoring:
      - Check leaf undersides and hearts weekly from the seedling stage, tapping plants over a tray to dislodge caterpillars
      - Use pheromone traps to detect arriving moths, which can be carried in on the wind from far away
    cultural:
      - Destroy crop remains at harvest, remove brassica weeds and agree a brassica-free break with neighbours
      - Use sprinklers around dusk to disturb egg laying and wash off young caterpillars, where leaf diseases allow
    physical:
      - Raise seedlings under fine mesh away from older brassicas and plant out only clean ones
    biological:
      - Conserve Diadegma and Cotesia wasps by avoiding broad-spectrum sprays, which this moth often resists

Leucinodes:
  role: pest
  common: [fruit and shoot borer, shoot and fruit borer]
  shows symptom:
    - shoot tips wilting and drooping on an otherwise healthy plant, with a tunnel and caterpillar inside
    - round exit holes in fruit, with droppings and a pinkish caterpillar in tunnels in the flesh
  favoured by: [warm weather, high humidity, continuous cropping]
  managed by:
    monitoring:
      - Look for drooping shoot tips each week and check under the calyx of young fruit for small plugged entry holes
      - Hang pheromone traps at canopy height from transplanting, and report finds where the pest is not yet known
    cultural:
      - Uproot and destroy old plants after the last picking, do not ratoon, and rotate away from the nightshade family
    physical:
      - Cut off wilted shoots below the tunnel and pick bored fruit every week, then bury them deeply away from the field
      - Raise seedlings under insect mesh away from old crops and stacks of dry stalks
    biological:
      - Conserve Trathala wasps by avoiding broad-spectrum sprays, and release Trichogramma wasps during moth flights

Hellula:
  role: pest
  common: [brassica webworm]
  shows symptom:
    - growing point of a young plant eaten out and covered with silk and droppings
    - plants left blind or forming several small heads instead of one
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Part the heart leaves of seedlings and transplants twice a week, as one caterpillar can ruin a young plant
      - Inspect every batch of seedlings for mines and webbing before planting out
    cultural:
      - Destroy brassica stumps after harvest, remove related weeds and site new beds away from old crops
    physical:
      - Cover seedbeds and young transplants with insect mesh, sealed at the edges
      - Pick out webbed caterpillars early, and destroy and replace young plants that have lost their growing point

Helicoverpa armigera:
  role: pest
  common: [cotton bollworm, Old World bollworm, gram pod borer, African bollworm, tomato fruitworm]
  synonyms: [Heliothis armigera]
  larva feeds on: [cotton, tomato, chickpea, pigeon pea, maize, sorghum, soybean, pepper, okra, sunflower, groundnut, tobacco, bean, safflower]
  found on: [bud, flower, fruit, pod, ear, leaf]
  shows symptom:
    - pods with a clean round hole over each eaten seed
  managed by:
    monitoring:
      - Report suspected finds where it is not yet known, keeping moths for expert identification
    cultural:
      - Plant African marigold as a trap crop beside tomato and destroy the caterpillars on its flowers
    biological:
      - Set up bird perches in chickpea and other low crops

Helicoverpa zea:
  role: pest
  common: [corn earworm, tomato fruitworm, cotton bollworm, soybean podworm, CEW]
  synonyms: [Heliothis zea]
  larva feeds on: [maize, cotton, tomato, soybean, sorghum, pepper, bean, lettuce]
  found on: [ear, fruit, pod, bud, flower]
  shows symptom:
    - kernels eaten from the ear tip down, with moist droppings and usually one caterpillar under the silks
  managed by:
    cultural:
      - Sow sweet corn early and choose varieties with long, tight husks

Chloridea virescens:
  role: pest
  common: [tobacco budworm, geranium budworm]
  synonyms: [Heliothis virescens, Helicoverpa virescens]
  larva feeds on: [tobacco, cotton, soybean, chickpea, tomato]
  found on: [bud, flower, fruit, leaf]
  shows symptom:
    - holes in the bud leaves that become large and ragged as the leaves expand
    - flower buds and bolls bored and hollowed out
  managed by:
    monitoring:
      - Use pheromone traps and search the growing tips for single eggs and small caterpillars
    cultural:
      - Top tobacco promptly and remove suckers and flowers, where moths prefer to lay
      - Destroy stalks and cultivate after harvest to kill the pupae

Spodoptera frugiperda:
  role: pest
  common: [fall armyworm, FAW]
  synonyms: [Laphygma frugiperda]
  larva feeds on: [maize, sorghum, rice, pearl millet, sugarcane, wheat, cotton, soybean]
  found on: [leaf, shoot, ear, seedling]
  larva competes with: [Busseola fusca, Chilo partellus, Helicoverpa zea]
  shows symptom:
    - ragged whorl leaves with clumps of moist sawdust-like droppings in the funnel
    - caterpillar with a pale upside-down Y on its head and four dark spots in a square near its tail
  managed by:
    monitoring:
      - Open whorls along a W-shaped path through the field, and report finds where it is not yet known
    cultural:
      - Sow early and at the same time as neighbours, avoiding late or staggered plantings
      - Intercrop maize with legumes, or use push-pull planting with Desmodium and a Brachiaria border

Spodoptera exigua:
  role: pest
  common: [beet armyworm, small mottled willow moth, lesser armyworm, BAW]
  synonyms: [Laphygma exigua]
  larva feeds on: [beet, onion, tomato, pepper, cotton, lettuce, cabbage, alfalfa, soybean, chickpea]
  found on: [leaf, fruit, bud]
  shows symptom:
    - smooth green caterpillars with a small dark spot on each side above the second pair of legs, feeding under light webbing
    - hollow leaves eaten from the inside, leaving pale see-through patches
  favoured by: [hot weather, dry weather, broad-spectrum sprays]
  managed by:
    cultural:
      - Remove pigweed and fat hen from in and around the field

Spodoptera litura:
  role: pest
  common: [tobacco cutworm, tobacco caterpillar, cluster caterpillar, taro caterpillar, common cutworm]
  synonyms: [Prodenia litura]
  larva feeds on: [tobacco, groundnut, soybean, cotton, cabbage, tomato, pepper, sweet potato, sunflower, cowpea]
  found on: [leaf, fruit, pod]
  shows symptom:
    - leaves skeletonised by clustered caterpillars that grow stout and dark, with black crescents and yellow lines along the back
  managed by:
    monitoring:
      - Report suspected finds where it is not yet known
    cultural:
      - Sow castor along the borders as a trap crop and destroy the egg masses laid on it

Spodoptera littoralis:
  role: pest
  common: [Egyptian cotton leafworm, cotton leafworm, African cotton leafworm, Mediterranean brocade]
  synonyms: [Prodenia littoralis]
  larva feeds on: [cotton, tomato, pepper, alfalfa, maize, beet, lettuce, cabbage, soybean, sweet potato]
  found on: [leaf, bud, fruit]
  shows symptom:
    - leaves stripped at night by grey-brown caterpillars with paired black marks near the front and tail
  managed by:
    monitoring:
      - Inspect incoming plants and cuttings for egg masses, and report finds where it is not yet known

Spodoptera exempta:
  role: pest
  common: [African armyworm, black armyworm, nutgrass armyworm]
  synonyms: [Laphygma exempta]
  larva feeds on: [maize, sorghum, pearl millet, rice, wheat, barley, sugarcane]
  found on: [leaf, seedling]
  shows symptom:
    - dense swarms of velvety black caterpillars with thin pale stripes eating young plants to the ground
  managed by:
    monitoring:
      - Follow outbreak forecasts, check young cereals and pasture after the first rains, and report outbreaks
    physical:
      - Dig a steep-sided trench across the path of marching caterpillars

Mythimna separata:
  role: pest
  belongs to: [Armyworm]
  common: [oriental armyworm, northern armyworm, rice ear-cutting caterpillar]
  synonyms: [Pseudaletia separata, Leucania separata]
  larva feeds on: [rice, maize, wheat, sorghum, barley, sugarcane, pearl millet]
  found on: [leaf, ear]
  shows symptom:
    - leaves eaten from the edges to the midrib at night, and ripening panicles cut off
  favoured by: [weeds, high humidity]
  managed by:
    monitoring:
      - Trap migrating moths, then search plant bases and whorls at dusk for striped caterpillars
    cultural:
      - Clear grassy weeds from fields and bunds before moths arrive
    physical:
      - Dig a steep-sided trench to stop caterpillars marching between fields

Mythimna unipuncta:
  role: pest
  belongs to: [Armyworm]
  common: [true armyworm, white-speck moth, common armyworm]
  synonyms: [Pseudaletia unipuncta]
  larva feeds on: [maize, wheat, barley, oat, rice, sorghum]
  found on: [leaf, ear]
  shows symptom:
    - lower leaves stripped first and heads clipped, by night-feeding caterpillars with orange side stripes
  favoured by: [weeds, dense canopy]
  managed by:
    monitoring:
      - Use pheromone traps in spring and look under litter in dense or lodged patches for caterpillars
    cultural:
      - Destroy grassy weeds and cereal cover crops a few weeks before sowing maize
    biological:
      - Conserve the tachinid flies and braconid wasps that often end outbreaks

Agrotis ipsilon:
  role: pest
  common: [black cutworm, greasy cutworm, dark sword-grass, BCW]
  synonyms: [Agrotis ypsilon, Scotia ipsilon]
  larva feeds on: [maize, potato, tomato, cotton, tobacco, cabbage, lettuce, chickpea, pepper, beet]
  found on: [seedling, stem, leaf, tuber]
  shows symptom:
    - young plants cut or bored at the base in damp weedy patches, by greasy-looking dark grey caterpillars
  favoured by: [crop residue]

Agrotis segetum:
  role: pest
  common: [turnip moth, common cutworm]
  synonyms: [Scotia segetum, Euxoa segetum]
  larva feeds on: [potato, carrot, beet, lettuce, onion, cabbage, maize, wheat]
  found on: [seedling, stem, root, tuber]
  shows symptom:
    - broad cavities gnawed in roots and tubers just below the soil surface
  favoured by: [dry weather, sandy soil]
  managed by:
    cultural:
      - Irrigate while the caterpillars are very young, as they survive poorly in wet soil

Trichoplusia ni:
  role: pest
  common: [cabbage looper, ni moth]
  synonyms: [Plusia ni]
  larva feeds on: [cabbage, lettuce, tomato, cotton, bean, cucumber, pepper]
  found on: [leaf]
  shows symptom:
    - ragged holes between leaf veins made by pale green, white-lined caterpillars that arch into a loop as they walk
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Use pheromone traps and check leaf undersides for single dome-shaped eggs
    physical:
      - Cover crops with insect mesh and screen greenhouse vents
    biological:
      - Release Trichogramma wasps while eggs are being laid

Chrysodeixis includens:
  role: pest
  common: [soybean looper]
  synonyms: [Pseudoplusia includens]
  larva feeds on: [soybean, bean, cotton, sweet potato, tomato, groundnut, sunflower]
  found on: [leaf]
  shows symptom:
    - leaves low inside the canopy eaten to a lace of veins by green looping caterpillars that taper towards the head
  favoured by: [warm weather, broad-spectrum sprays]
  managed by:
    monitoring:
      - Shake plants over a beat cloth and judge leaf loss in the lower canopy as well as the top
    cultural:
      - Sow early with early-maturing varieties to escape late-season flights
    biological:
      - Conserve Copidosoma wasps and predatory bugs by avoiding early-season sprays

Autographa gamma:
  role: pest
  common: [silver Y, silver Y moth, gamma moth]
  synonyms: [Plusia gamma, Phytometra gamma]
  larva feeds on: [lettuce, beet, pea, bean, cabbage, potato]
  found on: [leaf, pod]
  shows symptom:
    - holes in leaves from green looping caterpillars, with grey moths bearing a silver Y on each forewing
  managed by:
    monitoring:
      - Set pheromone traps from late spring to detect migrating moths, and report finds where it is not yet known
    physical:
      - Cover salad crops with insect mesh before moths arrive
    biological:
      - Release Trichogramma wasps when moths are caught

Mamestra brassicae:
  role: pest
  common: [cabbage moth, cabbage armyworm]
  synonyms: [Barathra brassicae]
  larva feeds on: [cabbage, lettuce, beet, pea]
  found on: [leaf]
  shows symptom:
    - tunnels bored deep into the head and fouled with droppings by plump, smooth green or brown caterpillars
  managed by:
    monitoring:
      - Use pheromone traps and check leaf undersides for flat batches of eggs before caterpillars enter the heart
    cultural:
      - Cultivate in autumn or winter to expose the pupae
    physical:
      - Cover the crop with insect mesh before the moths fly

Anticarsia gemmatalis:
  role: pest
  common: [velvetbean caterpillar, velvetbean moth, VBC]
  larva feeds on: [soybean, groundnut, cowpea, alfalfa]
  found on: [leaf, pod]
  shows symptom:
    - leaves stripped from the top of the canopy down by striped green or black caterpillars that thrash when touched
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Shake plants over a beat cloth weekly and estimate leaf loss, above all during pod fill
    cultural:
      - Sow early with early-maturing varieties
    biological:
      - Leave caterpillars killed by fungus or virus in the field so that the disease spreads

Busseola fusca:
  role: pest
  common: [African maize stalk borer, maize stalk borer, African stem borer]
  larva feeds on: [maize, sorghum, pearl millet]
  found on: [stem, leaf, ear]
  larva competes with: [Chilo partellus]
  shows symptom:
    - rows of small holes across unfolding whorl leaves, then dead hearts and tunnelled stalks holding unspotted pinkish caterpillars
  favoured by: [crop residue]
  managed by:
    monitoring:
      - Use pheromone traps and look under leaf sheaths for eggs and in whorls for young caterpillars
    cultural:
      - Chop, ensile or bury old stalks and stubble, in which caterpillars pass the dry season
      - Use push-pull planting, with Desmodium between the rows and Napier grass around the field

Sesamia inferens:
  role: pest
  common: [pink stem borer, Asiatic pink stem borer, purple stem borer]
  belongs to: [Rice stem borer]
  larva feeds on: [rice, maize, wheat, sugarcane, sorghum]
  found on: [stem, ear]
  shows symptom:
    - smooth unstriped pink caterpillar with a red-brown head inside the stem of a dead shoot
  managed by:
    monitoring:
      - Peel back lower leaf sheaths to find rows of bead-like eggs
    cultural:
      - Destroy rice stubble before sowing wheat or maize on the same land

Earias vittella:
  role: pest
  common: [spotted bollworm, okra shoot and fruit borer]
  synonyms: [Earias fabia]
  larva feeds on: [okra, cotton]
  found on: [shoot, bud, flower, fruit]
  shows symptom:
    - drooping bored shoot tips, then bent and holed fruit or bolls holding stout brown caterpillars with pale blotches
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Use pheromone traps and look for wilted tips and shed buds each week
    cultural:
      - Remove old crops and mallow-family weeds, and avoid growing okra next to cotton
    physical:
      - Cut off and destroy bored shoots and fruit at every picking

Eudocima phalonia:
  role: pest
  common: [common fruit-piercing moth, Pacific fruit-piercing moth]
  synonyms: [Eudocima fullonia, Othreis fullonia]
  adult feeds on: [citrus, mango, guava, papaya, banana, tomato, grape, peach]
  found on: [fruit]
  shows symptom:
    - ripening fruit pierced at night by a large brown moth with a black comma and border on each orange hindwing
  managed by:
    monitoring:
      - Report suspected finds where it is not yet known

Ostrinia nubilalis:
  role: pest
  common: [European corn borer, ECB]
  synonyms: [Pyrausta nubilalis]
  larva feeds on: [maize, pepper, potato, bean]
  found on: [stem, ear, leaf, fruit]
  shows symptom:
    - broken tassels and snapped stalks, with sawdust-like droppings at holes in the leaf axils
    - fruit entered beside the cap and rotting from within
  favoured by: [crop residue, continuous cropping]
  managed by:
    monitoring:
      - Trap moths and check leaf undersides near the midrib for white egg masses that overlap like fish scales
    cultural:
      - Shred stalks close to the ground after harvest and plough them in
    biological:
      - Release Trichogramma wasps from the start of egg laying

Ostrinia furnacalis:
  role: pest
  common: [Asian corn borer, Asian maize borer, ACB]
  larva feeds on: [maize, sorghum]
  found on: [stem, ear, leaf]
  shows symptom:
    - pinholes in whorl leaves, then clumped or broken tassels and stalks bored near the nodes
  favoured by: [crop residue]
  managed by:
    monitoring:
      - Check leaf undersides for flat scale-like egg masses from the whorl stage to silking
    cultural:
      - Shred, ensile or bury stalks and cobs before the next season
    biological:
      - Release Trichogramma wasps from the start of egg laying

Chilo suppressalis:
  role: pest
  common: [striped stem borer, Asiatic rice borer, striped rice stem borer]
  belongs to: [Rice stem borer]
  larva feeds on: [rice]
  found on: [stem]
  shows symptom:
    - browned leaf sheaths and stems holding several caterpillars, each with five brown stripes along the body
  managed by:
    physical:
      - Use pheromone mating disruption across neighbouring fields

Chilo partellus:
  role: pest
  common: [spotted stem borer, spotted stalk borer, sorghum stem borer]
  synonyms: [Chilo zonellus]
  larva feeds on: [maize, sorghum, pearl millet, sugarcane]
  found on: [stem, leaf, ear]
  shows symptom:
    - shot holes in whorl leaves and dead hearts, with cream, dark-spotted caterpillars tunnelling in the stalk
  favoured by: [warm weather, crop residue]
  managed by:
    monitoring:
      - Check young plants weekly for scale-like eggs and fresh pinholes in the whorl
    cultural:
      - Destroy or ensile stalks and stubble after harvest
      - Intercrop with cowpea, or use push-pull planting with Desmodium and Napier grass
    biological:
      - Conserve or release the parasitoid wasp Cotesia flavipes

Scirpophaga incertulas:
  role: pest
  common: [yellow stem borer, yellow rice stem borer, YSB]
  synonyms: [Tryporyza incertulas, Schoenobius incertulas]
  belongs to: [Rice stem borer]
  larva feeds on: [rice]
  found on: [stem]
  shows symptom:
    - egg masses covered in buff hairs near leaf tips, laid by pointed yellowish moths with one black dot on each forewing
    - a single plain creamy-yellow caterpillar low inside each dead tiller
  managed by:
    cultural:
      - Break continuous rice with another crop or a fallow

Diatraea saccharalis:
  role: pest
  common: [sugarcane borer, sugarcane moth borer]
  larva feeds on: [sugarcane, maize, sorghum, rice]
  found on: [stem]
  shows symptom:
    - holes in the internodes leading to red-stained tunnels, with dead hearts in young shoots and broken stalks later
  favoured by: [warm weather, excess nitrogen]
  managed by:
    monitoring:
      - Peel back leaf sheaths to find young spotted caterpillars before they enter the stalk
    cultural:
      - Plant borer-free cane of a resistant variety and cut low at harvest
    biological:
      - Release Cotesia flavipes against the caterpillars and Trichogramma wasps against the eggs

Cnaphalocrocis medinalis:
  role: pest
  common: [rice leaf folder, rice leaffolder, rice leafroller]
  belongs to: [Rice leaf roller]
  larva feeds on: [rice]
  found on: [leaf]
  shows symptom:
    - small yellow-brown moths with dark cross lines and dark wing borders flying up from folded, white-streaked leaves

Maruca vitrata:
  role: pest
  common: [legume pod borer, bean pod borer, spotted pod borer, cowpea pod borer]
  synonyms: [Maruca testulalis]
  larva feeds on: [cowpea, pigeon pea, bean]
  found on: [flower, bud, pod]
  shows symptom:
    - flowers and pods webbed together with droppings and bored by pale caterpillars with rows of dark spots
  favoured by: [warm weather, high humidity]
  managed by:
    monitoring:
      - Open flowers and buds twice a week from budding to find young caterpillars
    cultural:
      - Sow early and choose varieties that hold their pods apart and above the leaves
    physical:
      - Pick off and destroy webbed flowers and bored pods in small plots

Leucinodes orbonalis:
  role: pest
  common: [eggplant fruit and shoot borer, brinjal fruit and shoot borer, brinjal shoot and fruit borer, EFSB, BFSB]
  larva feeds on: [eggplant, potato]
  found on: [shoot, fruit, flower]
  shows symptom:
    - shed buds and bored fruit, with small white moths marked with brown patches resting under the leaves

Hellula undalis:
  role: pest
  common: [cabbage webworm, cabbage head borer, cabbage centre grub, Old World webworm]
  belongs to: [Leaf webber moth]
  larva feeds on: [cabbage, radish, oilseed rape]
  found on: [shoot, leaf, stem, seedling]
  shows symptom:
    - cream caterpillar with a black head and pinkish-brown stripes boring into the heart, midrib or stem
  favoured by: [hot weather]
  managed by:
    cultural:
      - Where a plant has formed several shoots, remove the caterpillar and keep only the strongest shoot to make a head

Crocidolomia pavonana:
  role: pest
  common: [cabbage cluster caterpillar, large cabbage-heart caterpillar, cabbage leaf webber, cabbage head caterpillar]
  synonyms: [Crocidolomia binotalis]
  belongs to: [Leaf webber moth]
  larva feeds on: [cabbage, radish]
  found on: [leaf, shoot]
  shows symptom:
    - groups of green caterpillars with pale stripes and dark dots eating out the heart under thick webbing
  managed by:
    cultural:
      - Grow Indian mustard as a trap crop and destroy the caterpillars that gather on it
    physical:
      - Crush the flat, overlapping egg masses and young clusters before they reach the heart

Spoladea recurvalis:
  role: pest
  common: [beet webworm moth, Hawaiian beet webworm, amaranth leaf webber]
  synonyms: [Hymenia recurvalis]
  belongs to: [Leaf webber moth]
  larva feeds on: [beet]
  found on: [leaf]
  shows symptom:
    - leaves skeletonised from below under light webbing, with small dark brown moths bearing a white band across the wings
  managed by:
    cultural:
      - Remove wild amaranth and purslane from around the beds

Diaphania hyalinata:
  role: pest
  common: [melonworm, melonworm moth]
  synonyms: [Margaronia hyalinata]
  larva feeds on: [squash, cucumber, melon]
  found on: [leaf, fruit]
  shows symptom:
    - leaves eaten to a lace of veins and rinds scarred by green caterpillars with two white stripes
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Check leaf undersides and folded leaves weekly for caterpillars under thin silk
    cultural:
      - Plant early and destroy the vines straight after harvest
    physical:
      - Keep plants under row covers until flowering

Amyelois transitella:
  role: pest
  common: [navel orangeworm]
  synonyms: [Paramyelois transitella]
  larva feeds on: [almond, citrus]
  found on: [fruit, seed]
  shows symptom:
    - kernels in split nuts tunnelled and packed with webbing and droppings
  managed by:
    monitoring:
      - Use egg traps and pheromone traps from spring, and sample nuts at hull split
    cultural:
      - Knock down and shred all mummy nuts in winter
      - Harvest as early as possible and pick nuts up promptly
    physical:
      - Use pheromone mating disruption across the whole orchard

Plutella xylostella:
  role: pest
  common: [diamondback moth, DBM]
  synonyms: [Plutella maculipennis]
  larva feeds on: [cabbage, oilseed rape, radish]
  found on: [leaf, bud, pod]
  shows symptom:
    - small slender grey-brown moths with a row of pale diamonds along the back, flitting up from windowed leaves

Pieris rapae:
  role: pest
  common: [small white, imported cabbageworm, small cabbage white]
  synonyms: [Artogeia rapae]
  larva feeds on: [cabbage, radish, oilseed rape]
  found on: [leaf]
  shows symptom:
    - sluggish velvety green caterpillars with a faint yellow line, feeding singly and boring into the heart

Pieris brassicae:
  role: pest
  common: [large white, large cabbage white, cabbage butterfly]
  larva feeds on: [cabbage, radish, oilseed rape]
  found on: [leaf]
  shows symptom:
    - groups of hairy yellow-green caterpillars with black spots stripping the outer leaves to the ribs

Tuta absoluta:
  role: pest
  common: [tomato leafminer, South American tomato pinworm, tomato leaf miner moth]
  synonyms: [Phthorimaea absoluta, Scrobipalpuloides absoluta, Scrobipalpula absoluta]
  larva feeds on: [tomato, potato, eggplant]
  found on: [leaf, fruit, shoot, stem]
  shows symptom:
    - broad see-through blotch mines in leaves, holding a small caterpillar and a heap of dark droppings
    - pinholes with black droppings near the calyx of the fruit
  favoured by: [warm weather, greenhouse cultivation, continuous cropping]
  managed by:
    monitoring:
      - Hang pheromone traps before planting, and report finds where it is not yet known
    cultural:
      - Destroy mined leaves, holed fruit and crop remains, remove nightshade weeds and leave a break between crops
    physical:
      - Screen greenhouse vents, fit double doors and use pheromone mating disruption
    biological:
      - Establish Macrolophus or Nesidiocoris bugs early where they are permitted

Phthorimaea operculella:
  role: pest
  common: [potato tuber moth, potato tuberworm, tobacco splitworm, PTM]
  synonyms: [Gnorimoschema operculella]
  larva feeds on: [potato, tobacco, tomato, eggplant]
  found on: [tuber, leaf, stem]
  shows symptom:
    - dirty tunnels in tubers, with small heaps of droppings at the eyes
    - blotch mines in leaves and bored shoot tips
  favoured by: [hot weather, dry weather]
  managed by:
    monitoring:
      - Use pheromone traps in the field and in the store
    cultural:
      - Plant clean seed deeply, earth up well and irrigate to stop the soil cracking
      - Lift promptly and never leave tubers in the field overnight or covered with haulm
    physical:
      - Sort out damaged tubers and keep the rest in a cool, clean, screened store

Pectinophora gossypiella:
  role: pest
  common: [pink bollworm, PBW]
  synonyms: [Platyedra gossypiella]
  larva feeds on: [cotton, okra]
  found on: [flower, fruit, seed, bud]
  shows symptom:
    - flowers with petals tied into a rosette
    - bolls that look sound outside but hold stained lint, eaten seeds and small pink caterpillars
  managed by:
    monitoring:
      - Use pheromone traps and cut open green bolls weekly, reporting finds where it is absent or eradicated
    cultural:
      - End the crop on time, destroy stalks and unopened bolls, and keep a closed season without ratoons
    physical:
      - Use pheromone mating disruption across neighbouring fields

Anarsia lineatella:
  role: pest
  common: [peach twig borer, PTB]
  larva feeds on: [peach, almond, plum]
  found on: [shoot, fruit]
  shows symptom:
    - wilted shoot tips and shallowly bored fruit holding a brown caterpillar ringed with pale bands
  managed by:
    monitoring:
      - Hang pheromone traps in spring and look for wilted shoots on young trees
    physical:
      - Cut out freshly wilted shoots with the caterpillar inside
      - Use pheromone mating disruption from the first flight

Cydia pomonella:
  role: pest
  common: [codling moth, apple worm]
  synonyms: [Laspeyresia pomonella, Carpocapsa pomonella]
  larva feeds on: [apple, pear]
  found on: [fruit]
  shows symptom:
    - hole in the fruit plugged with crumbly red-brown droppings, leading to a tunnel to the core and eaten pips
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Hang pheromone traps from blossom and use degree-days from the first steady catch to predict egg hatch
    cultural:
      - Remove infested fruit from the tree and the ground, and keep old bins and woodpiles out of the orchard
    physical:
      - Use pheromone mating disruption in large blocks, or net trees or bag fruit in small ones
      - Band trunks with corrugated cardboard and destroy the cocoons before moths emerge

Grapholita molesta:
  role: pest
  common: [oriental fruit moth, oriental peach moth, OFM]
  synonyms: [Cydia molesta, Laspeyresia molesta]
  larva feeds on: [peach, apple, pear, plum, cherry, almond]
  found on: [shoot, fruit]
  shows symptom:
    - wilted, tunnelled shoot tips in spring, then gummy holes in fruit with a plain pinkish caterpillar near the stone
  managed by:
    monitoring:
      - Hang pheromone traps before blossom and check shoot tips for wilting
    cultural:
      - Cut out freshly wilted shoots and clear fruit left after harvest
    physical:
      - Put out pheromone mating disruption before the first flight

Lobesia botrana:
  role: pest
  common: [European grapevine moth, European grape berry moth, EGVM]
  synonyms: [Polychrosis botrana]
  larva feeds on: [grape]
  found on: [flower, fruit]
  shows symptom:
    - flower clusters webbed into small nests, then berries holed, tied with silk and turning mouldy
  managed by:
    monitoring:
      - Use pheromone traps and inspect bunches for eggs and webbing, reporting finds where it is not yet known
    cultural:
      - Remove leaves around the bunches and leave no fruit on the vines after harvest
    physical:
      - Put out pheromone mating disruption over a wide area before the first flight

Thaumatotibia leucotreta:
  role: pest
  common: [false codling moth, FCM]
  synonyms: [Cryptophlebia leucotreta, Argyroploce leucotreta]
  larva feeds on: [citrus, pepper, avocado, peach, cotton, maize, guava, plum, grape]
  found on: [fruit]
  shows symptom:
    - fruit colouring and dropping early, with a small hole in a discoloured patch and a pink caterpillar among granular droppings
  favoured by: [warm weather, fallen fruit]
  managed by:
    monitoring:
      - Use pheromone traps and cut open dropped fruit weekly, reporting finds where it is not yet known
    cultural:
      - Collect and destroy fallen and infested fruit weekly, and strip out-of-season fruit
    physical:
      - Use pheromone mating disruption across the orchard
    biological:
      - Release Trichogrammatoidea egg parasitoids early in the season

Epiphyas postvittana:
  role: pest
  common: [light brown apple moth, LBAM]
  larva feeds on: [apple, grape, pear, citrus, strawberry, raspberry, blueberry]
  found on: [leaf, fruit, shoot]
  shows symptom:
    - leaves rolled or webbed onto fruit, hiding a wriggling green caterpillar and shallow grazing scars
  favoured by: [mild weather]
  managed by:
    monitoring:
      - Use pheromone traps and open rolled leaves, reporting finds where it is not yet known
    cultural:
      - Thin fruit clusters and remove broad-leaved weeds and mummified fruit that shelter caterpillars in winter
    physical:
      - Use pheromone mating disruption in large blocks

Leucoptera coffeella:
  role: pest
  common: [coffee leaf miner, coffee leafminer]
  synonyms: [Perileucoptera coffeella]
  larva feeds on: [coffee]
  found on: [leaf]
  shows symptom:
    - irregular brown blotch mines whose upper skin peels away to show tiny caterpillars, followed by leaf fall
  favoured by: [dry weather, hot weather, full sun]
  managed by:
    monitoring:
      - Open fresh mines in the dry season to check for live caterpillars and for mines torn open by wasps
    cultural:
      - Keep moderate shade and mulch or irrigate to limit drought stress
    biological:
      - Keep hedges, woodland strips and the nests of predatory wasps near the crop

Phyllocnistis citrella:
  role: pest
  common: [citrus leafminer, citrus leaf miner, CLM]
  larva feeds on: [citrus]
  found on: [leaf, shoot]
  shows symptom:
    - silvery winding trails with a thin central line of droppings in young leaves, which curl and twist
  favoured by: [warm weather, excess nitrogen]
  managed by:
    monitoring:
      - Check each new flush on young trees, since mature trees usually tolerate the damage
    cultural:
      - Remove water sprouts and avoid pruning or feeding that brings on flushes while moths are abundant
    physical:
      - Raise nursery trees under fine insect mesh
    biological:
      - Conserve Ageniaspis and other tiny wasps that attack the larvae in their mines

Conopomorpha cramerella:
  role: pest
  common: [cocoa pod borer, cocoa moth, CPB]
  synonyms: [Acrocercops cramerella]
  larva feeds on: [cocoa]
  found on: [pod]
  shows symptom:
    - pods yellowing early and unevenly, with tiny exit holes and the beans stuck together in hardened pulp
  managed by:
    monitoring:
      - Split a sample of pods at each harvest and follow moths with pheromone traps
    cultural:
      - Harvest all ripe pods weekly, split them at once and bury or cover the husks
      - Prune to keep the canopy low and open
    physical:
      - Sleeve young pods with open-ended bags

Manduca sexta:
  role: pest
  common: [tobacco hornworm, Carolina sphinx moth]
  synonyms: [Protoparce sexta]
  larva feeds on: [tobacco, tomato, pepper, eggplant, potato]
  found on: [leaf, fruit]
  shows symptom:
    - upper shoots stripped bare by a very large green caterpillar with slanting white stripes and a red tail horn
  managed by:
    monitoring:
      - Look for large dark pellets of droppings and search the shoots above them
    cultural:
      - Cultivate after harvest to destroy the pupae
    physical:
      - Pick caterpillars off by hand
    biological:
      - Leave caterpillars that carry white cocoons, as these hold Cotesia wasps

Erinnyis ello:
  role: pest
  common: [cassava hornworm, ello sphinx]
  larva feeds on: [cassava, papaya]
  found on: [leaf, shoot]
  shows symptom:
    - whole plants rapidly stripped of leaves by large green, grey or black caterpillars with a tail horn
  managed by:
    monitoring:
      - Use light traps to detect moth invasions, then check upper leaf surfaces for large single eggs
    cultural:
      - Plough after harvest to expose the pupae
    physical:
      - Pick caterpillars off by hand in small plots
    biological:
      - Release Trichogramma wasps when eggs appear, and shelter nests of Polistes wasps

Papilio demoleus:
  role: pest
  common: [lime swallowtail, lemon butterfly, lime butterfly, citrus butterfly, chequered swallowtail]
  larva feeds on: [citrus]
  found on: [leaf, seedling]
  shows symptom:
    - young leaves eaten to the midrib by caterpillars that look like bird droppings and later turn smooth and green
  managed by:
    monitoring:
      - Check new flushes in nurseries and on young trees for single round yellowish eggs
    physical:
      - Pick eggs, caterpillars and pupae off young trees
      - Cover nursery plants with netting

Lymantria dispar:
  role: pest
  common: [spongy moth, gypsy moth]
  synonyms: [Porthetria dispar]
  larva feeds on: [apple, pear, cherry, plum, blueberry]
  found on: [leaf, trunk]
  shows symptom:
    - trees stripped by hairy caterpillars with pairs of blue then red warts along the back
    - buff, spongy egg masses on trunks and branches
  managed by:
    monitoring:
      - Search for egg masses in winter and use pheromone traps in summer, reporting finds where it is not yet known
    physical:
      - Scrape off and destroy egg masses, wearing gloves since the hairs irritate skin
      - Tie folded sacking around trunks and destroy the caterpillars that shelter under it
