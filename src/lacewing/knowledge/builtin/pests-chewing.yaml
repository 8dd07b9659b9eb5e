# Beetles, flies, grasshoppers and sawflies. Model-compiled.

White grub:
  role: pest
  common: [white grub, chafer grub, root grub, curl grub, chafer]
  shows symptom:
    - fat white C-shaped grubs with a brown head and six legs in the soil among the roots
    - patches of plants yellowing and wilting that pull up easily because the roots are eaten away
    - wide shallow cavities gouged in tubers and fleshy roots
  favoured by: [sandy soil]
  managed by:
    monitoring:
      - Dig spadefuls of soil before planting and at the edge of wilting patches, and sort through them for grubs
      - Watch for beetle flights in early summer or after the first heavy rains, as young grubs follow a few weeks later
    cultural:
      - Plough while grubs are near the surface to crush them and expose them to birds and sun
      - Avoid planting root crops or other sensitive crops straight after grassland, and use only well-rotted manure
    physical:
      - Shake adult beetles from host trees onto sheets and destroy them from the first days of the flight, together with neighbours
    biological:
      - Water Heterorhabditis nematodes into warm, moist soil while the grubs are small

Ash weevil:
  role: pest
  common: [ash weevil, grey weevil, gray weevil]
  shows symptom:
    - leaf edges cut into notches by small ash-grey weevils that drop when disturbed
    - plants wilting in patches, with chewed roots and small white legless grubs in the soil
  managed by:
    monitoring:
      - Look for fresh notches on leaf edges and tap shoots over a tray in the early morning to find the weevils
      - Dig up wilting plants and check the roots for grubs, to tell this damage from a wilt disease
    cultural:
      - Plough deeply between crops and hoe between rows to expose grubs and pupae
      - Rotate infested land to a crop that is not attacked locally, and clear old plants and weeds after harvest
    physical:
      - Shake weevils into a bucket of water in the cool of the morning, repeating every few days
    biological:
      - Water Steinernema or Heterorhabditis nematodes into moist soil around the roots to kill grubs

Grasshopper:
  role: pest
  common: [grasshopper]
  shows symptom:
    - large irregular bites taken from leaf edges, starting along the field margins, with no webbing or slime
    - insects with long hind legs jumping or flying off as you walk through the crop
    - seedlings eaten to the ground, or soft grain and pods chewed and heads clipped off
  favoured by: [warm weather, dry weather, weeds]
  managed by:
    monitoring:
      - Walk margins, bunds and nearby grass from hatching time to find wingless young hoppers before they enter the crop
      - Report dense marching bands or flying swarms to the plant protection service at once, as they may be locusts
    cultural:
      - Cultivate known egg beds and trim bunds between seasons to destroy the egg pods
      - Sow early, and leave a green border strip uncut while the crop is young so that hoppers are not driven into it
    physical:
      - Cover nurseries with strong mesh, and net or hand-pick hoppers in the cool of the morning when they are slow
    biological:
      - Conserve birds, frogs, spiders and egg parasitoids, or let poultry forage along the margins

Flea beetle:
  role: pest
  common: [flea beetle]
  shows symptom:
    - many tiny round holes and pits peppering seed leaves and young leaves
    - tiny shiny beetles that jump when disturbed
  favoured by: [warm weather, dry weather]
  managed by:
    monitoring:
      - Check seedlings every few days from emergence, starting at the field edges
      - Set yellow sticky traps or water traps to detect arriving beetles
    cultural:
      - Sow into a moist, well-prepared seedbed or use sturdy transplants so that plants outgrow the damage
      - Remove host weeds and volunteers, and site new sowings away from the last crop
    physical:
      - Cover small beds with fine mesh or fleece from sowing, sealing the edges

Meloidae:
  role: pest
  common: [blister beetle, oil beetle]
  found on: [flower, leaf]
  shows symptom:
    - flowers and buds eaten by long, soft-bodied beetles with a narrow neck, often black banded with red or yellow
    - leaves stripped suddenly in patches by clusters of grey, black or striped beetles
  managed by:
    monitoring:
      - Check flowering crops and field edges in the morning for clusters, without touching them, as their body fluid blisters skin
      - Inspect alfalfa before cutting, since even dead beetles in hay can poison horses and other livestock
    cultural:
      - Cut alfalfa before it flowers, avoid crimping it, and never feed hay that contains the beetles
      - Remove flowering weeds such as pigweed that draw the beetles into the crop
    physical:
      - Wear gloves and knock or net beetles into a bucket of water, never crushing them on skin or rubbing your eyes
    biological:
      - Tolerate scattered beetles in vegetables and pulses, since the larvae of many kinds eat grasshopper eggs

Myllocerus:
  role: pest
  common: [Myllocerus weevil, Asian grey weevil]
  belongs to: [Ash weevil]
  found on: [leaf, root]
  shows symptom:
    - leaf edges cut into notches by small ash-grey weevils that drop when disturbed
    - young leaves eaten inwards from the margin by broad-snouted, grey weevils mottled with dark specks
  managed by:
    monitoring:
      - Look for fresh notches on leaf edges and tap shoots over a tray in the early morning to find the weevils
      - Inspect the leaves and root balls of incoming nursery plants for weevils and grubs
    cultural:
      - Plough deeply between crops and hoe between rows to expose grubs and pupae
    physical:
      - Shake weevils into a bucket of water in the cool of the morning, repeating every few days
      - Protect seedbeds and young plants with insect mesh, as they suffer most from leaf loss

Agriotes:
  role: pest
  common: [wireworm, click beetle]
  found on: [root, tuber, seed, seedling]
  shows symptom:
    - narrow round tunnels bored into tubers and roots
    - stiff, shiny, orange-brown worm-like larvae in the soil beside hollowed seeds or wilting seedlings
  managed by:
    monitoring:
      - Bury baits of soaked grain or cut potato in warm, moist soil before planting, and dig them up to check for larvae
      - Use pheromone traps for the adult beetles to find fields at risk
    cultural:
      - Avoid potatoes and other root crops in the first years after grassland
      - Cultivate in late summer to dry out eggs and young larvae
      - Lift tubers as soon as they are ready, since damage grows the longer they stay in the ground

Phyllotreta:
  role: pest
  common: [brassica flea beetle, turnip flea beetle, cabbage flea beetle]
  belongs to: [Flea beetle]
  found on: [leaf, seedling]
  shows symptom:
    - many tiny round holes and pits peppering seed leaves and young leaves
    - seedlings shrivelling in sunny weather under tiny black or yellow-striped jumping beetles
  managed by:
    monitoring:
      - Check seedlings every few days from emergence, starting at the field edges
      - Look for fresh pits on the newest leaves on warm, calm days, when the beetles are most active
    cultural:
      - Sow a border of mustard or turnip ahead of the crop to draw the beetles away
      - Keep seedlings well watered during dry spells
    physical:
      - Cover small beds with fine mesh or fleece from sowing, sealing the edges

Epilachna:
  role: pest
  inherits: no
  common: [plant-feeding ladybird, plant-feeding lady beetle]
  found on: [leaf]
  shows symptom:
    - leaves scraped in narrow strips to a lace-like skeleton, then turning brown
    - yellow oval larvae covered in branched spines on the underside of leaves
  managed by:
    monitoring:
      - Turn over leaves weekly for clusters of yellow eggs and spiny larvae
      - Check that the beetles are eating leaf tissue before acting, so as to spare the ladybirds that eat aphids
    cultural:
      - Destroy crop remains straight after harvest and rotate to an unrelated crop
    physical:
      - Pick off beetles, larvae and egg clusters in small plots
      - Keep young plants under row covers, removing them in time for pollination

Henosepilachna:
  role: pest
  inherits: no
  common: [hadda beetle, epilachna beetle, leaf-eating ladybird]
  found on: [leaf]
  shows symptom:
    - ladder-like scraped patches on leaves that dry to a papery lace
    - dull, downy orange beetles with black spots and yellow spiny larvae grazing on leaves
  managed by:
    monitoring:
      - Turn over leaves weekly for clusters of yellow eggs and spiny larvae
      - Check that the beetles are downy and eating leaves, so as to spare the glossy ladybirds that eat aphids
    cultural:
      - Clear old plants and related weeds between crops
    physical:
      - Pick off beetles, larvae and egg clusters, or shake them into a bucket in the early morning
    biological:
      - Conserve Pediobius wasps by leaving brown mummified larvae on the plants

Tephritidae:
  role: pest
  common: [fruit fly, true fruit fly, tephritid]
  found on: [fruit]
  shows symptom:
    - small egg-laying punctures in the fruit skin, often weeping or ringed by a soft discoloured patch
    - white legless maggots in brown, collapsing flesh
    - fruit colouring and dropping early
  favoured by: [warm weather, fallen fruit]
  managed by:
    monitoring:
      - Hang traps with the right lure for the local species before fruit starts to ripen, and check them weekly
      - Cut open punctured and fallen fruit to look for maggots, and report unfamiliar flies, as many are quarantine pests
    cultural:
      - Collect fallen and stung fruit twice a week and seal it in bags in the sun or bury it deeply, and ask neighbours to do the same
      - Pick as early as the crop allows, leave no fruit behind and do not carry infested fruit to other areas
    physical:
      - Bag fruit or cover plants with fine netting after pollination, before the flies begin to lay
    biological:
      - Put waste fruit in a tent of fine mesh that holds the flies in but lets their parasitoid wasps out

Liriomyza:
  role: pest
  common: [leafminer fly, serpentine leafminer]
  found on: [leaf]
  shows symptom:
    - narrow white winding trails in leaves that widen gradually and hold a tiny maggot and a thread of dark droppings
    - fine white puncture dots on the upper side of leaves
  favoured by: [broad-spectrum sprays, greenhouse cultivation]
  managed by:
    monitoring:
      - Hang yellow sticky traps for the small black and yellow flies, and report finds of species not yet known locally
      - Hold fresh mines up to the light to see whether the maggots are alive or parasitised
    cultural:
      - Start with mine-free transplants, and destroy mined leaves, weeds and crop remains
    physical:
      - Screen nurseries and greenhouse vents with fine mesh
    biological:
      - Conserve or release Diglyphus and Dacnusa wasps as soon as the first mines appear

Acrididae:
  role: pest
  common: [short-horned grasshopper, locust]
  belongs to: [Grasshopper]
  found on: [leaf, seedling, ear]
  shows symptom:
    - large irregular bites taken from leaf edges, starting along the field margins, with no webbing or slime
    - leaves stripped to the midrib by jumping insects with short antennae, leaving dry spindle-shaped droppings
  managed by:
    monitoring:
      - Walk margins, bunds and nearby grass from hatching time to find wingless young hoppers before they enter the crop
      - Note where females push their abdomens into bare, firm soil, and check those spots for hatching next season
    cultural:
      - Cultivate known egg beds and trim bunds between seasons to destroy the egg pods
    physical:
      - Cover nurseries with strong mesh, and net or hand-pick hoppers in the cool of the morning when they are slow
    biological:
      - Conserve birds, frogs, spiders and egg parasitoids, or let poultry forage along the margins

Sciaridae:
  role: pest
  common: [fungus gnat, sciarid fly, dark-winged fungus gnat]
  found on: [root, seedling]
  shows symptom:
    - small dark long-legged flies running over damp potting compost
    - seedlings and cuttings wilting, with clear black-headed maggots chewing the roots and stem base
  favoured by: [greenhouse cultivation, waterlogged soil]
  managed by:
    monitoring:
      - Place yellow sticky traps just above the compost
      - Lay slices of raw potato on the compost and check beneath them for larvae after a couple of days
    cultural:
      - Let the compost surface dry between waterings and improve drainage
      - Store compost covered and clear algae and plant debris from benches and floors
    biological:
      - Introduce Steinernema feltiae nematodes or Stratiolaelaps mites early in propagation

Leptinotarsa decemlineata:
  role: pest
  common: [Colorado potato beetle, Colorado beetle, potato bug, CPB]
  synonyms: [Doryphora decemlineata]
  larva feeds on: [potato, eggplant, tomato]
  adult feeds on: [potato, eggplant, tomato]
  found on: [leaf]
  shows symptom:
    - leaves stripped by humped red grubs with rows of black side spots and by yellow beetles with ten black stripes
    - clusters of orange eggs under the leaves
  favoured by: [continuous cropping, volunteer plants, warm weather]
  managed by:
    monitoring:
      - Check field edges from emergence for beetles and eggs, and report finds where it is not established
    cultural:
      - Plant as far as possible from last year's potatoes and remove volunteers
      - Mulch with straw to slow the beetles and shelter their predators
    physical:
      - Pick off beetles and eggs, or catch beetles walking in with a plastic-lined trench

Diabrotica virgifera:
  role: pest
  common: [western corn rootworm, WCR]
  larva feeds on: [maize]
  adult feeds on: [maize]
  found on: [root, ear, leaf]
  adult transmits: [Maize chlorotic mottle virus]
  shows symptom:
    - roots tunnelled and pruned back, with stalks lodging and curving up in a gooseneck
    - silks clipped by small yellow beetles with black stripes
  favoured by: [continuous cropping]
  managed by:
    monitoring:
      - Use yellow sticky traps from silking to judge next year's risk, and dig and wash roots to check for damage
    cultural:
      - Rotate maize with another crop and remove volunteer maize
      - Sow early and choose hybrids with strong root regrowth

Diabrotica undecimpunctata:
  role: pest
  common: [spotted cucumber beetle, southern corn rootworm]
  larva feeds on: [maize, groundnut, sweet potato]
  adult feeds on: [cucumber, melon, squash, watermelon, bean]
  found on: [leaf, flower, fruit, root, pod, seedling]
  adult transmits: [Erwinia tracheiphila]
  shows symptom:
    - leaves, petals and rinds chewed by yellow-green beetles with black spots
  managed by:
    monitoring:
      - Check seedlings twice a week and use yellow sticky traps at the field edges
    cultural:
      - Use sturdy transplants and pull out plants that develop bacterial wilt
    physical:
      - Keep plants under row covers until flowering

Diabrotica speciosa:
  role: pest
  common: [cucurbit beetle, vaquinha, San Antonio beetle]
  larva feeds on: [maize, potato, wheat]
  adult feeds on: [bean, soybean, squash, melon, cucumber, potato]
  found on: [leaf, root, tuber, flower]
  shows symptom:
    - leaves holed by green beetles with six yellow spots
    - pinholes in tubers and tunnelled roots
  managed by:
    monitoring:
      - Check young plants for beetles and roots for larvae, and report finds outside South America
    cultural:
      - Avoid following maize with maize or potato on infested land
    physical:
      - Protect vegetable seedlings with row covers

Acalymma vittatum:
  role: pest
  common: [striped cucumber beetle]
  synonyms: [Diabrotica vittata]
  larva feeds on: [cucumber, melon, squash, watermelon]
  adult feeds on: [cucumber, melon, squash, watermelon]
  found on: [leaf, seedling, flower, fruit, root]
  adult transmits: [Erwinia tracheiphila]
  shows symptom:
    - seed leaves, stems and flowers chewed by yellow beetles with three black stripes and a black belly
  managed by:
    monitoring:
      - Check seedlings twice a week from emergence, looking under leaves and at the stem base
    cultural:
      - Plant a border of Blue Hubbard squash ahead of the crop to draw the beetles away
      - Move the crop away from last year's cucurbits and pull out plants with bacterial wilt
    physical:
      - Keep plants under row covers until flowering

Phyllotreta cruciferae:
  role: pest
  common: [crucifer flea beetle]
  larva feeds on: [oilseed rape, cabbage, radish]
  adult feeds on: [oilseed rape, cabbage, radish]
  found on: [leaf, seedling, pod]
  shows symptom:
    - seed leaves pitted in spring by tiny, unstriped blue-black jumping beetles
  managed by:
    cultural:
      - Drill oilseed rape into standing stubble, using large, vigorous seed

Psylliodes chrysocephalus:
  role: pest
  common: [cabbage stem flea beetle, CSFB]
  synonyms: [Psylliodes chrysocephala]
  belongs to: [Flea beetle]
  larva feeds on: [oilseed rape, cabbage]
  adult feeds on: [oilseed rape, cabbage]
  found on: [leaf, stem, seedling]
  shows symptom:
    - shot-holed seedlings in autumn, then scarred leaf stalks and stems tunnelled by small white larvae with dark heads
  favoured by: [mild winter]
  managed by:
    monitoring:
      - Slice open leaf stalks in late autumn and winter to check for larvae
    cultural:
      - Sow into moisture well before or after the main beetle migration, leaving long stubble or adding companion plants

Chaetocnema pulicaria:
  role: pest
  common: [corn flea beetle]
  belongs to: [Flea beetle]
  adult feeds on: [maize, sorghum]
  found on: [leaf, seedling]
  adult transmits: [Pantoea stewartii]
  shows symptom:
    - fine pale scratches running along the veins of seedling leaves
  favoured by: [mild winter]
  managed by:
    cultural:
      - Grow hybrids resistant to Stewart's wilt, above all after a mild winter

Oulema melanopus:
  role: pest
  common: [cereal leaf beetle, CLB]
  synonyms: [Lema melanopus]
  larva feeds on: [wheat, barley, oat]
  adult feeds on: [wheat, barley, oat]
  found on: [leaf]
  shows symptom:
    - long white strips scraped between the veins by slug-like larvae coated in black slime, giving a frosted look
  managed by:
    monitoring:
      - Check upper leaves for eggs and larvae from stem extension until the ears emerge
    cultural:
      - Establish a thick, vigorous stand, as thin and late crops suffer most
    biological:
      - Conserve the wasp Tetrastichus julis by leaving unsprayed, untilled refuges

Cerotoma trifurcata:
  role: pest
  common: [bean leaf beetle, BLB]
  larva feeds on: [soybean, bean, cowpea]
  adult feeds on: [soybean, bean, cowpea]
  found on: [leaf, pod, seedling]
  shows symptom:
    - round holes in leaves and scarred pods, made by yellow or red beetles with a black triangle behind the neck
  favoured by: [mild winter]
  managed by:
    monitoring:
      - Check seedlings for beetles, then use a sweep net and inspect pods during pod fill
    cultural:
      - Avoid being the first to sow in the area, as the earliest crops draw overwintered beetles
    physical:
      - Protect garden beans with row covers

Dicladispa armigera:
  role: pest
  common: [rice hispa, spiny leaf beetle]
  synonyms: [Hispa armigera]
  larva feeds on: [rice]
  adult feeds on: [rice]
  found on: [leaf]
  shows symptom:
    - white parallel streaks and blister mines near leaf tips, with small spiny blue-black beetles on the blades
  favoured by: [excess nitrogen, high humidity, weeds]
  managed by:
    monitoring:
      - Check young crops for spiny beetles and hold leaves up to the light to see grubs in the mines
    cultural:
      - Avoid excess nitrogen and clear grassy weeds and ratoons
    physical:
      - Clip and destroy mined leaf tips before transplanting, and collect beetles with a sweep net

Callosobruchus maculatus:
  role: pest
  common: [cowpea weevil, cowpea seed beetle, cowpea bruchid, pulse beetle]
  synonyms: [Bruchus maculatus, Bruchus quadrimaculatus]
  larva feeds on: [cowpea, chickpea, pigeon pea, pea]
  found on: [seed, pod]
  shows symptom:
    - stored seeds with neat round exit holes and tiny white eggs glued to the coat
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Sample stored seed every few weeks for eggs, holes and live beetles
    cultural:
      - Harvest promptly, dry the seed well and clean out the store before filling it
    physical:
      - Store dry seed in airtight bags or drums

Epilachna varivestis:
  role: pest
  common: [Mexican bean beetle, MBB]
  larva feeds on: [bean, soybean, cowpea]
  adult feeds on: [bean, soybean, cowpea]
  found on: [leaf, pod]
  shows symptom:
    - leaves eaten to lace from below, with copper-coloured beetles bearing sixteen black spots
  managed by:
    biological:
      - Release Pediobius foveolatus wasps when the first larvae hatch

Epilachna borealis:
  role: pest
  common: [squash beetle, squash lady beetle]
  larva feeds on: [squash, cucumber, melon, watermelon]
  adult feeds on: [squash, cucumber, melon, watermelon]
  found on: [leaf, fruit]
  shows symptom:
    - curved trenches cut in leaves with the tissue inside grazed away, by large yellow-orange beetles with black spots

Henosepilachna vigintioctopunctata:
  role: pest
  common: [28-spotted ladybird, twenty-eight-spotted potato ladybird, brinjal hadda beetle]
  synonyms: [Epilachna vigintioctopunctata]
  larva feeds on: [eggplant, potato, tomato]
  adult feeds on: [eggplant, potato, tomato]
  found on: [leaf, fruit]
  shows symptom:
    - leaves grazed to lacy windows by downy orange-brown beetles with up to twenty-eight black spots
  favoured by: [warm weather]
  managed by:
    cultural:
      - Remove nightshade and Datura weeds, on which the beetles breed

Anthonomus grandis:
  role: pest
  common: [boll weevil, cotton boll weevil]
  larva feeds on: [cotton]
  adult feeds on: [cotton]
  found on: [bud, fruit]
  shows symptom:
    - punctured flower buds whose bracts flare open before they yellow and drop, with a legless grub inside
  favoured by: [volunteer plants, mild winter]
  managed by:
    monitoring:
      - Set pheromone traps around field edges, and report finds where it is absent or eradicated
    cultural:
      - Destroy stalks straight after harvest and keep a cotton-free period without volunteers
      - Sow early-maturing varieties at the same time as neighbours
    physical:
      - Collect and destroy fallen buds

Anthonomus eugenii:
  role: pest
  common: [pepper weevil]
  larva feeds on: [pepper]
  adult feeds on: [pepper]
  found on: [bud, flower, fruit]
  shows symptom:
    - small fruit dropping with yellowed stalks, holding a legless grub in a blackened seed core
  favoured by: [warm weather, continuous cropping]
  managed by:
    monitoring:
      - Use pheromone-baited yellow sticky traps and cut open fallen fruit, reporting finds where it is not yet known
    cultural:
      - Collect and destroy fallen buds and fruit every few days
      - Remove nightshade weeds and leave a pepper-free break between crops

Cosmopolites sordidus:
  role: pest
  common: [banana weevil, banana root borer, banana corm weevil]
  larva feeds on: [banana]
  found on: [crown, stem]
  shows symptom:
    - corm riddled with dark tunnels made by fat legless grubs, with weak plants snapping at ground level
  favoured by: [crop residue, infected planting material]
  managed by:
    monitoring:
      - Lay split pseudostem pieces or pheromone traps beside the mats and check them for black weevils
    cultural:
      - Plant tissue-culture plants, or suckers that have been pared and treated in hot water
      - Cut harvested stems at ground level, cover the stump with soil and chop the rest so that it dries quickly

Cylas formicarius:
  role: pest
  common: [sweet potato weevil, sweetpotato weevil]
  synonyms: [Cylas formicarius elegantulus]
  larva feeds on: [sweet potato]
  adult feeds on: [sweet potato]
  found on: [tuber, root, stem]
  shows symptom:
    - storage roots pitted outside and tunnelled inside, with a bitter taste and legless white grubs
    - ant-like beetles with a blue-black body and red waist on swollen, cracked vine bases
  favoured by: [dry weather, continuous cropping, infected planting material]
  managed by:
    monitoring:
      - Use pheromone traps and check vine bases, reporting finds where it is not yet known
    cultural:
      - Plant clean vine-tip cuttings on rotated land away from old fields
      - Earth up and irrigate to close soil cracks
      - Harvest on time and destroy leftover roots, vines and wild morning glory

Rhynchophorus ferrugineus:
  role: pest
  common: [red palm weevil, Asian palm weevil, RPW]
  larva feeds on: [date palm, coconut, oil palm]
  found on: [trunk, crown]
  shows symptom:
    - holes in the trunk or frond bases oozing brown, sour-smelling fluid and chewed fibre
    - crown becoming lopsided and collapsing, with large legless grubs and fibrous cocoons inside
  favoured by: [wounds, infected planting material]
  managed by:
    monitoring:
      - Inspect palms regularly and run food-baited pheromone traps, reporting finds to the plant health service
    cultural:
      - Avoid wounding palms, prune in the cool season and bring in only certified palms and offshoots
    physical:
      - Fell and shred badly infested palms on the spot

Hypera postica:
  role: pest
  common: [alfalfa weevil, lucerne weevil]
  synonyms: [Phytonomus variabilis, Hypera variabilis]
  larva feeds on: [alfalfa]
  adult feeds on: [alfalfa]
  found on: [leaf, shoot]
  shows symptom:
    - tip leaves pinholed then shredded in spring by green, black-headed grubs with a white back stripe, turning the field grey
  managed by:
    monitoring:
      - Shake stems into a bucket weekly in spring, and check the regrowth after the first cut
    cultural:
      - Take the first cut early and remove the hay promptly
    biological:
      - Leave uncut strips as a refuge for Bathyplectes wasps

Otiorhynchus sulcatus:
  role: pest
  common: [vine weevil, black vine weevil]
  synonyms: [Brachyrhinus sulcatus]
  larva feeds on: [strawberry, raspberry, blueberry, grape]
  adult feeds on: [strawberry, raspberry, blueberry, grape]
  found on: [root, crown, leaf]
  shows symptom:
    - rounded notches cut in leaf edges at night by dull black flightless weevils
    - plants collapsing, with cream legless grubs among the eaten roots
  managed by:
    monitoring:
      - Search by torchlight or under trap boards for adults, and check root balls for grubs
    cultural:
      - Reject infested plants and do not reuse their compost
    biological:
      - Water Heterorhabditis or Steinernema nematodes into moist soil in late summer or spring

Lissorhoptrus oryzophilus:
  role: pest
  common: [rice water weevil, RWW]
  larva feeds on: [rice]
  adult feeds on: [rice]
  found on: [root, leaf]
  shows symptom:
    - narrow white slit-like scars along the leaves, then stunted plants with pruned roots and small white larvae in the mud
  managed by:
    monitoring:
      - Look for leaf scars soon after flooding and wash root cores through a sieve to find larvae
    cultural:
      - Sow early and delay the permanent flood until plants are well rooted
      - Clear grassy weeds from banks where the adults shelter

Conotrachelus nenuphar:
  role: pest
  common: [plum curculio]
  larva feeds on: [plum, peach, apple, cherry, pear, blueberry]
  adult feeds on: [plum, peach, apple, cherry, pear, blueberry]
  found on: [fruit]
  shows symptom:
    - crescent-shaped cuts on young fruit, which drops with a legless grub inside or grows on with fan-shaped scars
  favoured by: [fallen fruit]
  managed by:
    monitoring:
      - From petal fall, check fruitlets on border trees for fresh crescent scars, above all after warm nights
    cultural:
      - Collect and destroy dropped fruitlets every few days
    physical:
      - Jar branches over a sheet in the early morning and destroy the weevils that fall

Myllocerus subfasciatus:
  role: pest
  common: [brinjal ash weevil, eggplant ash weevil]
  larva feeds on: [eggplant, potato]
  adult feeds on: [eggplant, potato]
  found on: [leaf, root]
  shows symptom:
    - notched leaves together with wilting plants whose roots have been stripped by grubs
  managed by:
    cultural:
      - Avoid planting eggplant again on land where the last crop wilted from grub damage

Sitophilus zeamais:
  role: pest
  common: [maize weevil, greater grain weevil]
  synonyms: [Calandra zeamais]
  larva feeds on: [maize, sorghum, rice, wheat]
  adult feeds on: [maize, sorghum, rice, wheat]
  found on: [seed, ear]
  shows symptom:
    - stored grain hollowed and holed, with floury dust and small dark long-snouted weevils
  favoured by: [warm weather, high humidity]
  managed by:
    monitoring:
      - Sieve samples of stored grain every few weeks for live weevils
    cultural:
      - Grow varieties with tight husks, harvest promptly and keep new grain apart from old in a clean store
    physical:
      - Dry grain thoroughly and seal it in airtight bags or metal silos

Hypothenemus hampei:
  role: pest
  common: [coffee berry borer, broca, CBB]
  synonyms: [Stephanoderes hampei]
  larva feeds on: [coffee]
  adult feeds on: [coffee]
  found on: [fruit, seed]
  shows symptom:
    - a tiny round hole at the tip of the berry, leading to tunnelled beans with minute black beetles
  favoured by: [warm weather, fallen fruit]
  managed by:
    monitoring:
      - Hang baited traps and check green berries for holes, reporting finds where it is not yet known
    cultural:
      - Pick ripe berries often and strip all that remain on the bushes and ground after harvest
    physical:
      - Keep harvest sacks tied and cover pulp heaps so that beetles cannot fly back
    biological:
      - Conserve or release Cephalonomia, Prorops and Phymastichus wasps

Brassicogethes aeneus:
  role: pest
  common: [pollen beetle, rape pollen beetle, rape blossom beetle]
  synonyms: [Meligethes aeneus]
  larva feeds on: [oilseed rape]
  adult feeds on: [oilseed rape, cabbage]
  found on: [bud, flower]
  shows symptom:
    - green buds holed by small shiny black beetles, then dropping to leave stalks without pods
  managed by:
    monitoring:
      - Tap main shoots over a tray from green to yellow bud, since the risk ends once flowers open
    cultural:
      - Sow an earlier-flowering border of turnip rape as a trap crop
    biological:
      - Reduce tillage after oilseed rape to spare the parasitoid wasps that overwinter in the soil

Popillia japonica:
  role: pest
  common: [Japanese beetle]
  belongs to: [White grub]
  adult feeds on: [grape, soybean, maize, apple, cherry, peach, plum, raspberry, blueberry, bean]
  found on: [leaf, flower, fruit, root]
  shows symptom:
    - leaves eaten to lace by groups of metallic green beetles with copper wing cases and white tufts along the sides
  managed by:
    monitoring:
      - Report finds where it is not yet known, and keep lure traps well away from crops because they draw beetles in
    physical:
      - Knock beetles into a bucket of water in the early morning, or net small plantings during the flight

Melolontha melolontha:
  role: pest
  common: [common cockchafer, cockchafer, May bug, European cockchafer]
  synonyms: [Melolontha vulgaris]
  belongs to: [White grub]
  larva feeds on: [potato, strawberry, beet, apple, grape, lettuce, raspberry]
  adult feeds on: [plum, cherry]
  found on: [root, tuber, leaf]
  shows symptom:
    - roots gnawed by very large curled grubs, with big brown beetles with fan-like antennae swarming at dusk in spring
  managed by:
    physical:
      - Cover the soil of valuable plantings with nets in flight years to stop egg laying

Holotrichia consanguinea:
  role: pest
  common: [groundnut white grub]
  synonyms: [Lachnosterna consanguinea]
  belongs to: [White grub]
  larva feeds on: [groundnut, sugarcane, pearl millet, sorghum, maize]
  found on: [root, pod]
  shows symptom:
    - plants dying in patches during the monsoon, with the taproot cut through by curled grubs
  managed by:
    cultural:
      - Where irrigation allows, sow before the monsoon so that roots are established when the grubs hatch

Oryctes rhinoceros:
  role: pest
  common: [coconut rhinoceros beetle, Asiatic rhinoceros beetle, CRB]
  adult feeds on: [coconut, oil palm, date palm]
  found on: [crown, leaf]
  shows symptom:
    - V-shaped cuts in opened fronds, and holes plugged with chewed fibre at the frond bases
  favoured by: [crop residue]
  managed by:
    monitoring:
      - Use pheromone traps and check young palms for fresh holes, reporting finds where it is not yet known
    cultural:
      - Chip dead palms and turn manure and compost heaps, destroying the grubs that breed in them
      - Grow a legume cover over felled trunks when replanting
    physical:
      - Pull beetles out of their tunnels with a hooked wire

Ceratitis capitata:
  role: pest
  common: [Mediterranean fruit fly, medfly]
  larva feeds on: [citrus, peach, apple, pear, plum, mango, guava, coffee, papaya, pepper]
  found on: [fruit]
  shows symptom:
    - stung, softening fruit visited by small flies with a black-and-silver patterned back and drooping yellow-banded wings
  managed by:
    monitoring:
      - Use traps baited with trimedlure or a food lure, and report finds where it is not established
    biological:
      - Join an area-wide programme of mass trapping or sterile male release where there is one

Bactrocera dorsalis:
  role: pest
  common: [oriental fruit fly]
  synonyms: [Dacus dorsalis, Bactrocera invadens, Bactrocera papayae, Bactrocera philippinensis]
  larva feeds on: [mango, guava, papaya, citrus, banana, avocado, peach]
  found on: [fruit]
  competes with: [Ceratitis capitata]
  shows symptom:
    - stung, weeping fruit visited by clear-winged flies with a dark back, yellow stripes and a black T on the abdomen
  managed by:
    monitoring:
      - Use traps baited with methyl eugenol, and report finds where it is not established
    biological:
      - Conserve or release the parasitoid wasp Fopius arisanus

Bactrocera oleae:
  role: pest
  common: [olive fruit fly, olive fly]
  synonyms: [Dacus oleae]
  larva feeds on: [olive]
  found on: [fruit]
  shows symptom:
    - small triangular stings on the fruit, with brown tunnels around the stone and exit holes
  favoured by: [mild winter]
  managed by:
    monitoring:
      - Use yellow sticky traps with pheromone or an ammonium lure from stone hardening
    physical:
      - Hang food-baited mass traps throughout the grove before numbers rise

Bactrocera tryoni:
  role: pest
  common: [Queensland fruit fly, Qfly]
  synonyms: [Dacus tryoni]
  larva feeds on: [peach, plum, citrus, apple, pear, mango, guava, tomato, pepper, cherry]
  found on: [fruit]
  shows symptom:
    - stung fruit rotting inside, visited by reddish-brown, wasp-like flies with yellow shoulder marks
  favoured by: [high humidity]
  managed by:
    monitoring:
      - Use traps baited with cue-lure, and report finds where it is not established
    cultural:
      - Remove neglected fruit trees nearby

Bactrocera zonata:
  role: pest
  common: [peach fruit fly, guava fruit fly]
  synonyms: [Dacus zonatus]
  larva feeds on: [peach, guava, mango, citrus]
  found on: [fruit]
  shows symptom:
    - stung, rotting fruit visited by red-brown flies with yellow stripes and a small dark spot at the wing tip
  managed by:
    monitoring:
      - Use traps baited with methyl eugenol, and report finds where it is not established

Zeugodacus cucurbitae:
  role: pest
  common: [melon fly, melon fruit fly, cucurbit fruit fly]
  synonyms: [Bactrocera cucurbitae, Dacus cucurbitae]
  larva feeds on: [cucumber, melon, watermelon, squash, tomato]
  found on: [fruit, flower, stem]
  shows symptom:
    - young fruit bent and sunken around punctures that ooze amber gum, then rotting with maggots inside
  managed by:
    monitoring:
      - Use traps baited with cue-lure, and report finds where it is not established
    physical:
      - Hang food-baited traps in border rows of maize or sorghum, where the flies roost

Anastrepha fraterculus:
  role: pest
  common: [South American fruit fly]
  larva feeds on: [guava, peach, apple, citrus, mango, plum, grape]
  found on: [fruit]
  shows symptom:
    - dimpled, tunnelled fruit visited by yellow-brown flies with S-shaped and V-shaped wing bands
  managed by:
    monitoring:
      - Use protein-baited McPhail traps along edges facing woodland, and report finds where it is not established

Anastrepha ludens:
  role: pest
  common: [Mexican fruit fly, mexfly]
  larva feeds on: [citrus, mango, peach]
  found on: [fruit]
  shows symptom:
    - fruit colouring early with maggots in the pulp, visited by large yellow-brown flies with banded wings and a long egg-laying tube
  managed by:
    monitoring:
      - Use protein-baited McPhail traps, and report finds where it is not established
    biological:
      - Join an area-wide sterile fly release programme where there is one

Rhagoletis pomonella:
  role: pest
  common: [apple maggot, apple maggot fly, railroad worm]
  larva feeds on: [apple]
  found on: [fruit]
  shows symptom:
    - dimpled, lumpy fruit with thin brown trails winding through the flesh
  managed by:
    monitoring:
      - Hang baited red sticky spheres on border trees from early summer, and report finds where it is not established
    cultural:
      - Remove wild hawthorn and abandoned apple trees near the orchard

Rhagoletis cerasi:
  role: pest
  common: [European cherry fruit fly, cherry fruit fly]
  larva feeds on: [cherry]
  found on: [fruit]
  shows symptom:
    - ripening fruit going soft and dull, with a single white maggot next to the stone
  managed by:
    monitoring:
      - Hang yellow sticky traps before the fruit turns yellow, and report finds where it is not established
    cultural:
      - Grow early-ripening varieties, which largely escape attack
    physical:
      - Cover the soil under the trees with fine net to hold back emerging flies

Drosophila suzukii:
  role: pest
  common: [spotted wing drosophila, spotted-wing drosophila, SWD]
  larva feeds on: [cherry, raspberry, blueberry, strawberry, grape, plum]
  found on: [fruit]
  shows symptom:
    - ripening soft fruit collapsing and leaking on the plant, with pinpricks and several tiny white maggots inside
    - tiny red-eyed flies on sound fruit, the males with a dark spot near each wing tip
  favoured by: [mild weather, high humidity, dense canopy, fallen fruit]
  managed by:
    monitoring:
      - Hang vinegar or yeast traps in shade before fruit colours, and soak sample fruit in salt water to float out larvae
    cultural:
      - Pick every day or two, chill fruit at once and seal waste fruit in closed containers
      - Prune for an open, dry canopy
    physical:
      - Enclose the crop in fine insect mesh before the fruit starts to colour

Liriomyza trifolii:
  role: pest
  common: [American serpentine leafminer, chrysanthemum leafminer, celery leafminer]
  larva feeds on: [tomato, bean, pepper, cucumber, melon, lettuce, onion, potato, cowpea]
  found on: [leaf]
  shows symptom:
    - tightly coiled white mines on the upper side of leaves
  favoured by: [warm weather]

Liriomyza sativae:
  role: pest
  common: [vegetable leafminer, vegetable leaf miner]
  synonyms: [Liriomyza munda]
  larva feeds on: [tomato, bean, cucumber, melon, squash, watermelon, pepper, eggplant, cowpea]
  found on: [leaf]
  larva competes with: [Liriomyza trifolii]
  shows symptom:
    - loosely winding white mines on the upper side of leaves, with droppings in dashes along alternate sides
  favoured by: [warm weather]

Liriomyza huidobrensis:
  role: pest
  common: [pea leafminer, South American leafminer, potato leafminer fly]
  larva feeds on: [potato, pea, faba bean, bean, lettuce, onion, beet]
  found on: [leaf, pod]
  shows symptom:
    - mines that follow the midrib and veins near the leaf base, often on the underside
  favoured by: [mild weather]

Ophiomyia phaseoli:
  role: pest
  common: [bean fly, bean stem maggot, bean stem fly]
  synonyms: [Melanagromyza phaseoli]
  larva feeds on: [bean, cowpea, soybean, pea]
  found on: [stem, seedling, leaf]
  shows symptom:
    - seedlings yellowing and dying, with a swollen, cracked stem base and small brown pupae under the skin
  favoured by: [dry weather, poor nutrition]
  managed by:
    monitoring:
      - Check the first leaves for pale punctures and split the stem base of weak seedlings
    cultural:
      - Sow early in the rains in fertile soil, away from older bean crops
      - Earth up and mulch the stems so that new roots form above the damage

Delia radicum:
  role: pest
  common: [cabbage root fly, cabbage maggot, cabbage root maggot]
  synonyms: [Delia brassicae, Hylemya brassicae, Erioischia brassicae]
  larva feeds on: [cabbage, radish, oilseed rape]
  found on: [root]
  shows symptom:
    - stunted bluish plants wilting in the sun, with white maggots and brown tunnels in the roots
  favoured by: [cool weather, continuous cropping]
  managed by:
    monitoring:
      - Use yellow water traps and look for white eggs in the soil at the stem base
    cultural:
      - Rotate well away from the last brassicas and destroy old roots after harvest
    physical:
      - Cover the crop with insect mesh from planting, or fit a collar around each stem
    biological:
      - Conserve the ground beetles and rove beetles that eat the eggs

Delia antiqua:
  role: pest
  common: [onion fly, onion maggot]
  synonyms: [Hylemya antiqua]
  larva feeds on: [onion]
  found on: [bulb, seedling, root]
  shows symptom:
    - neighbouring seedlings yellowing and collapsing, and bulbs rotting with white maggots in the base
  favoured by: [cool weather, continuous cropping, crop residue]
  managed by:
    monitoring:
      - Use sticky traps in spring and pull up wilting plants to check for maggots
    cultural:
      - Plant far from last year's onions and destroy culls and volunteers
    physical:
      - Cover the crop with insect mesh before the first flight

Delia platura:
  role: pest
  common: [bean seed fly, seedcorn maggot]
  synonyms: [Hylemya platura, Hylemya cilicrura]
  larva feeds on: [bean, maize, soybean, pea, cucumber, melon, onion]
  found on: [seed, seedling]
  shows symptom:
    - gaps in the row, with seeds tunnelled by white maggots and seedlings emerging ragged or without a growing point
  favoured by: [cool weather, crop residue]
  managed by:
    monitoring:
      - Dig up seeds in gaps in the row to check for maggots before resowing
    cultural:
      - Work in manure and green cover several weeks before sowing
      - Sow shallowly into warm soil so that seedlings emerge quickly

Chamaepsila rosae:
  role: pest
  common: [carrot fly, carrot rust fly, carrot root fly]
  synonyms: [Psila rosae]
  larva feeds on: [carrot]
  found on: [root]
  shows symptom:
    - rusty brown tunnels under the skin of the roots, with slender cream maggots and reddening foliage
  favoured by: [continuous cropping]
  managed by:
    monitoring:
      - Set angled yellow or orange sticky traps along sheltered field edges
    cultural:
      - Sow after the first flight in an open, windy site far from last year's crop, and lift roots promptly
    physical:
      - Cover the crop with insect mesh from sowing

Atherigona soccata:
  role: pest
  common: [sorghum shoot fly]
  synonyms: [Atherigona varia soccata]
  larva feeds on: [sorghum, maize, pearl millet]
  found on: [seedling, shoot]
  shows symptom:
    - central leaf of a seedling drying into a dead heart that pulls out easily and smells rotten, followed by side tillers
  favoured by: [high humidity]
  managed by:
    monitoring:
      - Check the underside of seedling leaves for single white cigar-shaped eggs, and use fishmeal traps for the flies
    cultural:
      - Sow a tolerant variety at the start of the rains, at the same time as neighbours
      - Sow thickly and destroy seedlings with dead hearts at thinning

Mayetiola destructor:
  role: pest
  common: [Hessian fly]
  synonyms: [Phytophaga destructor]
  larva feeds on: [wheat, barley]
  found on: [stem, seedling]
  shows symptom:
    - stunted dark blue-green tillers or lodged stems, with brown seed-like pupae behind the lower leaf sheaths
  favoured by: [volunteer plants, continuous cropping, crop residue]
  managed by:
    monitoring:
      - Peel back the sheaths of stunted tillers to look for white maggots and brown pupae
    cultural:
      - Sow a resistant variety, after the local fly-free date for winter wheat
      - Destroy volunteer wheat well before sowing and avoid wheat after wheat

Orseolia oryzae:
  role: pest
  common: [Asian rice gall midge, rice gall midge]
  synonyms: [Pachydiplosis oryzae]
  larva feeds on: [rice]
  found on: [shoot, stem]
  shows symptom:
    - tillers turned into hollow, silvery tubes like onion leaves that bear no panicle (silver shoot)
  favoured by: [high humidity, rainy weather, excess nitrogen]
  managed by:
    monitoring:
      - Look for silver shoots from the nursery to tillering and follow adults with light traps
    cultural:
      - Plant a resistant variety early and at the same time as neighbours
      - Plough in ratoons and remove wild rice between seasons
    biological:
      - Conserve Platygaster wasps by avoiding early-season sprays

Sitodiplosis mosellana:
  role: pest
  common: [orange wheat blossom midge, wheat midge, OWBM]
  larva feeds on: [wheat]
  found on: [ear, seed]
  shows symptom:
    - tiny orange maggots inside the florets, with shrivelled or cracked grains
  favoured by: [continuous cropping]
  managed by:
    monitoring:
      - Use pheromone traps and watch ears on calm, warm evenings from ear emergence until flowering
    cultural:
      - Grow a midge-resistant variety
      - Rotate away from wheat after an outbreak

Schistocerca gregaria:
  role: pest
  common: [desert locust]
  nymph feeds on: [pearl millet, sorghum, maize, wheat, barley, cotton, cowpea, date palm, citrus]
  adult feeds on: [pearl millet, sorghum, maize, wheat, barley, cotton, cowpea, date palm, citrus]
  found on: [leaf, shoot, ear]
  shows symptom:
    - all greenery stripped within hours by swarms of large pink or yellow insects or bands of black and yellow hoppers
  managed by:
    monitoring:
      - Follow FAO and national locust bulletins, above all after heavy rain in desert breeding areas
    cultural:
      - Harvest mature crops at once when swarms are forecast

Locusta migratoria:
  role: pest
  common: [migratory locust, African migratory locust, oriental migratory locust]
  nymph feeds on: [maize, rice, sorghum, pearl millet, wheat, sugarcane, barley]
  adult feeds on: [maize, rice, sorghum, pearl millet, wheat, sugarcane, barley]
  found on: [leaf, ear]
  shows symptom:
    - fields stripped to the stalks by bands of orange and black hoppers or swarms of large grey-brown fliers
  managed by:
    monitoring:
      - Survey flood plains and reed beds as the water recedes, where outbreaks start

Zonocerus variegatus:
  role: pest
  common: [variegated grasshopper]
  belongs to: [Grasshopper]
  nymph feeds on: [cassava, cowpea, citrus, banana, coffee, cocoa, cotton]
  adult feeds on: [cassava, cowpea, citrus, banana, coffee, cocoa, cotton]
  found on: [leaf, stem]
  shows symptom:
    - leaves and bark stripped in the dry season by sluggish clusters of boldly marked yellow, green, black and red hoppers
  managed by:
    cultural:
      - Mark the shaded sites where adults gather to lay, and dig up the egg pods together with neighbours
      - Clear thickets of Siam weed around the fields

Cephus cinctus:
  role: pest
  common: [wheat stem sawfly, WSS]
  larva feeds on: [wheat, barley]
  found on: [stem]
  shows symptom:
    - ripening stems cut cleanly near the ground and falling over, packed inside with sawdust-like droppings
  favoured by: [continuous cropping, crop residue]
  managed by:
    monitoring:
      - Split stems before harvest, starting at field edges, to find S-shaped larvae and droppings
    cultural:
      - Grow solid-stemmed varieties and rotate with oats or broad-leaved crops
      - Swathe or harvest infested fields early, before they lodge
    biological:
      - Leave tall stubble to conserve Bracon wasps

Athalia rosae:
  role: pest
  common: [turnip sawfly, coleseed sawfly]
  synonyms: [Athalia colibri]
  larva feeds on: [oilseed rape, radish, cabbage]
  found on: [leaf, seedling]
  shows symptom:
    - leaves rapidly eaten to the veins by velvety, greenish-black larvae that curl up and drop when touched
  favoured by: [warm weather]
  managed by:
    monitoring:
      - Watch for orange adults in yellow water traps, then check the underside of young leaves for larvae
    cultural:
      - Remove brassica volunteers and weeds, and sow away from mustard cover crops
    physical:
      - Cover small plantings with insect mesh or pick the larvae off by hand
